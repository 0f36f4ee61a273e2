#include "common/system/descriptors.h"

#include <fcntl.h>
#include <io.h>
#include <string.h>

enum {
    LARGEST_TRANSFER = 1 << 20
};

static HANDLE handle_of(int fd) {
    return (HANDLE)_get_osfhandle(fd);
}

static DWORD bounded(size_t size) {
    return size < LARGEST_TRANSFER ? (DWORD)size : LARGEST_TRANSFER;
}

static int last_failure(void) {
    DWORD cause = GetLastError();
    return cause == ERROR_OPERATION_ABORTED ? UV_EINTR
           : cause == ERROR_BROKEN_PIPE || cause == ERROR_NO_DATA
               ? UV_EPIPE
               : uv_translate_sys_error((int)cause);
}

/* Ctrl-C makes a console's read succeed with nothing, and only the last error tells it from the
 * end. */
ssize_t descriptor_read(int fd, char *data, size_t size) {
    DWORD count = 0;
    SetLastError(ERROR_SUCCESS);
    if (ReadFile(handle_of(fd), data, bounded(size), &count, NULL) &&
        (count > 0 || GetLastError() != ERROR_OPERATION_ABORTED)) {
        return count;
    }
    int failure = last_failure();
    return failure == UV_EPIPE ? 0 : failure;
}

ssize_t descriptor_write(int fd, const char *data, size_t size) {
    DWORD count;
    return WriteFile(handle_of(fd), data, bounded(size), &count, NULL) ? (ssize_t)count
                                                                       : last_failure();
}

/* libuv waits on threads of its own, and leaves the handle as it is. */
bool descriptor_blocks(int fd) {
    (void)fd;
    return true;
}

bool descriptor_set_blocking(int fd, bool blocks) {
    (void)blocks;
    return descriptor_blocks(fd);
}

int descriptor_copy(int fd) {
    int copy = _dup(fd);
    if (copy < 0) {
        return UV_EMFILE;
    }
    SetHandleInformation(handle_of(copy), HANDLE_FLAG_INHERIT, 0);
    return copy;
}

void descriptor_close_if_spare(int copy, const uv_handle_t *handle) {
    (void)copy, (void)handle;
}

int descriptor_map(int fd, size_t size, void **data) {
    HANDLE mapping = CreateFileMappingW(handle_of(fd), NULL, PAGE_READONLY, 0, 0, NULL);
    *data = mapping ? MapViewOfFile(mapping, FILE_MAP_READ, 0, 0, size) : NULL;
    int outcome = *data ? 0 : last_failure();
    if (mapping) {
        CloseHandle(mapping);
    }
    return outcome;
}

void descriptor_unmap(void *data, size_t size) {
    (void)size;
    UnmapViewOfFile(data);
}

/* By its name alone, since to look at a pipe is to connect to it. */
bool descriptor_path_is_stream(const char *path) {
    static const char pipes[] = "//./pipe/";
    return _stricmp(path, "NUL") == 0 || _strnicmp(path, pipes, strlen(pipes)) == 0;
}

int descriptor_open_stream(const char *path, bool writes) {
    return _open(path, (writes ? _O_WRONLY : _O_RDONLY) | _O_BINARY | _O_NOINHERIT);
}
