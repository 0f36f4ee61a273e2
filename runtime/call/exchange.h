/* One call of one operation, shared by the files of this folder. */
#ifndef E2B_CALL_EXCHANGE_H
#define E2B_CALL_EXCHANGE_H

#include "call/client.h"
#include "call/reply.h"

typedef struct e2b__exchange {
    e2b_call base;
    const e2b__operation *operation;
    e2b__arena *arena;
    /* A shallow copy, of which only the callbacks and the sink are used after the start. */
    const void *request;
    e2b__observer observer;
    e2b__any_callback done;
    void *done_context;

    e2b__secrets secrets;
    e2b__transfer transfer;
    e2b_bytes message;  /* An RPC's one request message, as it was sent. */
    e2b__buffer outbox; /* A client stream's frame, and how much of it has gone. */
    size_t outbox_sent;
    /* While the body is being read: for a client stream to say what is wrong. */
    e2b_error *source_failure;
    e2b__reply reply;
    int64_t transferred; /* Bytes of a file, in this attempt. */

    /* What a descriptor has not taken yet. The reply is paused meanwhile. */
    e2b__buffer unwritten;
    int sink_fd;
    e2b__alarm alarm;

    e2b__timer timer;
    e2b__instant began;
    int64_t timeout_ms;
    int64_t idle_timeout_ms;
    e2b__instant deadline;
    e2b__instant last_activity;
    e2b__instant retry_at;
    int32_t retries;
    bool idle_until_reply_only;

    struct {
        uint64_t call;
        int32_t attempts;
        const char *url;
        const char *sandbox_id;
    } log;

    bool sends_json;
    bool source_paused;
    bool is_last_attempt;
    bool resume_wanted;
    bool transfer_ended;
    bool may_have_taken_effect;
    /* `error` is final, and the call completes on the loop's next turn. */
    bool is_ending;
    e2b_error error;
} e2b__exchange;

/* For a valid request. The body comes first, so that extra headers can replace its type. */
e2b_status e2b__exchange_build_headers(e2b__exchange *call, const void *request, e2b_error *error);
e2b_status e2b__exchange_build_body(e2b__exchange *call, const void *request, e2b_error *error);
/* Rewrites an RPC's body and content type in JSON. */
e2b_status e2b__exchange_switch_to_json(e2b__exchange *call, e2b_error *error);

/* Starts the clocks and the first attempt of a call that has been built. */
e2b_status e2b__exchange_launch(e2b__exchange *call, const e2b_call_options *options,
                                e2b_error *error);
/* Gives bytes to a sink's descriptor, and pauses the reply if it will not take them all. */
e2b_status e2b__exchange_write(e2b__exchange *call, int fd, e2b_bytes bytes, e2b_flow *flow,
                               e2b_error *error);
void e2b__exchange_destroy(e2b__exchange *call);

/* Copies what the log will need of the request. False if memory runs out. */
bool e2b__log_prepare(e2b__exchange *call);
void e2b__log(const e2b__exchange *call, e2b_log_kind kind);

/* Whether the attempt that ended with `error` may have been carried out. */
bool e2b__retry_outcome_unknown(const e2b__exchange *call, const e2b_error *error);
/* When to try again after `error`, or E2B__NEVER. */
e2b__instant e2b__retry_time(const e2b__exchange *call, const e2b_error *error);

#endif
