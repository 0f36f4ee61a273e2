#include "sdk/tree/destination.h"

#include "base/fail.h"
#include "base/local_file.h"
#include "base/random.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Set-id bits from a sandbox would lend the caller's rights to others. */
#define PERMISSIONS (S_IRWXU | S_IRWXG | S_IRWXO)
#define OPEN_DIRECTORY (O_RDONLY | O_DIRECTORY | O_CLOEXEC)

/* One sync of all of a large file would stop the loop for seconds. */
enum {
    MOST_UNSYNCED_BYTES = 2 * 1024 * 1024
};

typedef struct made_directory {
    size_t path_offset;
    mode_t mode;
} made_directory;

static e2b_status set_path(e2b__destination *destination, const char *path, e2b_error *error) {
    e2b__buffer_truncate(&destination->path, 0);
    e2b__buffer_add_text(&destination->path, path);
    return destination->path.failed ? E2B__FAIL_MEMORY(error) : E2B_OK;
}

static const char *last_name(const e2b__destination *destination) {
    const char *slash = strrchr(destination->path.data, '/');
    return slash ? slash + 1 : destination->path.data;
}

/* Returns the mode for shut_parent, or 0. */
static mode_t open_parent(const e2b__destination *destination) {
    struct stat found;
    bool is_opened = destination->enters_read_only && fstat(destination->parent, &found) == 0 &&
                     !(found.st_mode & S_IWUSR) &&
                     fchmod(destination->parent, found.st_mode | S_IWUSR) == 0;
    return is_opened ? found.st_mode : 0;
}

static void shut_parent(const e2b__destination *destination, mode_t mode) {
    int cause = errno;
    if (mode) {
        fchmod(destination->parent, mode);
    }
    errno = cause;
}

static bool make_in_parent(e2b__destination *destination, const char *name, mode_t mode) {
    mode_t shut = open_parent(destination);
    bool is_made = mkdirat(destination->parent, name, mode) == 0;
    shut_parent(destination, shut);
    destination->has_changed |= is_made;
    return is_made;
}

static bool remove_from_parent(const e2b__destination *destination, const char *name, int flags) {
    mode_t shut = open_parent(destination);
    bool is_removed = unlinkat(destination->parent, name, flags) == 0;
    shut_parent(destination, shut);
    return is_removed;
}

/* As mkdir -p. A failure shows when the directory is opened. */
static void make_directories(e2b__destination *destination) {
    char *path = destination->path.data;
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        destination->has_changed |= mkdir(path, PERMISSIONS) == 0;
        *slash = '/';
    }
    destination->has_changed |= mkdir(path, PERMISSIONS) == 0;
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

static e2b_status descend(e2b__destination *destination, const char *name, bool make,
                          e2b_error *error) {
    int child = openat(destination->parent, name, OPEN_DIRECTORY | O_NOFOLLOW);
    if (child < 0 && errno == ENOENT && make && make_in_parent(destination, name, PERMISSIONS)) {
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

/* Makes `path` the one in hand, and opens the directory that holds it. */
static e2b_status go_to(e2b__destination *destination, const char *path, bool make,
                        e2b_error *error) {
    E2B__TRY(set_path(destination, path, error));
    e2b__local_close(&destination->parent);
    destination->parent = fcntl(destination->base, F_DUPFD_CLOEXEC, 0);
    if (destination->parent < 0) {
        return e2b__local_failure(error, "reach", path);
    }
    for (char *name = destination->path.data, *slash; (slash = strchr(name, '/'));
         name = slash + 1) {
        *slash = '\0';
        E2B__TRY(descend(destination, name, make, error));
        *slash = '/';
    }
    return E2B_OK;
}

static e2b_status look(e2b__destination *destination, const char *path, struct stat *found,
                       e2b_error *error) {
    E2B__TRY(go_to(destination, path, false, error));
    return fstatat(destination->parent, last_name(destination), found, AT_SYMLINK_NOFOLLOW) == 0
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
    *fd = openat(destination->parent, last_name(destination),
                 O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    return *fd >= 0 ? E2B_OK : e2b__local_failure(error, "open", destination->path.data);
}

e2b_status e2b__destination_read_link(e2b__destination *destination, e2b__buffer *target,
                                      e2b_error *error) {
    e2b__buffer_truncate(target, 0);
    if (!e2b__buffer_extend(target, PATH_MAX)) {
        return E2B__FAIL_MEMORY(error);
    }
    ssize_t size = readlinkat(destination->parent, last_name(destination), target->data, PATH_MAX);
    e2b__buffer_truncate(target, size > 0 ? (size_t)size : 0);
    return size >= 0 ? E2B_OK : e2b__local_failure(error, "read", destination->path.data);
}

static bool is_same_time(struct timespec one, struct timespec other) {
    return one.tv_sec == other.tv_sec && one.tv_nsec == other.tv_nsec;
}

static e2b_status check_expected(const e2b__destination *destination, e2b_error *error) {
    const struct stat *then = destination->expected;
    struct stat now;
    if (!then) {
        return E2B_OK;
    }
    if (fstatat(destination->parent, last_name(destination), &now, AT_SYMLINK_NOFOLLOW) != 0) {
        now = (struct stat){0};
    }
    return now.st_mode == then->st_mode && now.st_ino == then->st_ino &&
                   now.st_size == then->st_size && is_same_time(now.st_mtim, then->st_mtim) &&
                   is_same_time(now.st_ctim, then->st_ctim)
               ? E2B_OK
               : E2B__FAIL(error, E2B_ERROR_CONFLICT, "%s has just been changed",
                           destination->path.data);
}

e2b_status e2b__destination_add_directory(e2b__destination *destination, const char *path,
                                          mode_t mode, e2b_error *error) {
    E2B__TRY(go_to(destination, path, true, error));
    /* Close to its own mode from the start, in case the download never finishes. */
    if (!make_in_parent(destination, last_name(destination), (mode & PERMISSIONS) | S_IRWXU)) {
        return errno == EEXIST ? E2B_OK : e2b__local_failure(error, "make", path);
    }
    made_directory made = {destination->made_paths.size, mode & PERMISSIONS};
    e2b__buffer_add(&destination->made_paths, path, strlen(path) + 1);
    e2b__buffer_add(&destination->made_modes, &made, sizeof made);
    return destination->made_paths.failed || destination->made_modes.failed
               ? E2B__FAIL_MEMORY(error)
               : E2B_OK;
}

static e2b_status begin_draft(e2b__destination *destination, const char *path, e2b_error *error) {
    E2B__TRY(go_to(destination, path, true, error));
    e2b__buffer_add_text(&destination->draft_name, ".e2b-");
    E2B__TRY(e2b__random_token(&destination->draft_name, error));
    return destination->draft_name.failed ? E2B__FAIL_MEMORY(error) : E2B_OK;
}

static e2b_status publish_draft(e2b__destination *destination, e2b_error *error) {
    int parent = destination->parent;
    E2B__TRY(check_expected(destination, error));
    if (renameat(parent, destination->draft_name.data, parent, last_name(destination)) != 0) {
        return e2b__local_failure(error, "create", destination->path.data);
    }
    destination->has_changed = true;
    e2b__buffer_truncate(&destination->draft_name, 0);
    return E2B_OK;
}

e2b_status e2b__destination_add_link(e2b__destination *destination, const char *path,
                                     const char *target, e2b_error *error) {
    E2B__TRY(begin_draft(destination, path, error));
    mode_t shut = open_parent(destination);
    e2b_status status = symlinkat(target, destination->parent, destination->draft_name.data) == 0
                            ? publish_draft(destination, error)
                            : e2b__local_failure(error, "create", path);
    shut_parent(destination, shut);
    return status;
}

e2b_status e2b__destination_begin_file(e2b__destination *destination, const char *path,
                                       e2b_error *error) {
    E2B__TRY(begin_draft(destination, path, error));
    destination->replaces = faccessat(destination->parent, last_name(destination), F_OK, 0) == 0;
    destination->unsynced_size = 0;
    mode_t shut = open_parent(destination);
    destination->file = e2b__local_open_nameless(destination->parent);
    destination->is_nameless = destination->file >= 0;
    if (!destination->is_nameless) {
        destination->file = openat(destination->parent, destination->draft_name.data,
                                   O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    }
    shut_parent(destination, shut);
    return destination->file < 0 ? e2b__local_failure(error, "create", path) : E2B_OK;
}

/* Or else a power cut could leave neither the old contents nor the new. */
static bool sync_if_replacing(e2b__destination *destination) {
    destination->unsynced_size = 0;
    return !destination->replaces || fsync(destination->file) == 0;
}

e2b_status e2b__destination_write(e2b__destination *destination, const char *data, size_t size,
                                  e2b_error *error) {
    destination->unsynced_size += size;
    return e2b__local_write(destination->file, data, size) &&
                   (destination->unsynced_size < MOST_UNSYNCED_BYTES ||
                    sync_if_replacing(destination))
               ? E2B_OK
               : e2b__local_failure(error, "write", destination->path.data);
}

static e2b_status publish_file(e2b__destination *destination, e2b_error *error) {
    if (destination->is_nameless && !e2b__local_give_name(destination->file, destination->parent,
                                                          destination->draft_name.data)) {
        return e2b__local_failure(error, "create", destination->path.data);
    }
    int closed = close(destination->file);
    destination->file = -1;
    return closed == 0 ? publish_draft(destination, error)
                       : e2b__local_failure(error, "write", destination->path.data);
}

e2b_status e2b__destination_end_file(e2b__destination *destination, mode_t mode,
                                     const time_t *modified, e2b_error *error) {
    /* Not every file system has modes and times, and the contents matter more. */
    fchmod(destination->file, mode & PERMISSIONS);
    if (modified) {
        futimens(destination->file,
                 (struct timespec[]){{.tv_nsec = UTIME_OMIT}, {.tv_sec = *modified}});
    }
    if (!sync_if_replacing(destination)) {
        return e2b__local_failure(error, "write", destination->path.data);
    }
    mode_t shut = open_parent(destination);
    e2b_status status = publish_file(destination, error);
    shut_parent(destination, shut);
    return status;
}

void e2b__destination_abandon(e2b__destination *destination) {
    if (destination->draft_name.size > 0) {
        remove_from_parent(destination, destination->draft_name.data, 0);
    }
    e2b__buffer_truncate(&destination->draft_name, 0);
    e2b__local_close(&destination->file);
}

e2b_status e2b__destination_remove(e2b__destination *destination, const char *path,
                                   bool is_directory, e2b_error *error) {
    E2B__TRY(go_to(destination, path, false, error));
    E2B__TRY(check_expected(destination, error));
    if (remove_from_parent(destination, last_name(destination), is_directory ? AT_REMOVEDIR : 0)) {
        destination->has_changed = true;
        return E2B_OK;
    }
    return errno == ENOTEMPTY || errno == EEXIST || errno == ENOTDIR
               ? E2B__FAIL(error, E2B_ERROR_CONFLICT, "%s is not an empty directory", path)
               : e2b__local_failure(error, "remove", path);
}

e2b_status e2b__destination_set_mode(e2b__destination *destination, const char *path, mode_t mode,
                                     e2b_error *error) {
    int fd;
    E2B__TRY(go_to(destination, path, false, error));
    E2B__TRY(e2b__destination_open_found(destination, &fd, error));
    /* A shared directory's set-group-id and sticky bits are not the sandbox's to take away. */
    struct stat found;
    bool is_set = fstat(fd, &found) == 0 &&
                  fchmod(fd, (mode & PERMISSIONS) |
                                 (S_ISDIR(found.st_mode) ? found.st_mode & ~PERMISSIONS : 0)) == 0;
    e2b__local_close(&fd);
    destination->has_changed |= is_set;
    return is_set ? E2B_OK : e2b__local_failure(error, "set the mode of", path);
}

e2b_status e2b__destination_finish_one(e2b__destination *destination, bool *is_finished,
                                       e2b_error *error) {
    e2b__buffer *modes = &destination->made_modes;
    *is_finished = modes->size == 0;
    if (*is_finished) {
        return E2B_OK;
    }
    /* Children first, since a parent's mode may shut us out. */
    made_directory made;
    memcpy(&made, modes->data + modes->size - sizeof made, sizeof made);
    e2b__buffer_truncate(modes, modes->size - sizeof made);
    E2B__TRY(go_to(destination, destination->made_paths.data + made.path_offset, false, error));
    E2B__TRY(descend(destination, last_name(destination), false, error));
    fchmod(destination->parent, made.mode);
    return E2B_OK;
}

void e2b__destination_release(e2b__destination *destination) {
    e2b__destination_abandon(destination);
    e2b__local_close(&destination->parent);
    e2b__local_close(&destination->base);
    e2b__buffer_release(&destination->draft_name);
    e2b__buffer_release(&destination->path);
    e2b__buffer_release(&destination->made_paths);
    e2b__buffer_release(&destination->made_modes);
}
