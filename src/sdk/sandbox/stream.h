/* What envd's long streams have in common: their clocks, and joining them again when they drop. */
#ifndef E2B_SDK_SANDBOX_STREAM_H
#define E2B_SDK_SANDBOX_STREAM_H

#include "sdk/sandbox/handle.h"
#include "sdk/task/task.h"

typedef struct e2b__stream {
    int32_t keepalive_seconds;
    e2b__instant deadline;
    /* Since the stream last began. Set it to 0 when it does. */
    int drops;
} e2b__stream;

e2b_status e2b__stream_init(e2b__stream *stream, int32_t keepalive_seconds, int64_t timeout_ms,
                            e2b_error *error);
/* The `keepalive_seconds` for a script of ours that answers within `wait_ms`, or with 0 whenever it
 * is done. A stall then ends soon after that, and by the client's timeout. */
int32_t e2b__script_keepalive(const e2b_client *client, int64_t wait_ms);
/* The timeouts for the next attempt. */
e2b_call_options e2b__stream_options(const e2b__stream *stream);
/* A wait for one attempt, whose reply has to begin within the client's timeout. */
e2b_status e2b__stream_open(e2b__task *task, const e2b__operation *operation, const void *request);
bool e2b__stream_is_overdue(const e2b__stream *stream);

/* Whether the task's last attempt was dropped, and another is worth making. */
bool e2b__stream_should_rejoin(e2b__stream *stream, const e2b__task *task);
/* A wait before that. It fails if the sandbox has stopped: a pause drops streams too, and joining
 * again would wake a sandbox that resumes on traffic. */
e2b_status e2b__stream_recover(const e2b__stream *stream, e2b__task *task);

#endif
