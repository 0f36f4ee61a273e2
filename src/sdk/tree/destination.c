#include "sdk/tree/destination.h"

#include "base/fail.h"
#include "base/random.h"
#include "base/local_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Set-id bits from a sandbox would lend the caller's rights to others. */
#define PERMISSIONS (S_IRWXU | S_IRWXG | S_IRWXO)
#define OPEN_DIRECTORY (O_RDONLY | O_DIRECTORY | O_CLOEXEC)

typedef struct made_directory {
    size_t path_offset;
    mode_t mode;
} made_directory;

static e2b_status set_path(e2b_landing *landing, const char *path, e2b_error *error) {
    e2b_buffer_truncate(&landing->path, 0);
    e2b_buffer_add_text(&landing->path, path);
    return landing->path.failed ? E2B_FAIL_MEMORY(error) : E2B_OK;
}

static const char *last_name(const e2b_landing *landing) {
    const char *slash = strrchr(landing->path.data, '/');
    return slash ? slash + 1 : landing->path.data;
}

/* As mkdir -p. A failure shows when the directory is opened. */
static void make_directories(char *path) {
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, PERMISSIONS);
        *slash = '/';
    }
    mkdir(path, PERMISSIONS);
}

e2b_status e2b_landing_open(e2b_landing *landing, const char *directory, bool make,
                            e2b_error *error) {
    if (landing->base >= 0) {
        return E2B_OK;
    }
    if (make) {
        E2B_TRY(set_path(landing, directory, error));
        make_directories(landing->path.data);
    }
    landing->base = open(directory, OPEN_DIRECTORY);
    return landing->base >= 0 || (errno == ENOENT && !make)
               ? E2B_OK
               : e2b_local_failure(error, make ? "make" : "open", directory);
}

static e2b_status descend(e2b_landing *landing, const char *name, bool make, e2b_error *error) {
    int child = openat(landing->parent, name, OPEN_DIRECTORY | O_NOFOLLOW);
    if (child < 0 && errno == ENOENT && make && mkdirat(landing->parent, name, PERMISSIONS) == 0) {
        child = openat(landing->parent, name, OPEN_DIRECTORY | O_NOFOLLOW);
    }
    e2b_local_close(&landing->parent);
    landing->parent = child;
    if (child < 0 && (errno == ELOOP || errno == ENOTDIR)) {
        return E2B_FAIL(error, E2B_ERROR_CONFLICT,
                        "%s is a link or a file, where a directory is needed", landing->path.data);
    }
    return child < 0 ? e2b_local_failure(error, "open", landing->path.data) : E2B_OK;
}

/* Makes `path` the one in hand, and opens the directory that holds it. */
static e2b_status go_to(e2b_landing *landing, const char *path, bool make, e2b_error *error) {
    E2B_TRY(set_path(landing, path, error));
    e2b_local_close(&landing->parent);
    landing->parent = fcntl(landing->base, F_DUPFD_CLOEXEC, 0);
    if (landing->parent < 0) {
        return e2b_local_failure(error, "reach", path);
    }
    for (char *name = landing->path.data, *slash; (slash = strchr(name, '/')); name = slash + 1) {
        *slash = '\0';
        E2B_TRY(descend(landing, name, make, error));
        *slash = '/';
    }
    return E2B_OK;
}

static e2b_status look(e2b_landing *landing, const char *path, mode_t *mode, e2b_error *error) {
    E2B_TRY(go_to(landing, path, false, error));
    struct stat status;
    if (fstatat(landing->parent, last_name(landing), &status, AT_SYMLINK_NOFOLLOW) != 0) {
        return e2b_local_failure(error, "look at", path);
    }
    *mode = status.st_mode;
    return E2B_OK;
}

e2b_status e2b_landing_look(e2b_landing *landing, const char *path, mode_t *mode,
                            e2b_error *error) {
    *mode = 0;
    e2b_status status = landing->base < 0 ? E2B_OK : look(landing, path, mode, error);
    return status == E2B_ERROR_NOT_FOUND ? e2b_succeed(error) : status;
}

e2b_status e2b_landing_add_directory(e2b_landing *landing, const char *path, mode_t mode,
                                     e2b_error *error) {
    E2B_TRY(go_to(landing, path, true, error));
    if (mkdirat(landing->parent, last_name(landing), S_IRWXU) != 0) {
        return errno == EEXIST ? E2B_OK : e2b_local_failure(error, "make", path);
    }
    made_directory made = {landing->made_paths.size, mode & PERMISSIONS};
    e2b_buffer_add(&landing->made_paths, path, strlen(path) + 1);
    e2b_buffer_add(&landing->made_modes, &made, sizeof made);
    return landing->made_paths.failed || landing->made_modes.failed ? E2B_FAIL_MEMORY(error)
                                                                    : E2B_OK;
}

static e2b_status begin_draft(e2b_landing *landing, const char *path, e2b_error *error) {
    E2B_TRY(go_to(landing, path, true, error));
    e2b_buffer_add_text(&landing->draft_name, ".e2b-");
    E2B_TRY(e2b_random_token(&landing->draft_name, error));
    return landing->draft_name.failed ? E2B_FAIL_MEMORY(error) : E2B_OK;
}

static e2b_status publish_draft(e2b_landing *landing, e2b_error *error) {
    int parent = landing->parent;
    if (renameat(parent, landing->draft_name.data, parent, last_name(landing)) != 0) {
        return e2b_local_failure(error, "create", landing->path.data);
    }
    e2b_buffer_truncate(&landing->draft_name, 0);
    return E2B_OK;
}

e2b_status e2b_landing_add_link(e2b_landing *landing, const char *path, const char *target,
                                e2b_error *error) {
    E2B_TRY(begin_draft(landing, path, error));
    return symlinkat(target, landing->parent, landing->draft_name.data) == 0
               ? publish_draft(landing, error)
               : e2b_local_failure(error, "create", path);
}

e2b_status e2b_landing_begin_file(e2b_landing *landing, const char *path, e2b_error *error) {
    E2B_TRY(begin_draft(landing, path, error));
    landing->file = openat(landing->parent, landing->draft_name.data,
                           O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    return landing->file < 0 ? e2b_local_failure(error, "create", path) : E2B_OK;
}

e2b_status e2b_landing_write(e2b_landing *landing, const char *data, size_t size,
                             e2b_error *error) {
    return e2b_local_write(landing->file, data, size)
               ? E2B_OK
               : e2b_local_failure(error, "write", landing->path.data);
}

e2b_status e2b_landing_end_file(e2b_landing *landing, mode_t mode, time_t modified,
                                e2b_error *error) {
    const struct timespec times[] = {{.tv_nsec = UTIME_OMIT}, {.tv_sec = modified}};
    /* Not every file system has modes and times, and the contents matter more. */
    fchmod(landing->file, mode & PERMISSIONS);
    futimens(landing->file, times);
    /* Or else a power cut could leave neither the old contents nor the new. */
    bool replaces = faccessat(landing->parent, last_name(landing), F_OK, 0) == 0;
    if (replaces && fsync(landing->file) != 0) {
        return e2b_local_failure(error, "write", landing->path.data);
    }
    int closed = close(landing->file);
    landing->file = -1;
    return closed == 0 ? publish_draft(landing, error)
                       : e2b_local_failure(error, "write", landing->path.data);
}

e2b_status e2b_landing_finish(e2b_landing *landing, e2b_error *error) {
    const made_directory *made = (const void *)landing->made_modes.data;
    /* Children first, since a parent's mode may shut us out. */
    for (size_t i = landing->made_modes.size / sizeof *made; i-- > 0;) {
        E2B_TRY(go_to(landing, landing->made_paths.data + made[i].path_offset, false, error));
        E2B_TRY(descend(landing, last_name(landing), false, error));
        fchmod(landing->parent, made[i].mode);
    }
    return E2B_OK;
}

void e2b_landing_release(e2b_landing *landing) {
    if (landing->draft_name.size > 0) {
        unlinkat(landing->parent, landing->draft_name.data, 0);
    }
    e2b_local_close(&landing->file);
    e2b_local_close(&landing->parent);
    e2b_local_close(&landing->base);
    e2b_buffer_release(&landing->draft_name);
    e2b_buffer_release(&landing->path);
    e2b_buffer_release(&landing->made_paths);
    e2b_buffer_release(&landing->made_modes);
}
