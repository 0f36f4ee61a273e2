#include "common/loop/streams.h"

#include "base/local_file.h"
#include "base/system.h"
#include "common/loop/ending.h"
#include "common/system/descriptors.h"

/* libuv cannot watch a pipe on Windows. On macOS, it would report a socket that is merely readable.
 */
#ifdef __linux__
#define TELLS_OF_HANG_UP true
#else
#define TELLS_OF_HANG_UP false
#endif

bool stream_is_channel(int fd) {
    uv_handle_type kind = uv_guess_handle(fd);
    return kind == UV_NAMED_PIPE || kind == UV_TCP;
}

bool stream_is_terminal(int fd) {
    return uv_guess_handle(fd) == UV_TTY;
}

static int open_handle(uv_loop_t *loop, int fd, stream_handle *handle) {
    switch (uv_guess_handle(fd)) {
    case UV_TTY:
        return uv_tty_init(loop, &handle->tty, fd, 0);
    case UV_TCP:
        uv_tcp_init(loop, &handle->tcp);
        return uv_tcp_open(&handle->tcp, (uv_os_sock_t)fd);
    default:
        uv_pipe_init(loop, &handle->pipe, 0);
        return uv_pipe_open(&handle->pipe, fd);
    }
}

int stream_open(uv_loop_t *loop, int fd, stream_handle *handle) {
    bool blocks = descriptor_blocks(fd);
    int copy = descriptor_copy(fd);
    if (copy < 0) {
        return copy;
    }
    int outcome = open_handle(loop, copy, handle);
    if (outcome < 0) {
        e2b__local_close(&copy);
    } else {
        descriptor_close_if_spare(copy, &handle->any);
    }
    descriptor_set_blocking(fd, blocks);
    return outcome;
}

int stream_write_all(int fd, const char *data, size_t size) {
    while (size > 0 && ending_signal() == 0) {
        ssize_t count = descriptor_write(fd, data, size);
        if (count >= 0) {
            data += count;
            size -= (size_t)count;
        } else if (count != UV_EINTR) {
            return (int)count;
        }
    }
    return 0;
}

static void measure(int fd, int *columns, int *rows) {
    uv_loop_t loop;
    stream_handle terminal;
    if (uv_loop_init(&loop) < 0) {
        return;
    }
    if (stream_open(&loop, fd, &terminal) == 0) {
        (void)uv_tty_get_winsize(&terminal.tty, columns, rows);
        uv_close(&terminal.any, NULL);
    }
    uv_run(&loop, UV_RUN_DEFAULT);
    (void)uv_loop_close(&loop);
}

/* A console's input has no size. */
void streams_window_size(int *columns, int *rows) {
    *columns = *rows = 0;
    for (int fd = E2B__IS_WINDOWS ? STREAM_OUTPUT : STREAM_INPUT; fd <= STREAM_ERRORS; fd++) {
        if (stream_is_terminal(fd)) {
            measure(fd, columns, rows);
            return;
        }
    }
}

static void on_hang_up(uv_poll_t *poll, int outcome, int events) {
    (void)outcome, (void)events;
    ((reader_watch *)poll->data)->has_gone = true;
    uv_poll_stop(poll);
}

/* A file cannot be watched, and has no reader to lose. */
void reader_watch_start(reader_watch *watch, event_loop *loop) {
    bool blocks = descriptor_blocks(STREAM_OUTPUT);
    *watch = (reader_watch){.fd = TELLS_OF_HANG_UP ? descriptor_copy(STREAM_OUTPUT) : -1};
    if (watch->fd >= 0 && uv_poll_init(&loop->uv, &watch->poll, watch->fd) == 0) {
        descriptor_set_blocking(watch->fd, blocks);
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
    e2b__local_close(&watch->fd);
}
