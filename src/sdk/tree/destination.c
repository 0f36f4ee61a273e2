#include "sdk/tree/destination.h"

#include "base/fail.h"
#include "base/local_file.h"
#include "base/posix.h"
#include "base/random.h"
#include "sdk/tree/destination_path.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

/* One sync of all of a large file would stop the loop for seconds. */
enum {
    MOST_UNSYNCED_BYTES = 2 * 1024 * 1024
};

typedef struct made_directory {
    size_t path_offset;
    mode_t mode;
} made_directory;

e2b_status e2b__destination_add_directory(e2b__destination *destination, const char *path,
                                          mode_t mode, e2b_error *error) {
    E2B__TRY(e2b__destination_go_to(destination, path, true, error));
    /* Close to its own mode from the start, in case the download never finishes. */
    if (!e2b__destination_make(destination, e2b__destination_name(destination),
                               (mode & E2B__PERMISSIONS) | S_IRWXU)) {
        return errno == EEXIST ? E2B_OK : e2b__local_failure(error, "make", path);
    }
    made_directory made = {destination->made_paths.size, mode & E2B__PERMISSIONS};
    e2b__buffer_add(&destination->made_paths, path, strlen(path) + 1);
    e2b__buffer_add(&destination->made_modes, &made, sizeof made);
    return destination->made_paths.failed || destination->made_modes.failed
               ? E2B__FAIL_MEMORY(error)
               : E2B_OK;
}

static e2b_status begin_draft(e2b__destination *destination, const char *path, e2b_error *error) {
    E2B__TRY(e2b__destination_go_to(destination, path, true, error));
    e2b__buffer_add_text(&destination->draft_name, ".e2b-");
    E2B__TRY(e2b__random_token(&destination->draft_name, error));
    return destination->draft_name.failed ? E2B__FAIL_MEMORY(error) : E2B_OK;
}

static e2b_status publish_draft(e2b__destination *destination, e2b_error *error) {
    int parent = destination->parent;
    E2B__TRY(e2b__destination_check(destination, error));
    if (renameat(parent, destination->draft_name.data, parent,
                 e2b__destination_name(destination)) != 0) {
        return e2b__local_failure(error, "create", destination->path.data);
    }
    destination->has_changed = true;
    e2b__buffer_truncate(&destination->draft_name, 0);
    return E2B_OK;
}

e2b_status e2b__destination_add_link(e2b__destination *destination, const char *path,
                                     const char *target, e2b_error *error) {
    E2B__TRY(begin_draft(destination, path, error));
    mode_t shut = e2b__destination_open_parent(destination);
    e2b_status status = symlinkat(target, destination->parent, destination->draft_name.data) == 0
                            ? publish_draft(destination, error)
                            : e2b__local_failure(error, "create", path);
    e2b__destination_shut_parent(destination, shut);
    return status;
}

e2b_status e2b__destination_begin_file(e2b__destination *destination, const char *path,
                                       e2b_error *error) {
    E2B__TRY(begin_draft(destination, path, error));
    destination->replaces =
        faccessat(destination->parent, e2b__destination_name(destination), F_OK, 0) == 0;
    destination->unsynced_size = 0;
    mode_t shut = e2b__destination_open_parent(destination);
    destination->file = e2b__local_open_nameless(destination->parent);
    destination->is_nameless = destination->file >= 0;
    if (!destination->is_nameless) {
        destination->file = openat(destination->parent, destination->draft_name.data,
                                   O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    }
    e2b__destination_shut_parent(destination, shut);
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
    fchmod(destination->file, mode & E2B__PERMISSIONS);
    if (modified) {
        futimens(destination->file,
                 (struct timespec[]){{.tv_nsec = UTIME_OMIT}, {.tv_sec = *modified}});
    }
    if (!sync_if_replacing(destination)) {
        return e2b__local_failure(error, "write", destination->path.data);
    }
    mode_t shut = e2b__destination_open_parent(destination);
    e2b_status status = publish_file(destination, error);
    e2b__destination_shut_parent(destination, shut);
    return status;
}

void e2b__destination_abandon(e2b__destination *destination) {
    if (destination->draft_name.size > 0) {
        e2b__destination_unlink(destination, destination->draft_name.data, 0);
    }
    e2b__buffer_truncate(&destination->draft_name, 0);
    e2b__local_close(&destination->file);
}

e2b_status e2b__destination_remove(e2b__destination *destination, const char *path,
                                   bool is_directory, e2b_error *error) {
    E2B__TRY(e2b__destination_go_to(destination, path, false, error));
    E2B__TRY(e2b__destination_check(destination, error));
    if (e2b__destination_unlink(destination, e2b__destination_name(destination),
                                is_directory ? AT_REMOVEDIR : 0)) {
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
    E2B__TRY(e2b__destination_go_to(destination, path, false, error));
    E2B__TRY(e2b__destination_open_found(destination, &fd, error));
    /* A shared directory's set-group-id and sticky bits are not the sandbox's to take away. */
    struct stat found;
    bool is_set =
        fstat(fd, &found) == 0 &&
        fchmod(fd, (mode & E2B__PERMISSIONS) |
                       (S_ISDIR(found.st_mode) ? found.st_mode & ~E2B__PERMISSIONS : 0)) == 0;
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
    E2B__TRY(e2b__destination_go_to(destination, destination->made_paths.data + made.path_offset,
                                    false, error));
    E2B__TRY(
        e2b__destination_descend(destination, e2b__destination_name(destination), false, error));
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
