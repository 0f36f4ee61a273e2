/* Telling a client's `on_log` of each request, retry and outcome. */
#include "call/exchange.h"

#include <inttypes.h>
#include <string.h>

static void write_text(e2b__buffer *out, const e2b_log_event *event) {
    e2b__buffer_format(out, "#%" PRIu64 " %s", event->call, event->operation);
    if (event->kind == E2B_LOG_REQUEST) {
        e2b__buffer_format(out, " attempt %" PRId32 ": %s %s%s%s", event->attempt, event->method,
                           event->url, event->sandbox_id ? " in " : "",
                           event->sandbox_id ? event->sandbox_id : "");
    } else if (event->kind == E2B_LOG_RETRY) {
        e2b__buffer_format(out, " retry in %" PRId64 " ms: %s", event->retry_in_ms,
                           event->error->message);
    } else if (event->error) {
        e2b__buffer_format(out, " %s after %" PRId64 " ms: %s", e2b_status_name(event->error->kind),
                           event->elapsed_ms, event->error->message);
    } else {
        e2b__buffer_format(out, " ok after %" PRId64 " ms (HTTP %" PRId32 ")", event->elapsed_ms,
                           event->http_status);
    }
}

bool e2b__log_prepare(e2b__exchange *call) {
    e2b_client *client = call->base.client;
    call->log.call = ++client->exchanges_begun;
    if (!client->settings.on_log) {
        return true;
    }
    const e2b__operation *operation = call->operation;
    const char *url = call->transfer.url;
    /* A query may hold a signature, and someone else's URL may hold a credential anywhere. */
    call->log.url = operation->host->kind == E2B__HOST_FOREIGN
                        ? call->transfer.origin
                        : e2b__arena_copy(call->arena, url, strcspn(url, "?"));
    if (operation->host->kind != E2B__HOST_SANDBOX) {
        return call->log.url;
    }
    const e2b_sandbox_access *sandbox =
        (const void *)((const char *)call->request + operation->access_offset);
    call->log.sandbox_id = e2b__arena_text(call->arena, sandbox->id);
    return call->log.url && call->log.sandbox_id;
}

void e2b__log(const e2b__exchange *call, e2b_log_kind kind) {
    const e2b__settings *settings = &call->base.client->settings;
    if (!settings->on_log) {
        return;
    }
    const int64_t nanoseconds_per_ms = 1000000;
    e2b_log_event event = {
        .kind = kind,
        .call = call->log.call,
        .operation = call->operation->id,
        .method = call->operation->method,
        .url = call->log.url,
        .sandbox_id = call->log.sandbox_id,
        .attempt = call->log.attempts,
        .http_status = call->reply.status,
        .elapsed_ms = (e2b__now() - call->began) / nanoseconds_per_ms,
        .retry_in_ms = kind == E2B_LOG_RETRY ? e2b__ms_until(call->retry_at) : 0,
        .error = kind != E2B_LOG_REQUEST && call->error.kind != E2B_OK ? &call->error : NULL,
    };
    e2b__buffer text = {0};
    write_text(&text, &event);
    event.text = text.failed ? event.operation : text.data;
    settings->on_log(settings->log_context, &event);
    e2b__buffer_release(&text);
}
