/* For O_TMPFILE. */
#define _GNU_SOURCE /* NOLINT(*-reserved-identifier,cert-dcl*) */

#include "base/local_file.h"

#include "base/environment.h"
#include "base/fail.h"
#include "base/posix.h"
#include "base/random.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    READ_SIZE = 16 * 1024
};

e2b_status e2b__local_failure(e2b_error *error, const char *verb, const char *path) {
    int cause = errno;
    e2b__buffer action = {0};
    e2b__buffer_format(&action, "%s %s", verb, path);
    errno = cause;
    e2b__error_set_errno(error, action.failed ? verb : action.data);
    e2b__buffer_release(&action);
    e2b_status kind = cause == ENOENT ? E2B_ERROR_NOT_FOUND : E2B_ERROR_SYSTEM;
    if (error) {
        error->kind = kind;
    }
    return kind;
}

void e2b__local_close(int *fd) {
    int cause = errno;
    if (*fd >= 0) {
        close(*fd);
    }
    *fd = -1;
    errno = cause;
}

bool e2b__local_write(int fd, const char *data, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t count = write(fd, data + done, size - done);
        if (count < 0 && errno != EINTR) {
            return false;
        }
        done += count > 0 ? (size_t)count : 0;
    }
    return true;
}

e2b_status e2b__local_temporary_path(e2b__buffer *path, e2b_error *error) {
    e2b__arena arena = {0};
    const char *directory = e2b__temporary_directory(&arena);
    path->failed |= !directory;
    e2b__buffer_format(path, "%s/e2b-", directory ? directory : "");
    e2b__arena_release(&arena);
    return e2b__random_token(path, error);
}

static e2b_status open_spool(e2b__buffer *path, int *fd, e2b_error *error) {
    E2B__TRY(e2b__local_temporary_path(path, error));
    *fd = open(path->data, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    return *fd >= 0 && unlink(path->data) == 0
               ? E2B_OK
               : E2B__FAIL_ERRNO(error, "make a temporary file (see TMPDIR)");
}

e2b_status e2b__local_spool(int *fd, e2b_error *error) {
    e2b__buffer path = {0};
    e2b_status status = open_spool(&path, fd, error);
    e2b__buffer_release(&path);
    return status;
}

#ifdef O_TMPFILE
int e2b__local_open_nameless(int directory) {
    return access("/proc/self/fd", X_OK) == 0
               ? openat(directory, ".", O_TMPFILE | O_WRONLY | O_CLOEXEC, S_IRUSR | S_IWUSR)
               : -1;
}

bool e2b__local_give_name(int fd, int directory, const char *name) {
    char path[sizeof "/proc/self/fd/-2147483648"];
    (void)snprintf(path, sizeof path, "/proc/self/fd/%d", fd);
    return linkat(AT_FDCWD, path, directory, name, AT_SYMLINK_FOLLOW) == 0;
}
#else
int e2b__local_open_nameless(int directory) {
    (void)directory;
    return -1;
}

bool e2b__local_give_name(int fd, int directory, const char *name) {
    (void)fd, (void)directory, (void)name;
    errno = ENOTSUP;
    return false;
}
#endif

static e2b_status read_all(int fd, const char *path, e2b__buffer *out, e2b_error *error) {
    char block[READ_SIZE];
    for (ssize_t count; (count = read(fd, block, sizeof block)) != 0;) {
        if (count < 0 && errno != EINTR) {
            return e2b__local_failure(error, "read", path);
        }
        e2b__buffer_add(out, block, count > 0 ? (size_t)count : 0);
        if (out->failed) {
            return E2B__FAIL_MEMORY(error);
        }
        if (out->size > E2B__LARGEST_SMALL_FILE) {
            return E2B__FAIL(error, E2B_ERROR_LIMIT, "%s is larger than the limit of %d bytes",
                             path, E2B__LARGEST_SMALL_FILE);
        }
    }
    return E2B_OK;
}

e2b_status e2b__local_read(int directory, const char *path, e2b__buffer *out, e2b_error *error) {
    int fd = openat(directory, path, O_RDONLY | O_CLOEXEC);
    e2b_status status =
        fd < 0 ? e2b__local_failure(error, "open", path) : read_all(fd, path, out, error);
    e2b__local_close(&fd);
    return status;
}
