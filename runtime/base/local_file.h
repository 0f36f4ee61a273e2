/* Files on the caller's machine. */
#ifndef E2B_BASE_LOCAL_FILE_H
#define E2B_BASE_LOCAL_FILE_H

#include "base/local_path.h"

#include <e2b/error.h>
#include <e2b/values.h>

enum {
    E2B__LARGEST_SMALL_FILE = 16 * 1024 * 1024
};

/* For a failed system call: "cannot <verb> <path>: <errno's text>". A missing path is
 * E2B_ERROR_NOT_FOUND, and the rest E2B_ERROR_SYSTEM. */
e2b_status e2b__local_failure(e2b_error *error, const char *verb, const char *path);

/* Closes the descriptor unless it is -1, and makes it -1. errno is kept. */
void e2b__local_close(int *fd);
/* False, with errno set, if not all of it could be written. */
bool e2b__local_write(int fd, const char *data, size_t size);
/* Adds a path in the temporary directory that nothing has. */
e2b_status e2b__local_temporary_path(e2b__buffer *path, e2b_error *error);
/* Opens a file with no name, which goes when it is closed. */
e2b_status e2b__local_spool(int *fd, e2b_error *error);
/* Opens a file in `directory` that has no name yet, so that nothing is left of it if the program is
 * killed. It gives -1 where the system or the file system cannot. */
int e2b__local_open_nameless(int directory);
/* Gives such a file a name that is free. False, with errno set, on failure. */
bool e2b__local_give_name(int fd, int directory, const char *name);
/* Fills an empty buffer with where a path leads, from the root, whether or not that exists. If
 * `links` is not NULL, it gets the path of each link on the way, and a NUL after each. */
e2b_status e2b__local_resolve(const char *path, e2b__buffer *out, e2b__buffer *links,
                              e2b_error *error);
/* Reads a small file, such as a Dockerfile. `directory` is as for openat. */
e2b_status e2b__local_read(int directory, const char *path, e2b__buffer *out, e2b_error *error);

#endif
