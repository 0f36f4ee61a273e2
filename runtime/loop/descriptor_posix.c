#include "loop/descriptor.h"

#include "base/fail.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

/* One that is broken counts as ready: the read or write then tells what happened. */
static bool is_ready(int fd, short events) {
    int count;
    do {
        count = poll(&(struct pollfd){fd, events, 0}, 1, 0);
    } while (count < 0 && errno == EINTR);
    return count != 0 || fd < 0;
}

e2b_status e2b__descriptor_read(int fd, char *buffer, size_t capacity, size_t *size,
                                bool *would_block, e2b_error *error) {
    *size = 0;
    *would_block = !is_ready(fd, POLLIN);
    if (*would_block) {
        return E2B_OK;
    }
    ssize_t count = read(fd, buffer, capacity);
    *would_block = count < 0 && (errno == EAGAIN || errno == EINTR);
    *size = count > 0 ? (size_t)count : 0;
    return count >= 0 || *would_block ? E2B_OK : E2B__FAIL_ERRNO(error, "read the source");
}

/* False, with errno set, on a failure. A pipe that is ready promises room for only PIPE_BUF. */
static bool write_while_ready(int fd, e2b_bytes *bytes, bool may_block) {
    while (bytes->size > 0 && (!may_block || is_ready(fd, POLLOUT))) {
        ssize_t count =
            write(fd, bytes->data, may_block && bytes->size > PIPE_BUF ? PIPE_BUF : bytes->size);
        if (count < 0 && errno != EINTR) {
            return errno == EAGAIN;
        }
        size_t written = count > 0 ? (size_t)count : 0;
        *bytes = (e2b_bytes){bytes->data + written, bytes->size - written};
    }
    return true;
}

static bool is_pending(int signal) {
    sigset_t pending;
    return sigpending(&pending) == 0 && sigismember(&pending, signal) == 1;
}

/* What the program does with SIGPIPE is its own affair, so only ours is held back and taken. */
static bool write_unsignalled(int fd, e2b_bytes *bytes) {
    sigset_t broken_pipe;
    sigset_t before;
    sigemptyset(&broken_pipe);
    sigaddset(&broken_pipe, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &broken_pipe, &before);
    bool was_pending = is_pending(SIGPIPE);
    bool succeeded = write_while_ready(fd, bytes, true);
    int reason = errno;
    if (!succeeded && reason == EPIPE && !was_pending && is_pending(SIGPIPE)) {
        sigwait(&broken_pipe, &(int){0});
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    errno = reason;
    return succeeded;
}

e2b_status e2b__descriptor_write(int fd, e2b_bytes *bytes, e2b_error *error) {
    struct stat file;
    bool succeeded = fstat(fd, &file) == 0 && (S_ISFIFO(file.st_mode) || S_ISSOCK(file.st_mode) ||
                                                       (S_ISCHR(file.st_mode) && isatty(fd))
                                                   ? write_unsignalled(fd, bytes)
                                                   : write_while_ready(fd, bytes, false));
    return succeeded ? E2B_OK : E2B__FAIL_ERRNO(error, "write to the sink");
}
