/* Standard output for a server, which a slow reader must not hold up. */
#ifndef E2B_COMMON_LOOP_OUTPUT_H
#define E2B_COMMON_LOOP_OUTPUT_H

#include "base/buffer.h"
#include "common/loop/streams.h"

/* Zero it before it is opened. */
typedef struct standard_output {
    /* Its user adds to this. */
    e2b__buffer queued;

    e2b__buffer sending;
    stream_handle handle;
    uv_write_t write;
    reader_watch reader;
    /* Anything else is written at once: a terminal has to stay as others expect it. */
    bool is_channel;
    bool did_block;
    int failure;
} standard_output;

/* Close it only if it succeeds. Until then a pipe or a socket is non-blocking. */
e2b_status output_open(standard_output *output, event_loop *loop, e2b_error *error);
/* Sends what it can of the queue. Call it before each turn. A lost reader is no failure. */
e2b_status output_flush(standard_output *output, e2b_error *error);
size_t output_backlog(const standard_output *output);
bool output_has_reader(const standard_output *output);
/* Drops what has not been sent. */
void output_close(standard_output *output);
/* Once the loop is closed. */
void output_release(standard_output *output);

#endif
