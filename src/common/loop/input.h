/* Standard input, read on the loop no faster than it is used. */
#ifndef E2B_COMMON_LOOP_INPUT_H
#define E2B_COMMON_LOOP_INPUT_H

#include "base/buffer.h"
#include "common/loop/streams.h"

enum {
    /* More than a terminal hands over at once. */
    INPUT_TYPED_SIZE = 8192
};

/* Zero it before it is opened. */
typedef struct standard_input {
    /* What has been read. Its user takes bytes out. */
    e2b__buffer data;
    /* 0 while there may be more, then UV_EOF or another of libuv's errors. */
    int end;

    stream_handle handle;
    /* A file is always ready, so it is read in place of a wait. */
    uv_idle_t file_reader;
    bool is_file;
    /* A console is read on another thread, while `data` is in use. */
    char typed[INPUT_TYPED_SIZE];
    size_t room;
} standard_input;

e2b_status input_open(standard_input *input, event_loop *loop, e2b_error *error);
/* Lets the next turn add up to `room` bytes. Call it before each. */
void input_allow(standard_input *input, size_t room);
/* E2B_OK unless it ended with an error. */
e2b_status input_check(const standard_input *input, e2b_error *error);
/* Once the loop is closed. */
void input_release(standard_input *input);

#endif
