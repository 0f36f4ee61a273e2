#include "common/system/private_file.h"

#include "base/fail.h"
#include "base/local_file.h"
#include "base/local_path.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static bool fill(int fd, e2b_bytes content, const struct stat *old) {
    return fchmod(fd, S_IRUSR | S_IWUSR) == 0 &&
           (!old || old->st_uid == geteuid() || fchown(fd, old->st_uid, old->st_gid) == 0) &&
           e2b__local_write(fd, content.data, content.size) && fsync(fd) == 0;
}

/* The change has been made by now, so a failure here is not worth undoing it for. */
static void sync_directory_of(const char *path) {
    e2b__arena arena = {0};
    e2b__split_path split;
    int fd = e2b__path_split(&arena, path, &split) ? open(split.parent, O_RDONLY | O_CLOEXEC) : -1;
    if (fd >= 0) {
        (void)fsync(fd);
    }
    e2b__local_close(&fd);
    e2b__arena_release(&arena);
}

static e2b_status install(const char *path, char *draft, e2b_bytes content, const struct stat *old,
                          e2b_error *error) {
    int fd = mkostemp(draft, O_CLOEXEC);
    if (fd < 0) {
        return e2b__local_failure(error, "make a file beside", path);
    }
    bool is_in_place = fill(fd, content, old) &&
                       (old ? rename(draft, path) == 0 : link(draft, path) == 0 || errno == EEXIST);
    e2b_status status = is_in_place ? E2B_OK : e2b__local_failure(error, "write", path);
    if (!is_in_place || !old) {
        (void)unlink(draft);
    }
    e2b__local_close(&fd);
    sync_directory_of(path);
    return status;
}

static e2b_status write_whole(const char *path, e2b_bytes content, const struct stat *old,
                              e2b_error *error) {
    e2b__buffer draft = {0};
    e2b__buffer_format(&draft, "%s.new-XXXXXX", path);
    e2b_status status =
        draft.failed ? E2B__FAIL_MEMORY(error) : install(path, draft.data, content, old, error);
    e2b__buffer_release(&draft);
    return status;
}

e2b_status private_file_create(const char *path, e2b_bytes content, e2b_error *error) {
    return write_whole(path, content, NULL, error);
}

/* The lock is on the file itself, which the writer before us may have replaced as we waited. */
e2b_status private_file_lock(const char *path, int *lock, e2b_error *error) {
    for (;;) {
        struct stat locked;
        struct stat named;
        *lock = open(path, O_RDWR | O_CLOEXEC);
        if (*lock < 0 || flock(*lock, LOCK_EX) != 0 || fstat(*lock, &locked) != 0 ||
            stat(path, &named) != 0) {
            return e2b__local_failure(error, "lock", path);
        }
        if (named.st_dev == locked.st_dev && named.st_ino == locked.st_ino) {
            return E2B_OK;
        }
        e2b__local_close(lock);
    }
}

e2b_status private_file_replace(const char *path, e2b_bytes content, e2b_error *error) {
    struct stat old;
    return stat(path, &old) == 0 ? write_whole(path, content, &old, error)
                                 : e2b__local_failure(error, "write", path);
}
