#include "sdk/tree/destination_path.h"

#include "base/fail.h"
#include "base/local_file.h"
#include "base/posix.h"

#include <errno.h>
#include <limits.h>
#include <string.h>

#define OPEN_DIRECTORY (O_RDONLY | O_DIRECTORY | O_CLOEXEC)

static e2b_status set_path(e2b__destination *destination, const char *path, e2b_error *error) {
    e2b__buffer_truncate(&destination->path, 0);
    e2b__buffer_add_text(&destination->path, path);
    return destination->path.failed ? E2B__FAIL_MEMORY(error) : E2B_OK;
}

const char *e2b__destination_name(const e2b__destination *destination) {
    const char *slash = strrchr(destination->path.data, '/');
    return slash ? slash + 1 : destination->path.data;
}

mode_t e2b__destination_open_parent(const e2b__destination *destination) {
    struct stat found;
    bool is_opened = destination->enters_read_only && fstat(destination->parent, &found) == 0 &&
                     !(found.st_mode & S_IWUSR) &&
                     fchmod(destination->parent, found.st_mode | S_IWUSR) == 0;
    return is_opened ? found.st_mode : 0;
}

void e2b__destination_shut_parent(const e2b__destination *destination, mode_t mode) {
    int cause = errno;
    if (mode) {
        fchmod(destination->parent, mode);
    }
    errno = cause;
}

bool e2b__destination_make(e2b__destination *destination, const char *name, mode_t mode) {
    mode_t shut = e2b__destination_open_parent(destination);
    bool is_made = mkdirat(destination->parent, name, mode) == 0;
    e2b__destination_shut_parent(destination, shut);
    destination->has_changed |= is_made;
    return is_made;
}

bool e2b__destination_unlink(const e2b__destination *destination, const char *name, int flags) {
    mode_t shut = e2b__destination_open_parent(destination);
    bool is_removed = unlinkat(destination->parent, name, flags) == 0;
    e2b__destination_shut_parent(destination, shut);
    return is_removed;
}

/* As mkdir -p. A failure shows when the directory is opened. */
static void make_directories(e2b__destination *destination) {
    char *path = destination->path.data;
    for (char *slash = path + e2b__local_root_size(path);
         (slash = strpbrk(slash, E2B__LOCAL_SLASHES)); slash++) {
        char kept = *slash;
        *slash = '\0';
        destination->has_changed |= mkdir(path, E2B__PERMISSIONS) == 0;
        *slash = kept;
    }
    destination->has_changed |= mkdir(path, E2B__PERMISSIONS) == 0;
}

e2b_status e2b__destination_open(e2b__destination *destination, const char *directory, bool make,
                                 e2b_error *error) {
    if (destination->base >= 0) {
        return E2B_OK;
    }
    if (make) {
        E2B__TRY(set_path(destination, directory, error));
        make_directories(destination);
    }
    destination->base = open(directory, OPEN_DIRECTORY);
    return destination->base >= 0 || (errno == ENOENT && !make)
               ? E2B_OK
               : e2b__local_failure(error, make ? "make" : "open", directory);
}

e2b_status e2b__destination_descend(e2b__destination *destination, const char *name, bool make,
                                    e2b_error *error) {
    int child = openat(destination->parent, name, OPEN_DIRECTORY | O_NOFOLLOW);
    if (child < 0 && errno == ENOENT && make &&
        e2b__destination_make(destination, name, E2B__PERMISSIONS)) {
        child = openat(destination->parent, name, OPEN_DIRECTORY | O_NOFOLLOW);
    }
    e2b__local_close(&destination->parent);
    destination->parent = child;
    if (child < 0 && (errno == ELOOP || errno == ENOTDIR)) {
        return E2B__FAIL(error, E2B_ERROR_CONFLICT,
                         "%s is a link or a file, where a directory is needed",
                         destination->path.data);
    }
    return child < 0 ? e2b__local_failure(error, "open", destination->path.data) : E2B_OK;
}

static e2b_status refuse_name(e2b__destination *destination, e2b_error *error) {
    destination->is_misnamed = true;
    return E2B__FAIL(error, E2B_ERROR_CONFLICT, "this machine cannot have the name %s",
                     destination->path.data);
}

static e2b_status check_spelling(e2b__destination *destination, e2b_error *error) {
    const char *path = destination->path.data;
    if (destination->trusts_first_name) {
        path += strcspn(path, "/");
        path += *path == '/';
    }
    return e2b__local_path_is_fit(path) ? E2B_OK : refuse_name(destination, error);
}

/* The disk is asked, since only it knows which names it takes for one. */
static e2b_status check_alias(e2b__destination *destination, const char *name, e2b_error *error) {
    bool is_trusted = destination->trusts_first_name && name == destination->path.data;
    return !is_trusted && e2b__is_alias(destination->parent, name) ? refuse_name(destination, error)
                                                                   : E2B_OK;
}

e2b_status e2b__destination_go_to(e2b__destination *destination, const char *path, bool make,
                                  e2b_error *error) {
    E2B__TRY(set_path(destination, path, error));
    destination->is_misnamed = false;
    E2B__TRY(check_spelling(destination, error));
    e2b__local_close(&destination->parent);
    destination->parent = e2b__duplicate(destination->base);
    if (destination->parent < 0) {
        return e2b__local_failure(error, "reach", path);
    }
    for (char *name = destination->path.data, *slash; (slash = strchr(name, '/'));
         name = slash + 1) {
        *slash = '\0';
        E2B__TRY(check_alias(destination, name, error));
        E2B__TRY(e2b__destination_descend(destination, name, make, error));
        *slash = '/';
    }
    return check_alias(destination, e2b__destination_name(destination), error);
}

static e2b_status look(e2b__destination *destination, const char *path, struct stat *found,
                       e2b_error *error) {
    E2B__TRY(e2b__destination_go_to(destination, path, false, error));
    return fstatat(destination->parent, e2b__destination_name(destination), found,
                   AT_SYMLINK_NOFOLLOW) == 0
               ? E2B_OK
               : e2b__local_failure(error, "look at", path);
}

e2b_status e2b__destination_look(e2b__destination *destination, const char *path,
                                 struct stat *found, e2b_error *error) {
    *found = (struct stat){0};
    e2b_status status = destination->base < 0 ? E2B_OK : look(destination, path, found, error);
    return status == E2B_ERROR_NOT_FOUND ? e2b__succeed(error) : status;
}

e2b_status e2b__destination_open_found(e2b__destination *destination, int *fd, e2b_error *error) {
    /* A pipe may have taken its place since. */
    *fd = openat(destination->parent, e2b__destination_name(destination),
                 O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    return *fd >= 0 ? E2B_OK : e2b__local_failure(error, "open", destination->path.data);
}

e2b_status e2b__destination_read_link(e2b__destination *destination, e2b__buffer *target,
                                      e2b_error *error) {
    e2b__buffer_truncate(target, 0);
    if (!e2b__buffer_extend(target, PATH_MAX)) {
        return E2B__FAIL_MEMORY(error);
    }
    ssize_t size =
        readlinkat(destination->parent, e2b__destination_name(destination), target->data, PATH_MAX);
    e2b__buffer_truncate(target, size > 0 ? (size_t)size : 0);
    return size >= 0 ? E2B_OK : e2b__local_failure(error, "read", destination->path.data);
}

static bool is_same_time(struct timespec one, struct timespec other) {
    return one.tv_sec == other.tv_sec && one.tv_nsec == other.tv_nsec;
}

e2b_status e2b__destination_check(const e2b__destination *destination, e2b_error *error) {
    const struct stat *then = destination->expected;
    struct stat now;
    if (!then) {
        return E2B_OK;
    }
    if (fstatat(destination->parent, e2b__destination_name(destination), &now,
                AT_SYMLINK_NOFOLLOW) != 0) {
        now = (struct stat){0};
    }
    return now.st_mode == then->st_mode && now.st_ino == then->st_ino &&
                   now.st_size == then->st_size && is_same_time(now.st_mtim, then->st_mtim) &&
                   is_same_time(now.st_ctim, then->st_ctim)
               ? E2B_OK
               : E2B__FAIL(error, E2B_ERROR_CONFLICT, "%s has just been changed",
                           destination->path.data);
}
