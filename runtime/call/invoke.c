/* Starting a call, in each of the ways that there are. */
#include "call/exchange.h"

#include "base/fail.h"
#include "call/url.h"
#include "codec/validate.h"

#include <string.h>

/* Who hears of a call's end: a typed callback, or else an observer. */
typedef struct listener {
    e2b__observer observer;
    e2b__any_callback done;
    void *context;
} listener;

static const e2b_sink *sink_of(const e2b__exchange *call) {
    const e2b_sink *sink =
        (const void *)((const char *)call->request + call->operation->sink_offset);
    bool is_used =
        call->operation->sink_offset > 0 && (sink->write || sink->fd.present || sink->fd.value);
    return is_used ? sink : NULL;
}

static e2b_status consume(void *context, const void *item, e2b_flow *flow, e2b_error *error) {
    e2b__exchange *call = context;
    const e2b_sink *sink = sink_of(call);
    const e2b_bytes *bytes = item;
    if (!sink) {
        *flow = call->observer.event ? call->observer.event(call->observer.context, item)
                                     : call->operation->deliver(call->request, item);
    } else if (sink->write) {
        *flow = sink->write(sink->context, bytes->data, bytes->size);
    } else {
        E2B__TRY(e2b__exchange_write(call, sink->fd.value, *bytes, flow, error));
    }
    /* No more events after a cancellation, even from the bytes that are here already. */
    *flow = call->is_ending ? E2B_ABORT : *flow;
    return E2B_OK;
}

static e2b_status set_address(e2b__exchange *call, e2b_error *error) {
    e2b__transfer *transfer = &call->transfer;
    e2b__buffer url = {0};
    e2b_status status =
        e2b__url_write(&url, &call->base.client->settings, call->operation, call->request, error);
    transfer->url = e2b__arena_take(call->arena, &url);
    E2B__TRY(status);
    transfer->origin = transfer->url ? e2b__arena_copy(call->arena, transfer->url,
                                                       e2b__url_origin_size(transfer->url))
                                     : NULL;
    return transfer->origin ? E2B_OK : E2B__FAIL_MEMORY(error);
}

static void plan_exchange(e2b__exchange *call, const e2b_call_options *options) {
    const e2b__operation *operation = call->operation;
    const e2b__settings *settings = &call->base.client->settings;
    call->transfer = (e2b__transfer){
        .method = operation->method,
        .headers.arena = call->arena,
        .http1 = settings->http1 || options->http1 || operation->host->http1,
        .resendable = operation->flags & E2B__OPERATION_RESENDABLE,
        .is_bulk = operation->sends.format == E2B__FORMAT_BYTES ||
                   operation->receives.format == E2B__FORMAT_BYTES,
    };
    call->reply.plan = (e2b__reply_plan){
        .operation = operation,
        .max_size = options->max_reply_size ? options->max_reply_size : settings->max_reply_size,
        .max_depth = settings->max_json_depth,
        .secrets = &call->secrets,
        .consume = e2b__is_stream(&operation->receives) || sink_of(call) ? consume : NULL,
        .context = call,
    };
}

static e2b_status prepare(e2b__exchange *call, const void *given, e2b_error *error) {
    const e2b__schema *schema = call->operation->request;
    void *request = e2b__arena_array(call->arena, 1, schema->size);
    if (!request) {
        return E2B__FAIL_MEMORY(error);
    }
    call->request = given ? memcpy(request, given, schema->size) : request;
    plan_exchange(call, request);
    E2B__TRY(e2b__validate(schema, request, call->base.client->settings.max_json_depth,
                           &call->secrets, error));
    E2B__TRY(set_address(call, error));
    E2B__TRY(e2b__exchange_build_body(call, request, error));
    E2B__TRY(e2b__exchange_build_headers(call, request, error));
    E2B__TRY(e2b__log_prepare(call) ? E2B_OK : E2B__FAIL_MEMORY(error));
    return e2b__exchange_launch(call, request, error);
}

static e2b_status start(e2b_client *client, const e2b__operation *operation, const void *request,
                        listener who, e2b_call **handle, e2b_error *error) {
    if (handle) {
        *handle = NULL;
    }
    E2B__TRY(e2b__client_admit(client, who.observer.role, false, error));
    e2b__exchange *call = e2b__owner_new(sizeof *call);
    if (!call) {
        return E2B__FAIL_MEMORY(error);
    }
    call->base.client = client;
    call->base.role = who.observer.role;
    call->operation = operation;
    call->arena = e2b__owner_arena(call);
    call->observer = who.observer;
    call->done = who.done;
    call->done_context = who.context;
    e2b_status status = prepare(call, request, error);
    if (status != E2B_OK) {
        e2b__exchange_destroy(call);
        return status;
    }
    if (handle) {
        *handle = &call->base;
    }
    return e2b__succeed(error);
}

e2b_status e2b__invoke_async(e2b_client *client, const e2b__operation *operation,
                             const void *request, e2b__any_callback done, void *context,
                             e2b_call **call, e2b_error *error) {
    return start(client, operation, request, (listener){.done = done, .context = context}, call,
                 error);
}

e2b_status e2b__invoke_observed(e2b_client *client, const e2b__operation *operation,
                                const void *request, const e2b__observer *observer, e2b_call **call,
                                e2b_error *error) {
    return start(client, operation, request, (listener){.observer = *observer}, call, error);
}

e2b_status e2b__invoke(e2b_client *client, const e2b__operation *operation, const void *request,
                       void *result, e2b_error *error) {
    e2b__outcome outcome = e2b__outcome_for(result, error);
    e2b__observer observer = {.done = e2b__outcome_note, .context = &outcome, .is_blocking = true};
    e2b_call *call;
    E2B__TRY(e2b__client_admit(client, E2B__ROLE_CALLERS, true, error));
    E2B__TRY(e2b__invoke_observed(client, operation, request, &observer, &call, error));
    e2b__call_wait(call, &outcome.is_known);
    return outcome.status;
}
