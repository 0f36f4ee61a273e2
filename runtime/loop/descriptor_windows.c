/* The handles are used directly, so that text mode changes no byte. Windows cannot tell whether a
 * pipe or a console has room, so a write waits for it. */
#include "loop/descriptor.h"

#include "base/fail.h"
#include "base/windows/handle.h"

enum {
    MOST_AT_ONCE = 1 << 20
};

/* A console is ready at its first key, and the read then waits for the line. */
bool e2b__descriptor_is_ready(int fd, bool is_for_reading) {
    HANDLE file = is_for_reading ? e2b__handle_of(fd) : NULL;
    DWORD count;
    switch (file ? GetFileType(file) : FILE_TYPE_UNKNOWN) {
    case FILE_TYPE_PIPE:
        return !PeekNamedPipe(file, NULL, 0, NULL, &count, NULL) || count > 0;
    case FILE_TYPE_CHAR:
        return !GetNumberOfConsoleInputEvents(file, &count) || count > 0;
    default:
        return true;
    }
}

static DWORD at_once(size_t size) {
    return size < MOST_AT_ONCE ? (DWORD)size : MOST_AT_ONCE;
}

e2b_status e2b__descriptor_read(int fd, char *buffer, size_t capacity, size_t *size,
                                bool *would_block, e2b_error *error) {
    DWORD count = 0;
    *size = 0;
    *would_block = !e2b__descriptor_is_ready(fd, true);
    if (!*would_block && !ReadFile(e2b__handle_of(fd), buffer, at_once(capacity), &count, NULL) &&
        GetLastError() != ERROR_BROKEN_PIPE) {
        e2b__set_errno(GetLastError());
        return E2B__FAIL_ERRNO(error, "read the source");
    }
    *size = count;
    return E2B_OK;
}

e2b_status e2b__descriptor_write(int fd, e2b_bytes *bytes, e2b_error *error) {
    for (DWORD count = 1; count > 0 && bytes->size > 0;) {
        if (!WriteFile(e2b__handle_of(fd), bytes->data, at_once(bytes->size), &count, NULL)) {
            e2b__set_errno(GetLastError());
            return E2B__FAIL_ERRNO(error, "write to the sink");
        }
        *bytes = (e2b_bytes){bytes->data + count, bytes->size - count};
    }
    return E2B_OK;
}
