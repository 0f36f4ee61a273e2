/* The life of a call: its attempts, clocks and pauses, up to its one completion.
 *
 * Users' callbacks run inside libcurl's, where transfers cannot be stopped or resumed. So whatever
 * they ask for is only noted, and carried out by the call's timer on the loop's next turn. */
#include "call/exchange.h"

#include "base/fail.h"

#include <inttypes.h>

/* How long to wait for the HTTP reply's end after the closing frame, to keep the connection. */
enum {
    LINGER_MS = 1000
};

static e2b__exchange *call_of(e2b__transfer *transfer) {
    return E2B__CONTAINER_OF(transfer, e2b__exchange, transfer);
}

static e2b__instant idle_deadline(const e2b__exchange *call) {
    if (call->reply.ended) {
        return e2b__after(call->last_activity, LINGER_MS);
    }
    bool is_our_silence = call->reply.paused || call->source_paused || call->retry_at != E2B__NEVER;
    if (is_our_silence || (call->idle_until_reply_only && e2b__reply_is_success(&call->reply))) {
        return E2B__NEVER;
    }
    return e2b__after(call->last_activity, call->idle_timeout_ms);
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

void e2b__exchange_fail(e2b__exchange *call, const e2b_error *error) {
    if (!call->is_ending) {
        call->is_ending = true;
        call->error = *error;
        e2b__transport_withdraw(&call->transfer);
        schedule(call);
    }
}

static void cancel(e2b_call *base) {
    e2b_error error;
    e2b__error_set(&error, E2B_ERROR_CANCELLED, NULL, "the call was cancelled");
    e2b__exchange_fail((e2b__exchange *)base, &error);
}

static void ask_to_resume(e2b_call *base) {
    e2b__exchange *call = (e2b__exchange *)base;
    if (!call->is_ending) {
        call->resume_wanted = true;
        schedule(call);
    }
}

static void abandon(e2b_call *base) {
    cancel(base);
    e2b__exchange_complete((e2b__exchange *)base);
}

void e2b__exchange_destroy(e2b__exchange *call) {
    e2b__reply_reset(&call->reply);
    e2b__secrets_release(&call->secrets);
    e2b__buffer_release(&call->outbox);
    e2b_free(call);
}

static void describe_failure(e2b__exchange *call) {
    e2b_error *error = &call->error;
    error->http_status = call->reply.status;
    error->retry_after_ms = call->reply.retry_after_ms.value;
    error->may_have_taken_effect =
        (call->operation->flags & E2B__OPERATION_HAS_EFFECT) &&
        (call->may_have_taken_effect || e2b__retry_outcome_unknown(call, error));
    if (error->may_have_taken_effect) {
        e2b__error_append(error, "; the request may have taken effect");
    }
}

void e2b__exchange_complete(e2b__exchange *call) {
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
    if (call->observer.done) {
        call->observer.done(call->observer.context, result, &call->error);
    } else if (call->done) {
        call->operation->notify(call->done, call->done_context, result, &call->error);
    } else {
        e2b_free(result);
    }
    e2b__exchange_destroy(call);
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
    e2b__transport_stop(&call->transfer);
    e2b__reply_reset(&call->reply);
    call->transfer.sent = call->transfer_ended = call->source_paused = false;
    call->retry_at = due;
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
    } else if (!call->is_ending) {
        e2b__instant due = e2b__retry_time(call, &call->error);
        if (due != E2B__NEVER && e2b__body_rewind(&call->transfer.body)) {
            call->retries++;
            plan_retry(call, due);
            return;
        }
    }
    e2b__exchange_complete(call);
}

static void on_done(e2b__transfer *transfer, const e2b_error *error) {
    e2b__exchange *call = call_of(transfer);
    if (call->is_ending) {
        e2b__exchange_complete(call);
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
    if (status != E2B_OK) {
        e2b__exchange_fail(call, error);
    } else if (call->observer.is_blocking && (call->reply.paused || call->source_paused)) {
        e2b_error misuse;
        e2b__error_set(&misuse, E2B_ERROR_MISUSE, NULL, "a blocking call cannot pause");
        e2b__exchange_fail(call, &misuse);
    } else if (call->reply.ended) {
        schedule(call);
    }
    return call->is_ending || call->reply.stopped ? E2B_ABORT : E2B_CONTINUE;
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

static e2b_flow on_read(e2b__transfer *transfer, char *buffer, size_t capacity, size_t *size) {
    e2b__exchange *call = call_of(transfer);
    if (call->is_ending || call->source_paused) {
        return call->is_ending ? E2B_ABORT : E2B_PAUSE;
    }
    e2b_error error;
    e2b_status status =
        e2b__body_read(&transfer->body, buffer, capacity, size, &call->source_paused, &error);
    if (status == E2B_OK && call->operation->sends.format == E2B__FORMAT_BYTES) {
        report_progress(call, *size, transfer->body_size);
    }
    e2b_flow flow = after_activity(call, status, &error);
    return flow == E2B_CONTINUE && *size == 0 && call->source_paused ? E2B_PAUSE : flow;
}

static void resume(e2b__exchange *call) {
    e2b_error error;
    call->resume_wanted = call->source_paused = false;
    if (after_activity(call, e2b__reply_resume(&call->reply, &error), &error) == E2B_CONTINUE &&
        !call->reply.paused && e2b__transport_resume(&call->transfer, &error) != E2B_OK &&
        !call->reply.stopped) {
        e2b__exchange_fail(call, &error);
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
                       call->transfer.origin, call->idle_timeout_ms);
    }
    if (error.kind != E2B_OK) {
        e2b__exchange_fail(call, &error);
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
        e2b__exchange_complete(call);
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
    call->deadline = e2b__after(e2b__now(), call->timeout_ms);
}

e2b_status e2b__exchange_launch(e2b__exchange *call, const e2b_call_options *options,
                                e2b_error *error) {
    static const e2b__transfer_events events = {on_header, on_data, on_read, on_done};
    static const e2b__call_methods methods = {cancel, ask_to_resume, abandon};
    if (options->timeout_ms < E2B_NO_TIMEOUT || options->idle_timeout_ms < E2B_NO_TIMEOUT) {
        return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT,
                         "a timeout must be positive, 0 or E2B_NO_TIMEOUT");
    }
    call->transfer.events = &events;
    call->timer.fire = on_timer;
    set_clocks(call, options);
    E2B__TRY(begin_attempt(call, error));
    call->base.methods = &methods;
    e2b__call_enlist(&call->base);
    return E2B_OK;
}
