#include "sdk/sandbox/stream.h"

enum {
    DEFAULT_KEEPALIVE_SECONDS = 20,
    /* Two keepalives, and half of one for the way. */
    SILENT_MS_PER_KEEPALIVE_SECOND = 2500,
    MOST_DROPS_IN_A_ROW = 5,
    FIRST_WAIT_MS = 25
};

typedef struct recovery {
    e2b__task task;
    int64_t wait_ms;
} recovery;

e2b_status e2b__stream_init(e2b__stream *stream, int32_t keepalive_seconds, int64_t timeout_ms,
                            e2b_error *error) {
    if (keepalive_seconds < 0 || timeout_ms < E2B_NO_TIMEOUT) {
        return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT,
                         "timeout_ms and keepalive_seconds must not be negative");
    }
    *stream = (e2b__stream){
        .keepalive_seconds = keepalive_seconds > 0 ? keepalive_seconds : DEFAULT_KEEPALIVE_SECONDS,
        .deadline = timeout_ms > 0 ? e2b__after(e2b__now(), timeout_ms) : E2B__NEVER,
    };
    return E2B_OK;
}

e2b_call_options e2b__stream_options(const e2b__stream *stream) {
    return (e2b_call_options){
        .timeout_ms = e2b__ms_until(stream->deadline),
        .idle_timeout_ms = (int64_t)stream->keepalive_seconds * SILENT_MS_PER_KEEPALIVE_SECOND,
    };
}

static int64_t within(int64_t value, int64_t lowest, int64_t highest) {
    return value < lowest ? lowest : value > highest ? highest : value;
}

int32_t e2b__script_keepalive(const e2b_client *client, int64_t wait_ms) {
    int64_t timeout_ms = e2b_client_get_options(client)->timeout_ms;
    int64_t longest = timeout_ms > 0 ? within(timeout_ms / SILENT_MS_PER_KEEPALIVE_SECOND, 1,
                                              DEFAULT_KEEPALIVE_SECONDS)
                                     : DEFAULT_KEEPALIVE_SECONDS;
    /* However short the wait, a sandbox may need a few seconds to wake. */
    int64_t wanted =
        wait_ms > 0 ? within(wait_ms / SILENT_MS_PER_KEEPALIVE_SECOND, 2, INT32_MAX) : longest;
    return (int32_t)(wanted < longest ? wanted : longest);
}

e2b_status e2b__stream_open(e2b__task *task, const e2b__operation *operation, const void *request) {
    const e2b_call_options *options = request;
    int64_t timeout_ms = e2b_client_get_options(task->call.client)->timeout_ms;
    bool is_sooner = timeout_ms > 0 && timeout_ms < options->idle_timeout_ms;
    return e2b__task_call_stream(task, operation, request, is_sooner ? timeout_ms : 0);
}

bool e2b__stream_is_overdue(const e2b__stream *stream) {
    return e2b__now() >= stream->deadline;
}

bool e2b__stream_should_rejoin(e2b__stream *stream, const e2b__task *task) {
    e2b_status kind = task->error.kind;
    bool dropped = kind == E2B_ERROR_INCOMPLETE || kind == E2B_ERROR_NETWORK ||
                   kind == E2B_ERROR_UNAVAILABLE || kind == E2B_ERROR_PORT_CLOSED;
    return dropped && ++stream->drops <= MOST_DROPS_IN_A_ROW;
}

static e2b_status recovery_step(e2b__task *task) {
    const e2b_sandboxes_get_result *reply = task->reply;
    E2B__BEGIN(task);
    E2B__AWAIT(task, e2b__task_sleep(task, ((recovery *)task)->wait_ms));
    E2B__ATTEMPT(task, e2b__await_info(task, task->sandbox->access.id));
    /* If the API cannot tell us, envd will. */
    if (task->error.kind == E2B_ERROR_NOT_FOUND ||
        (reply && reply->body.state == E2B_API_SANDBOX_STATE_PAUSED)) {
        return E2B__FAIL(&task->error, E2B_ERROR_SANDBOX_NOT_RUNNING, "the sandbox %s",
                         reply ? "was paused" : "is gone");
    }
    E2B__END(task);
}

e2b_status e2b__stream_recover(const e2b__stream *stream, e2b__task *task) {
    recovery *self;
    E2B__TRY(e2b__task_new_in(&self, sizeof *self, task->sandbox, e2b__child(task), &task->error));
    self->wait_ms = (int64_t)FIRST_WAIT_MS << stream->drops;
    return e2b__task_start(&self->task, recovery_step, &task->error);
}
