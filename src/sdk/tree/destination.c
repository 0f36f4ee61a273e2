#include "sdk/tree/destination.h"

#include "base/fail.h"
#include "base/local_file.h"
#include "base/random.h"

#include <errno.h>
#include <fcntl.h>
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
    if (child < 0 && errno == ENOENT && make &&
        mkdirat(destination->parent, name, PERMISSIONS) == 0) {
        destination->has_changed = true;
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

static e2b_status look(e2b__destination *destination, const char *path, mode_t *mode,
                       e2b_error *error) {
    E2B__TRY(go_to(destination, path, false, error));
    struct stat status;
    if (fstatat(destination->parent, last_name(destination), &status, AT_SYMLINK_NOFOLLOW) != 0) {
        return e2b__local_failure(error, "look at", path);
    }
    *mode = status.st_mode;
    return E2B_OK;
}

e2b_status e2b__destination_look(e2b__destination *destination, const char *path, mode_t *mode,
                                 e2b_error *error) {
    *mode = 0;
    e2b_status status = destination->base < 0 ? E2B_OK : look(destination, path, mode, error);
    return status == E2B_ERROR_NOT_FOUND ? e2b__succeed(error) : status;
}

e2b_status e2b__destination_add_directory(e2b__destination *destination, const char *path,
                                          mode_t mode, e2b_error *error) {
    E2B__TRY(go_to(destination, path, true, error));
    /* Close to its own mode from the start, in case the download never finishes. */
    if (mkdirat(destination->parent, last_name(destination), (mode & PERMISSIONS) | S_IRWXU) != 0) {
        return errno == EEXIST ? E2B_OK : e2b__local_failure(error, "make", path);
    }
    destination->has_changed = true;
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
    return symlinkat(target, destination->parent, destination->draft_name.data) == 0
               ? publish_draft(destination, error)
               : e2b__local_failure(error, "create", path);
}

e2b_status e2b__destination_begin_file(e2b__destination *destination, const char *path,
                                       e2b_error *error) {
    E2B__TRY(begin_draft(destination, path, error));
    destination->replaces = faccessat(destination->parent, last_name(destination), F_OK, 0) == 0;
    destination->unsynced_size = 0;
    destination->file = openat(destination->parent, destination->draft_name.data,
                               O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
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

e2b_status e2b__destination_end_file(e2b__destination *destination, mode_t mode, time_t modified,
                                     e2b_error *error) {
    const struct timespec times[] = {{.tv_nsec = UTIME_OMIT}, {.tv_sec = modified}};
    /* Not every file system has modes and times, and the contents matter more. */
    fchmod(destination->file, mode & PERMISSIONS);
    futimens(destination->file, times);
    if (!sync_if_replacing(destination)) {
        return e2b__local_failure(error, "write", destination->path.data);
    }
    int closed = close(destination->file);
    destination->file = -1;
    return closed == 0 ? publish_draft(destination, error)
                       : e2b__local_failure(error, "write", destination->path.data);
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
    if (destination->draft_name.size > 0) {
        unlinkat(destination->parent, destination->draft_name.data, 0);
    }
    e2b__local_close(&destination->file);
    e2b__local_close(&destination->parent);
    e2b__local_close(&destination->base);
    e2b__buffer_release(&destination->draft_name);
    e2b__buffer_release(&destination->path);
    e2b__buffer_release(&destination->made_paths);
    e2b__buffer_release(&destination->made_modes);
}
