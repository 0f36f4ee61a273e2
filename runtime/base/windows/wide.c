#include "base/windows/wide.h"

#include <winsock2.h>

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

wchar_t *e2b__widen_part(const char *text, size_t count) {
    wchar_t *wide = count < INT_MAX ? calloc(count + 1, sizeof *wide) : NULL;
    if (!wide) {
        errno = ENOMEM;
    } else if (count > 0 && !MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, (int)count,
                                                 wide, (int)count)) {
        free(wide);
        errno = EILSEQ;
        return NULL;
    }
    return wide;
}

char *e2b__narrow_part(const wchar_t *text, size_t count) {
    enum {
        MOST_BYTES_PER_UNIT = 3
    };
    size_t room = count * MOST_BYTES_PER_UNIT;
    char *narrow = count < INT_MAX / MOST_BYTES_PER_UNIT ? calloc(room + 1, 1) : NULL;
    if (narrow) {
        WideCharToMultiByte(CP_UTF8, 0, text, (int)count, narrow, (int)room, NULL, NULL);
    } else {
        errno = ENOMEM;
    }
    return narrow;
}

wchar_t *e2b__widen(const char *text) {
    return e2b__widen_part(text, strlen(text));
}

char *e2b__narrow(const wchar_t *text) {
    return e2b__narrow_part(text, wcslen(text));
}

static const struct {
    unsigned long code;
    int number;
} ERRORS[] = {
    {ERROR_FILE_NOT_FOUND, ENOENT},
    {ERROR_PATH_NOT_FOUND, ENOENT},
    {ERROR_INVALID_DRIVE, ENOENT},
    {ERROR_BAD_NETPATH, ENOENT},
    {ERROR_BAD_NET_NAME, ENOENT},
    {ERROR_ACCESS_DENIED, EACCES},
    {ERROR_CANT_ACCESS_FILE, EACCES},
    {ERROR_WRITE_PROTECT, EROFS},
    {ERROR_SHARING_VIOLATION, EBUSY},
    {ERROR_LOCK_VIOLATION, EWOULDBLOCK},
    {ERROR_FILE_EXISTS, EEXIST},
    {ERROR_ALREADY_EXISTS, EEXIST},
    {ERROR_DIRECTORY, ENOTDIR},
    {ERROR_DIR_NOT_EMPTY, ENOTEMPTY},
    {ERROR_DISK_FULL, ENOSPC},
    {ERROR_HANDLE_DISK_FULL, ENOSPC},
    {ERROR_NOT_ENOUGH_MEMORY, ENOMEM},
    {ERROR_OUTOFMEMORY, ENOMEM},
    {ERROR_TOO_MANY_OPEN_FILES, EMFILE},
    {ERROR_INVALID_HANDLE, EBADF},
    {ERROR_INVALID_NAME, EINVAL},
    {ERROR_BAD_PATHNAME, EINVAL},
    {ERROR_INVALID_PARAMETER, EINVAL},
    {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG},
    {ERROR_CANT_RESOLVE_FILENAME, ELOOP},
    {ERROR_NOT_SAME_DEVICE, EXDEV},
    {ERROR_BAD_EXE_FORMAT, ENOEXEC},
    {ERROR_BROKEN_PIPE, EPIPE},
    {ERROR_NO_DATA, EPIPE},
    {WSAEWOULDBLOCK, EAGAIN},
    {WSAEINTR, EINTR},
    {WSAEACCES, EACCES},
    {WSAEMFILE, EMFILE},
    {WSAENOBUFS, ENOMEM},
    {WSAEADDRINUSE, EADDRINUSE},
    {WSAECONNABORTED, ECONNABORTED},
    {WSAECONNRESET, ECONNRESET},
    {WSAESHUTDOWN, EPIPE},
};

int e2b__set_errno(unsigned long code) {
    errno = EIO;
    for (size_t i = 0; i < sizeof ERRORS / sizeof *ERRORS; i++) {
        if (ERRORS[i].code == code) {
            errno = ERRORS[i].number;
        }
    }
    return -1;
}
