/* Turning one HTTP reply into a result, events or an error. It knows nothing of sockets. */
#ifndef E2B_CALL_REPLY_H
#define E2B_CALL_REPLY_H

#include "base/secrets.h"
#include "call/operation.h"
#include "codec/framing.h"

/* What stays the same from one attempt to the next. */
typedef struct e2b__reply_plan {
    const e2b__operation *operation;
    size_t max_size;
    int max_depth;
    const e2b__secrets *secrets;
    /* Takes each event, or the bytes as an e2b_bytes. If NULL, bytes are kept in the result. */
    e2b_status (*consume)(void *context, const void *item, e2b_flow *flow, e2b_error *error);
    void *context;
} e2b__reply_plan;

typedef enum e2b__reply_codec {
    E2B__CODEC_OTHER,
    E2B__CODEC_JSON,
    E2B__CODEC_PROTO
} e2b__reply_codec;

/* Zero it and set `plan`. */
typedef struct e2b__reply {
    e2b__reply_plan plan;

    int32_t status; /* 0 until the headers are complete. */
    int32_t announced_status;
    e2b__reply_codec codec;
    e2b_optional_bool should_retry;
    e2b_optional_int64 retry_after_ms;
    bool is_e2b_error; /* The body was E2B's own, and not a gateway's. */

    e2b__buffer body;
    e2b__splitter splitter;
    e2b__arena event_arena;
    void *result;
    bool has_message; /* The one reply to a client stream has come. */
    bool delivered;   /* The consumer has seen some of it. */
    bool paused;
    bool stopped;
    bool ended; /* Connect's closing frame has come. */
} e2b__reply;

/* Takes one line of the head, from the status line to the empty one. */
e2b_status e2b__reply_header(e2b__reply *reply, const char *line, size_t size, e2b_error *error);
e2b_status e2b__reply_feed(e2b__reply *reply, const char *data, size_t size, e2b_error *error);
/* Goes on with the events that a pause held back. */
e2b_status e2b__reply_resume(e2b__reply *reply, e2b_error *error);
/* After the last byte. On success the caller takes `reply->result`. */
e2b_status e2b__reply_finish(e2b__reply *reply, e2b_error *error);
/* Releases all but the plan, ready for another attempt. */
void e2b__reply_reset(e2b__reply *reply);

static inline bool e2b__reply_is_success(const e2b__reply *reply) {
    return reply->status / 100 == 2;
}

/* The error that a failing status and its body stand for. */
e2b_status e2b__reply_explain(e2b__reply *reply, e2b_error *error);
/* The error in a Connect stream's closing frame, or E2B_OK. */
e2b_status e2b__reply_explain_end(e2b__reply *reply, e2b_bytes frame, e2b_error *error);

#endif
