#include "loop/descriptor.h"

#include "base/fail.h"
#include "base/local_file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <unistd.h>

/* macOS cannot poll a terminal. */
static int select_one(int fd, bool is_for_reading) {
    fd_set set;
    FD_ZERO(&set);
    FD_SET(fd, &set);
    return select(fd + 1, is_for_reading ? &set : NULL, is_for_reading ? NULL : &set, NULL,
                  &(struct timeval){0});
}

bool e2b__descriptor_is_ready(int fd, bool is_for_reading) {
    int count;
    do {
        struct pollfd polled = {fd, is_for_reading ? POLLIN : POLLOUT, 0};
        count = poll(&polled, 1, 0);
        if ((polled.revents & POLLNVAL) && fd < FD_SETSIZE && isatty(fd)) {
            count = select_one(fd, is_for_reading);
        }
    } while (count < 0 && errno == EINTR);
    return count != 0 || fd < 0 ||
           (fcntl(fd, F_GETFL) & O_ACCMODE) == (is_for_reading ? O_WRONLY : O_RDONLY);
}

e2b_status e2b__descriptor_read(int fd, char *buffer, size_t capacity, size_t *size,
                                bool *would_block, e2b_error *error) {
    *size = 0;
    *would_block = !e2b__descriptor_is_ready(fd, true);
    if (*would_block) {
        return E2B_OK;
    }
    ssize_t count = read(fd, buffer, capacity);
    *would_block = count < 0 && (errno == EAGAIN || errno == EINTR);
    *size = count > 0 ? (size_t)count : 0;
    return count >= 0 || *would_block ? E2B_OK : E2B__FAIL_ERRNO(error, "read the source");
}

/* Writes up to `piece` bytes whenever it is ready. False, with errno set, on a failure. */
static bool write_while_ready(int fd, e2b_bytes *bytes, size_t piece) {
    while (bytes->size > 0 && e2b__descriptor_is_ready(fd, false)) {
        ssize_t count = write(fd, bytes->data, bytes->size < piece ? bytes->size : piece);
        if (count < 0) {
            return errno == EAGAIN || errno == EINTR;
        }
        *bytes = (e2b_bytes){bytes->data + count, bytes->size - (size_t)count};
    }
    return true;
}

/* A terminal that is ready promises room for one byte, so we open it again, not to block. Opening
 * the master's side by name would make a new one. */
static bool write_to_terminal(int fd, e2b_bytes *bytes) {
    char name[PATH_MAX];
    bool can_reopen = (fcntl(fd, F_GETFL) & O_ACCMODE) != O_RDONLY &&
                      ttyname_r(fd, name, sizeof name) == 0 && !strstr(name, "ptmx");
    int ours = can_reopen ? open(name, O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC) : -1;
    bool succeeded =
        ours >= 0 ? write_while_ready(ours, bytes, SIZE_MAX) : write_while_ready(fd, bytes, 1);
    e2b__local_close(&ours);
    return succeeded;
}

#ifdef F_SETNOSIGPIPE
/* macOS would send the signal to any thread that takes it. */
static bool write_unsignalled(int fd, e2b_bytes *bytes) {
    int before = fcntl(fd, F_GETNOSIGPIPE);
    (void)fcntl(fd, F_SETNOSIGPIPE, 1);
    bool succeeded = write_while_ready(fd, bytes, PIPE_BUF);
    int reason = errno;
    (void)fcntl(fd, F_SETNOSIGPIPE, before > 0);
    errno = reason;
    return succeeded;
}
#else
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
    /* A pipe that is ready promises room for no more than this. */
    bool succeeded = write_while_ready(fd, bytes, PIPE_BUF);
    int reason = errno;
    if (!succeeded && reason == EPIPE && !was_pending && is_pending(SIGPIPE)) {
        sigwait(&broken_pipe, &(int){0});
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    errno = reason;
    return succeeded;
}
#endif

static bool write_by_kind(int fd, mode_t kind, e2b_bytes *bytes) {
    if (S_ISFIFO(kind) || S_ISSOCK(kind)) {
        return write_unsignalled(fd, bytes);
    }
    return S_ISCHR(kind) && isatty(fd) ? write_to_terminal(fd, bytes)
                                       : write_while_ready(fd, bytes, SIZE_MAX);
}

e2b_status e2b__descriptor_write(int fd, e2b_bytes *bytes, e2b_error *error) {
    struct stat file;
    return fstat(fd, &file) == 0 && write_by_kind(fd, file.st_mode, bytes)
               ? E2B_OK
               : E2B__FAIL_ERRNO(error, "write to the sink");
}
