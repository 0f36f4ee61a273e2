#include "sdk/sandbox/label_file.h"

#include "base/cache_file.h"
#include "base/local_file.h"
#include "base/posix.h"

#include <errno.h>

enum {
    LARGEST_FILE = 8192
};

int e2b__label_file_open(const char *name) {
    return e2b__cache_file_open("labels", name, true);
}

void e2b__label_file_read(int fd, e2b__buffer *out) {
    char block[LARGEST_FILE];
    ssize_t size = fd < 0 ? 0 : pread(fd, block, sizeof block, 0);
    if (size > 0 && size < LARGEST_FILE) {
        e2b__buffer_add(out, block, (size_t)size);
    }
}

/* In place, since the lock is on the file. A reader stops at the first line's end. */
void e2b__label_file_write(int fd, const e2b__buffer *text) {
    if (fd >= 0) {
        bool is_whole = pwrite(fd, text->data, text->size, 0) == (ssize_t)text->size;
        (void)!ftruncate(fd, is_whole ? (off_t)text->size : 0);
    }
}

bool e2b__label_file_try_lock(int fd) {
    return fd < 0 || flock(fd, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

/* Closing alone would leave it locked for as long as any child that was forked meanwhile. */
void e2b__label_file_close(int *fd) {
    if (*fd >= 0) {
        (void)flock(*fd, LOCK_UN);
    }
    e2b__local_close(fd);
}
