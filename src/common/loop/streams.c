#include "common/loop/streams.h"

#include "common/loop/ending.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

bool streams_fill_closed(void) {
    for (int fd = STREAM_INPUT; fd <= STREAM_ERRORS; fd++) {
        if (fcntl(fd, F_GETFD) < 0 && open("/dev/null", O_RDONLY) < 0) {
            return false;
        }
    }
    return true;
}

bool stream_is_channel(int fd) {
    uv_handle_type kind = uv_guess_handle(fd);
    return kind == UV_NAMED_PIPE || kind == UV_TCP;
}

bool stream_is_terminal(int fd) {
    return uv_guess_handle(fd) == UV_TTY;
}

static bool is_blocking(int fd) {
    return !(fcntl(fd, F_GETFL) & O_NONBLOCK);
}

bool stream_set_blocking(int fd, bool blocks) {
    bool did_block = is_blocking(fd);
    if (did_block != blocks) {
        (void)fcntl(fd, F_SETFL, fcntl(fd, F_GETFL) ^ O_NONBLOCK);
    }
    return did_block;
}

static int copy_of(int fd) {
    return fcntl(fd, F_DUPFD_CLOEXEC, STREAM_ERRORS + 1);
}

static int open_handle(uv_loop_t *loop, int fd, stream_handle *handle) {
    switch (uv_guess_handle(fd)) {
    case UV_TTY:
        return uv_tty_init(loop, &handle->tty, fd, 0);
    case UV_TCP:
        uv_tcp_init(loop, &handle->tcp);
        return uv_tcp_open(&handle->tcp, fd);
    default:
        uv_pipe_init(loop, &handle->pipe, 0);
        return uv_pipe_open(&handle->pipe, fd);
    }
}

int stream_open(uv_loop_t *loop, int fd, stream_handle *handle) {
    bool blocks = is_blocking(fd);
    int copy = copy_of(fd);
    if (copy < 0) {
        return uv_translate_sys_error(errno);
    }
    int outcome = open_handle(loop, copy, handle);
    /* libuv opens a terminal anew where it can. */
    uv_os_fd_t taken;
    if (outcome < 0 || (uv_fileno(&handle->any, &taken) == 0 && taken != copy)) {
        close(copy);
    }
    stream_set_blocking(fd, blocks);
    return outcome;
}

/* Not uv_fs_write, which carries on after a signal. */
int stream_write_all(int fd, const char *data, size_t size) {
    while (size > 0 && ending_signal() == 0) {
        ssize_t count = write(fd, data, size);
        if (count >= 0) {
            data += count;
            size -= (size_t)count;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){fd, POLLOUT, 0}, 1, -1);
        } else if (errno != EINTR) {
            return uv_translate_sys_error(errno);
        }
    }
    return 0;
}

void streams_window_size(int *columns, int *rows) {
    *columns = *rows = 0;
    int fd = STREAM_INPUT;
    while (fd <= STREAM_ERRORS && !stream_is_terminal(fd)) {
        fd++;
    }
    uv_loop_t loop;
    stream_handle terminal;
    if (fd > STREAM_ERRORS || uv_loop_init(&loop) < 0) {
        return;
    }
    if (stream_open(&loop, fd, &terminal) == 0) {
        (void)uv_tty_get_winsize(&terminal.tty, columns, rows);
        uv_close(&terminal.any, NULL);
    }
    uv_run(&loop, UV_RUN_DEFAULT);
    (void)uv_loop_close(&loop);
}

static void on_hang_up(uv_poll_t *poll, int outcome, int events) {
    (void)outcome, (void)events;
    ((reader_watch *)poll->data)->has_gone = true;
    uv_poll_stop(poll);
}

/* A file cannot be watched, and has no reader to lose. */
void reader_watch_start(reader_watch *watch, event_loop *loop) {
    bool blocks = is_blocking(STREAM_OUTPUT);
    *watch = (reader_watch){.fd = copy_of(STREAM_OUTPUT)};
    if (watch->fd >= 0 && uv_poll_init(&loop->uv, &watch->poll, watch->fd) == 0) {
        stream_set_blocking(watch->fd, blocks);
        watch->poll.data = watch;
        /* A hang-up is reported whatever is asked for, and this never comes. UV_DISCONNECT would
         * also fire for a socket whose peer has only finished sending. */
        uv_poll_start(&watch->poll, UV_PRIORITIZED, on_hang_up);
    }
}

void reader_watch_stop(reader_watch *watch) {
    if (watch->poll.data) {
        uv_close((uv_handle_t *)&watch->poll, NULL);
    }
    if (watch->fd >= 0) {
        close(watch->fd);
    }
}
