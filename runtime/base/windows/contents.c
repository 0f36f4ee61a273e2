/* What is done to a file that is open. */
#include "base/windows/handle.h"

#include <errno.h>

static int check(BOOL has_worked) {
    return has_worked ? 0 : e2b__set_errno(GetLastError());
}

int e2b__duplicate(int fd) {
    HANDLE self = GetCurrentProcess();
    HANDLE copy;
    if (!DuplicateHandle(self, e2b__handle_of(fd), self, &copy, 0, FALSE, DUPLICATE_SAME_ACCESS)) {
        return check(FALSE);
    }
    int made = _open_osfhandle((intptr_t)copy, _O_BINARY | _O_NOINHERIT);
    if (made < 0) {
        e2b__handle_close(copy);
    }
    return made;
}

/* Windows has no transfer at an offset that leaves the position alone. */
static ssize_t transfer_at(int fd, void *into, const void *from, size_t size, int64_t offset) {
    int64_t position = lseek(fd, 0, SEEK_CUR);
    if (position < 0 || lseek(fd, offset, SEEK_SET) < 0) {
        return -1;
    }
    unsigned most = size < INT_MAX ? (unsigned)size : INT_MAX;
    ssize_t count = into ? read(fd, into, most) : write(fd, from, most);
    return lseek(fd, position, SEEK_SET) < 0 ? -1 : count;
}

ssize_t e2b__pread(int fd, void *buffer, size_t size, int64_t offset) {
    return transfer_at(fd, buffer, NULL, size, offset);
}

ssize_t e2b__pwrite(int fd, const void *data, size_t size, int64_t offset) {
    return transfer_at(fd, NULL, data, size, offset);
}

int e2b__ftruncate(int fd, int64_t size) {
    FILE_END_OF_FILE_INFO end = {.EndOfFile.QuadPart = size};
    return check(
        SetFileInformationByHandle(e2b__handle_of(fd), FileEndOfFileInfo, &end, sizeof end));
}

int e2b__fsync(int fd) {
    return check(FlushFileBuffers(e2b__handle_of(fd)));
}

int e2b__futimens(int fd, const struct timespec times[2]) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    FILE_BASIC_INFO changes = {.LastWriteTime.QuadPart =
                                   e2b__time_to_ticks(times ? times[1] : now)};
    return check(
        SetFileInformationByHandle(e2b__handle_of(fd), FileBasicInfo, &changes, sizeof changes));
}

/* A lock keeps others from reading what it covers, so ours is on a byte that no file has. */
int e2b__flock(int fd, int operation) {
    HANDLE file = e2b__handle_of(fd);
    OVERLAPPED beyond = {.OffsetHigh = INT32_MAX};
    DWORD flags = (operation & LOCK_EX ? LOCKFILE_EXCLUSIVE_LOCK : 0) |
                  (operation & LOCK_NB ? LOCKFILE_FAIL_IMMEDIATELY : 0);
    UnlockFileEx(file, 0, 1, 0, &beyond);
    return operation & LOCK_UN ? 0 : check(LockFileEx(file, flags, 0, 1, 0, &beyond));
}
