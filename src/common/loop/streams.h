/* What the standard streams may be, and getting libuv to take them without others noticing. */
#ifndef E2B_COMMON_LOOP_STREAMS_H
#define E2B_COMMON_LOOP_STREAMS_H

#include "common/loop/loop.h"

enum {
    STREAM_INPUT,
    STREAM_OUTPUT,
    STREAM_ERRORS
};

typedef union stream_handle {
    uv_handle_t any;
    uv_stream_t stream;
    uv_pipe_t pipe;
    uv_tcp_t tcp;
    uv_tty_t tty;
} stream_handle;

/* A pipe or a socket. */
bool stream_is_channel(int fd);
bool stream_is_terminal(int fd);
/* Opens a handle on a copy of a channel or a terminal, which the loop will close. Whether `fd`
 * blocks is left as it was, since other processes share that. Returns libuv's outcome. */
int stream_open(uv_loop_t *loop, int fd, stream_handle *handle);
/* Waits until all is written, or an ending signal comes. Returns libuv's outcome. */
int stream_write_all(int fd, const char *data, size_t size);

/* The size of the first standard stream that is a terminal, or zeroes. */
void streams_window_size(int *columns, int *rows);

/* Notices that standard output has lost its reader while there is nothing to write. Only Linux
 * tells. Elsewhere it is the next write that does. */
typedef struct reader_watch {
    uv_poll_t poll;
    int fd;
    bool has_gone;
} reader_watch;

void reader_watch_start(reader_watch *watch, event_loop *loop);
void reader_watch_stop(reader_watch *watch);

#endif
