/* Descriptors that other processes may share, such as the standard streams. A failure is one of
 * libuv's errors. */
#ifndef E2B_COMMON_SYSTEM_DESCRIPTORS_H
#define E2B_COMMON_SYSTEM_DESCRIPTORS_H

#include <uv.h>

#include <stdbool.h>

/* Each waits until it has moved something, or until a signal comes, which gives UV_EINTR. That is
 * where they differ from libuv's, which carry on. */
ssize_t descriptor_read(int fd, char *data, size_t size);
ssize_t descriptor_write(int fd, const char *data, size_t size);

bool descriptor_blocks(int fd);
/* Returns whether it blocked before. */
bool descriptor_set_blocking(int fd, bool blocks);
/* A copy that the programs which we start do not get. */
int descriptor_copy(int fd);
/* Closes a copy that libuv was given for `handle`, unless the handle will. */
void descriptor_close_if_spare(int copy, const uv_handle_t *handle);

/* Shows the start of a file as memory, which is read-only. `size` is not 0. */
int descriptor_map(int fd, size_t size, void **data);
void descriptor_unmap(void *data, size_t size);

/* Whether a path names something to be read or written once, in order, such as a pipe. */
bool descriptor_path_is_stream(const char *path);
/* Opens such a path. A pipe opens only when its other end does, or a signal comes. It gives -1,
 * with errno set, on failure. */
int descriptor_open_stream(const char *path, bool writes);

#endif
