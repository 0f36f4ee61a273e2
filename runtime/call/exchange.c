/* The life of a call: its attempts, clocks and pauses, up to its one completion.
 *
 * Users' callbacks run inside libcurl's, where transfers cannot be stopped or resumed. So whatever
 * they ask for is only noted, and carried out by the call's timer on the loop's next turn. */
#include "call/exchange.h"

#include "base/fail.h"
#include "loop/descriptor.h"

#include <inttypes.h>

/* How long to wait for the HTTP reply's end after the closing frame, to keep the connection. */
enum {
    LINGER_MS = 1000
};

static e2b__exchange *call_of(e2b__transfer *transfer) {
    return E2B__CONTAINER_OF(transfer, e2b__exchange, transfer);
}

static int64_t silence_allowed_ms(const e2b__exchange *call) {
    return call->observer.patience_ms > 0 && call->reply.status == 0 ? call->observer.patience_ms
                                                                     : call->idle_timeout_ms;
}

static e2b__instant idle_deadline(const e2b__exchange *call) {
    if (call->reply.ended) {
        return e2b__after(call->last_activity, LINGER_MS);
    }
    bool is_our_silence = call->reply.paused || call->source_paused || call->retry_at != E2B__NEVER;
    if (is_our_silence || (call->idle_until_reply_only && e2b__reply_is_success(&call->reply))) {
        return E2B__NEVER;
    }
    return e2b__after(call->last_activity, silence_allowed_ms(call));
}

static e2b__instant earlier(e2b__instant left, e2b__instant right) {
    return left < right ? left : right;
}

static void schedule(e2b__exchange *call) {
    e2b__instant due = call->is_ending || call->resume_wanted || call->reply.stopped
                           ? e2b__now()
                           : earlier(earlier(call->deadline, call->retry_at), idle_deadline(call));
    e2b__timer_set(&call->base.client->loop.timers, &call->timer, due);
}

/* Notes a failure, with which the call completes on the loop's next turn. The first one counts. */
static void fail(e2b__exchange *call, const e2b_error *error) {
    if (!call->is_ending) {
        call->is_ending = true;
        call->error = *error;
        e2b__transport_withdraw(&call->transfer);
        schedule(call);
    }
}

static void cancel(e2b_call *base) {
    e2b_error error;
    e2b__call_explain_cancel(base, &error);
    fail((e2b__exchange *)base, &error);
}

static void ask_to_resume(e2b_call *base) {
    e2b__exchange *call = (e2b__exchange *)base;
    if (!call->is_ending) {
        call->resume_wanted = true;
        schedule(call);
    }
}

void e2b__exchange_destroy(e2b__exchange *call) {
    e2b__reply_reset(&call->reply);
    e2b__secrets_release(&call->secrets);
    e2b__buffer_release(&call->outbox);
    e2b__buffer_release(&call->unwritten);
    e2b_free(call);
}

static void describe_failure(e2b__exchange *call) {
    e2b_error *error = &call->error;
    error->http_status = call->reply.status;
    error->retry_after_ms = call->reply.retry_after_ms.value;
    e2b__error_set_effect(
        error, (call->operation->flags & E2B__OPERATION_HAS_EFFECT) &&
                   (call->may_have_taken_effect || e2b__retry_outcome_unknown(call, error)));
}

/* At once, with `call->error`. Not from inside libcurl. */
static void complete(e2b__exchange *call) {
    e2b__loop_clear_alarm(&call->base.client->loop, &call->alarm);
    e2b__transport_stop(&call->transfer);
    e2b__timer_set(&call->base.client->loop.timers, &call->timer, E2B__NEVER);
    e2b__call_delist(&call->base);
    call->is_ending = true; /* So that cancelling it from its own callback does nothing. */

    void *result = NULL;
    if (call->error.kind == E2B_OK) {
        result = call->reply.result;
        call->reply.result = NULL;
    } else {
        describe_failure(call);
    }
    call->base.has_had_effect = result ? call->operation->flags & E2B__OPERATION_HAS_EFFECT
                                       : call->error.may_have_taken_effect;
    e2b__log(call, E2B_LOG_OUTCOME);
    if (call->observer.done) {
        call->observer.done(call->observer.context, result, &call->error);
    } else if (call->done) {
        call->operation->notify(call->done, call->done_context, result, &call->error);
    } else {
        e2b_free(result);
    }
    e2b__exchange_destroy(call);
}

static void abandon(e2b_call *base) {
    cancel(base);
    complete((e2b__exchange *)base);
}

bool e2b__invoke_wind_down(e2b_call *base) {
    e2b__exchange *call = (e2b__exchange *)base;
    call->is_last_attempt = true;
    /* One that is ending well is being logged, and has its result. */
    return call->transfer.sent && (!call->is_ending || call->error.kind == E2B_OK);
}

static e2b_status begin_attempt(e2b__exchange *call, e2b_error *error) {
    call->retry_at = E2B__NEVER;
    call->transferred = 0;
    call->last_activity = e2b__now();
    E2B__TRY(e2b__transport_start(&call->base.client->transport, &call->transfer, error));
    schedule(call);
    return E2B_OK;
}

static void plan_retry(e2b__exchange *call, e2b__instant due) {
    call->may_have_taken_effect =
        call->may_have_taken_effect || e2b__retry_outcome_unknown(call, &call->error);
    call->retry_at = due;
    e2b__transport_stop(&call->transfer);
    e2b__loop_clear_alarm(&call->base.client->loop, &call->alarm);
    call->transfer.sent = call->transfer_ended = call->source_paused = false;
    e2b__log(call, E2B_LOG_RETRY);
    e2b__reply_reset(&call->reply);
    schedule(call);
}

static bool was_binary_refused(const e2b__exchange *call) {
    return call->reply.status == 415 && !call->sends_json && call->message.data;
}

/* Sets `call->error` from the transfer and its reply. A refusal counts even if it was cut off. */
static e2b_status judge_attempt(e2b__exchange *call) {
    e2b__reply *reply = &call->reply;
    bool reply_decides = reply->stopped || reply->ended || reply->status >= 300;
    if (call->error.kind == E2B_OK || reply_decides) {
        e2b_error finishing = {0};
        e2b__reply_finish(reply, &finishing);
        call->error = call->is_ending ? call->error : finishing;
    } else if (call->error.kind == E2B_ERROR_NETWORK && reply->status != 0) {
        call->error.kind = E2B_ERROR_INCOMPLETE;
        e2b__error_prefix(&call->error, "the reply was cut off");
    }
    return call->error.kind;
}

static void conclude_attempt(e2b__exchange *call) {
    if (judge_attempt(call) == E2B_OK) {
        call->base.client->binary_works = call->base.client->binary_works || !call->sends_json;
    } else if (was_binary_refused(call)) {
        call->base.client->settings.json_rpc = true;
        call->base.client->options.rpc_codec = "json";
        if (e2b__exchange_switch_to_json(call, &call->error) == E2B_OK) {
            plan_retry(call, e2b__now());
            return;
        }
    } else if (!call->is_ending && !call->is_last_attempt) {
        e2b__instant due = e2b__retry_time(call, &call->error);
        if (due != E2B__NEVER && e2b__body_rewind(&call->transfer.body)) {
            call->retries++;
            plan_retry(call, due);
            return;
        }
    }
    complete(call);
}

static void on_done(e2b__transfer *transfer, const e2b_error *error) {
    e2b__exchange *call = call_of(transfer);
    if (call->is_ending) {
        complete(call);
        return;
    }
    call->error = error ? *error : (e2b_error){0};
    call->transfer_ended = true;
    if (!call->reply.paused) {
        conclude_attempt(call);
    }
}

static void report_progress(e2b__exchange *call, size_t size, int64_t total) {
    const e2b_call_options *options = call->request;
    call->transferred += (int64_t)size;
    if (options->on_progress && size > 0) {
        options->on_progress(options->progress_context, call->transferred, total);
    }
}

/* Ends each of libcurl's callbacks. */
static e2b_flow after_activity(e2b__exchange *call, e2b_status status, const e2b_error *error) {
    call->last_activity = e2b__now();
    bool is_callers_pause = (call->reply.paused || call->source_paused) && !call->alarm.node.next;
    if (status != E2B_OK) {
        fail(call, error);
    } else if (call->observer.is_blocking && is_callers_pause) {
        e2b_error misuse;
        e2b__error_set(&misuse, E2B_ERROR_MISUSE, NULL, "a blocking call cannot pause");
        fail(call, &misuse);
    } else if (call->reply.ended) {
        schedule(call);
    }
    return call->is_ending || call->reply.stopped ? E2B_ABORT : E2B_CONTINUE;
}

static void on_begin(e2b__transfer *transfer) {
    e2b__exchange *call = call_of(transfer);
    call->log.attempts++;
    e2b__log(call, E2B_LOG_REQUEST);
}

static e2b_flow on_header(e2b__transfer *transfer, const char *line, size_t size) {
    e2b__exchange *call = call_of(transfer);
    e2b_error error;
    return after_activity(call, e2b__reply_header(&call->reply, line, size, &error), &error);
}

static e2b_flow on_data(e2b__transfer *transfer, const char *data, size_t size) {
    e2b__exchange *call = call_of(transfer);
    if (call->is_ending || call->reply.paused) {
        return call->is_ending ? E2B_ABORT : E2B_PAUSE;
    }
    e2b_error error;
    e2b_status status = e2b__reply_feed(&call->reply, data, size, &error);
    if (status == E2B_OK && call->operation->receives.format == E2B__FORMAT_BYTES &&
        e2b__reply_is_success(&call->reply)) {
        report_progress(call, size, e2b__transfer_reply_size(transfer));
    }
    return after_activity(call, status, &error);
}

static e2b_status read_body(e2b__exchange *call, char *buffer, size_t capacity, size_t *size,
                            e2b_error *error) {
    e2b__body *body = &call->transfer.body;
    e2b_error failure;
    failure.kind = E2B_OK;
    call->source_failure = &failure;
    e2b_status status = e2b__body_read(body, buffer, capacity, size, &call->source_paused, error);
    call->source_failure = NULL;
    if (failure.kind != E2B_OK) {
        *error = failure;
        return failure.kind;
    }
    if (status == E2B_OK && call->source_paused && e2b__body_descriptor(body) >= 0) {
        return e2b__loop_set_alarm(&call->base.client->loop, &call->alarm,
                                   e2b__body_descriptor(body), E2B__READABLE, error);
    }
    return status;
}

static e2b_flow on_read(e2b__transfer *transfer, char *buffer, size_t capacity, size_t *size) {
    e2b__exchange *call = call_of(transfer);
    if (call->is_ending || call->source_paused) {
        return call->is_ending ? E2B_ABORT : E2B_PAUSE;
    }
    e2b_error error;
    int64_t before = transfer->body.position;
    e2b_status status = read_body(call, buffer, capacity, size, &error);
    if (status == E2B_OK && call->operation->sends.format == E2B__FORMAT_BYTES) {
        report_progress(call, (size_t)(transfer->body.position - before), transfer->body_size);
    }
    e2b_flow flow = after_activity(call, status, &error);
    return flow == E2B_CONTINUE && *size == 0 && call->source_paused ? E2B_PAUSE : flow;
}

e2b_status e2b__exchange_write(e2b__exchange *call, int fd, e2b_bytes bytes, e2b_flow *flow,
                               e2b_error *error) {
    E2B__TRY(e2b__descriptor_write(fd, &bytes, error));
    if (bytes.size == 0) {
        return E2B_OK;
    }
    *flow = E2B_PAUSE;
    call->sink_fd = fd;
    e2b__buffer_add(&call->unwritten, bytes.data, bytes.size);
    return call->unwritten.failed ? E2B__FAIL_MEMORY(error)
                                  : e2b__loop_set_alarm(&call->base.client->loop, &call->alarm, fd,
                                                        E2B__WRITABLE, error);
}

static e2b_status resume_reply(e2b__exchange *call, e2b_error *error) {
    e2b__buffer waiting = call->unwritten;
    e2b_flow flow = E2B_CONTINUE;
    call->unwritten = (e2b__buffer){0};
    e2b_status status =
        waiting.size == 0
            ? E2B_OK
            : e2b__exchange_write(call, call->sink_fd, (e2b_bytes){waiting.data, waiting.size},
                                  &flow, error);
    e2b__buffer_release(&waiting);
    return status == E2B_OK && flow != E2B_PAUSE ? e2b__reply_resume(&call->reply, error) : status;
}

static void on_alarm(e2b__alarm *alarm) {
    ask_to_resume(&E2B__CONTAINER_OF(alarm, e2b__exchange, alarm)->base);
}

static void resume(e2b__exchange *call) {
    e2b_error error;
    call->resume_wanted = call->source_paused = false;
    e2b__loop_clear_alarm(&call->base.client->loop, &call->alarm);
    if (after_activity(call, resume_reply(call, &error), &error) == E2B_CONTINUE &&
        !call->reply.paused && e2b__transport_resume(&call->transfer, &error) != E2B_OK &&
        !call->reply.stopped) {
        fail(call, &error);
    }
}

static void check_clocks(e2b__exchange *call) {
    e2b__instant now = e2b__now();
    e2b_error error = {0};
    if (now >= call->deadline) {
        e2b__error_set(&error, E2B_ERROR_TIMEOUT, NULL,
                       "%s did not finish replying within %" PRId64 " ms", call->transfer.origin,
                       call->timeout_ms);
    } else if (now >= call->retry_at) {
        begin_attempt(call, &error);
    } else if (now >= idle_deadline(call)) {
        e2b__error_set(&error, E2B_ERROR_STALLED, NULL, "%s was silent for %" PRId64 " ms",
                       call->transfer.origin, silence_allowed_ms(call));
    }
    if (error.kind != E2B_OK) {
        fail(call, &error);
    }
    schedule(call);
}

static void on_timer(e2b__timer *timer) {
    e2b__exchange *call = E2B__CONTAINER_OF(timer, e2b__exchange, timer);
    if (call->resume_wanted && !call->is_ending) {
        resume(call);
    }
    const e2b__reply *reply = &call->reply;
    if (call->is_ending) {
        complete(call);
    } else if (reply->stopped || (call->transfer_ended && !reply->paused) ||
               (reply->ended && e2b__now() >= earlier(call->deadline, idle_deadline(call)))) {
        conclude_attempt(call);
    } else {
        check_clocks(call);
    }
}

static void set_clocks(e2b__exchange *call, const e2b_call_options *options) {
    const e2b__operation *operation = call->operation;
    int64_t usual = call->base.client->settings.timeout_ms;
    bool streams = e2b__is_stream(&operation->sends) || e2b__is_stream(&operation->receives);
    bool is_open_ended = streams || call->transfer.is_bulk;
    call->timeout_ms = options->timeout_ms ? options->timeout_ms
                       : is_open_ended     ? E2B_NO_TIMEOUT
                                           : usual;
    call->idle_timeout_ms = options->idle_timeout_ms ? options->idle_timeout_ms
                            : is_open_ended          ? usual
                                                     : E2B_NO_TIMEOUT;
    call->idle_until_reply_only = streams && !options->idle_timeout_ms;
    call->began = e2b__now();
    call->deadline = e2b__after(call->began, call->timeout_ms);
}

e2b_status e2b__exchange_launch(e2b__exchange *call, const e2b_call_options *options,
                                e2b_error *error) {
    static const e2b__transfer_events events = {on_begin, on_header, on_data, on_read, on_done};
    static const e2b__call_methods methods = {cancel, ask_to_resume, abandon};
    if (options->timeout_ms < E2B_NO_TIMEOUT || options->idle_timeout_ms < E2B_NO_TIMEOUT) {
        return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT,
                         "a timeout must be positive, 0 or E2B_NO_TIMEOUT");
    }
    call->transfer.events = &events;
    call->timer.fire = on_timer;
    call->alarm.fire = on_alarm;
    set_clocks(call, options);
    E2B__TRY(begin_attempt(call, error));
    call->base.methods = &methods;
    e2b__call_enlist(&call->base);
    return E2B_OK;
}
