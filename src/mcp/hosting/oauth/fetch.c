#include "mcp/hosting/oauth/fetch.h"

#include "base/fail.h"
#include "call/operation.h"

#include <string.h>

enum {
    TIMEOUT_MS = 5000,
    LARGEST_DOCUMENT = 1 << 20
};

static mcp_fetch *fetch_of(e2b__transfer *transfer) {
    return E2B__CONTAINER_OF(transfer, mcp_fetch, transfer);
}

static e2b_flow on_header(e2b__transfer *transfer, const char *line, size_t size) {
    const char *status = size > 5 && memcmp(line, "HTTP/", 5) == 0 ? memchr(line, ' ', size) : NULL;
    if (status) {
        fetch_of(transfer)->is_success =
            line + size - status >= 4 && memcmp(status, " 200", 4) == 0;
    }
    return E2B_CONTINUE;
}

static e2b_flow on_data(e2b__transfer *transfer, const char *data, size_t size) {
    e2b__buffer *body = &fetch_of(transfer)->body;
    e2b__buffer_add(body, data, size);
    return body->failed || body->size > LARGEST_DOCUMENT ? E2B_ABORT : E2B_CONTINUE;
}

static e2b_status read_document(const mcp_fetch *fetch, const e2b_error *failure, cJSON **document,
                                e2b_error *error) {
    const char *url = e2b__buffer_text(&fetch->url);
    if (fetch->body.size > LARGEST_DOCUMENT) {
        return E2B__FAIL(error, E2B_ERROR_LIMIT, "%s is over %d bytes", url, LARGEST_DOCUMENT);
    }
    if (failure) {
        *error = *failure;
        return error->kind;
    }
    if (!fetch->is_success) {
        return E2B__FAIL(error, E2B_ERROR_NOT_FOUND, "%s did not answer with 200", url);
    }
    return e2b__error_in(url,
                         e2b__json_parse(e2b__buffer_text(&fetch->body), fetch->body.size,
                                         E2B__DEFAULT_JSON_DEPTH, document, error),
                         error);
}

static void on_done(e2b__transfer *transfer, const e2b_error *failure) {
    mcp_fetch *fetch = fetch_of(transfer);
    cJSON *document = NULL;
    e2b_error error = {0};
    read_document(fetch, failure, &document, &error);
    mcp_fetch_release(fetch);
    fetch->done(fetch, document, &error);
    cJSON_Delete(document);
}

static void on_deadline(e2b__timer *timer) {
    mcp_fetch *fetch = E2B__CONTAINER_OF(timer, mcp_fetch, deadline);
    e2b_error error;
    e2b__error_set(&error, E2B_ERROR_TIMEOUT, NULL, "%s did not answer in time", fetch->url.data);
    on_done(&fetch->transfer, &error);
}

void mcp_fetch_start(mcp_fetch *fetch, const char *url, mcp_fetch_done *done) {
    static const e2b__transfer_events events = {
        .header = on_header, .data = on_data, .done = on_done};
    *fetch = (mcp_fetch){.client = fetch->client, .deadline.fire = on_deadline, .done = done};
    e2b__buffer_add_text(&fetch->url, url);
    fetch->transfer = (e2b__transfer){.events = &events,
                                      .method = "GET",
                                      .url = fetch->url.data,
                                      .origin = fetch->url.data,
                                      .http1 = true,
                                      .resendable = true};
    e2b__timer_set(e2b__client_timers(fetch->client), &fetch->deadline,
                   e2b__after(e2b__now(), TIMEOUT_MS));
    e2b_error error;
    e2b_status status = fetch->url.failed ? E2B__FAIL_MEMORY(&error)
                                          : e2b__transport_start(&fetch->client->transport,
                                                                 &fetch->transfer, &error);
    if (status != E2B_OK) {
        on_done(&fetch->transfer, &error);
    }
}

void mcp_fetch_release(mcp_fetch *fetch) {
    e2b__transport_stop(&fetch->transfer);
    e2b__timer_set(e2b__client_timers(fetch->client), &fetch->deadline, E2B__NEVER);
    e2b__buffer_release(&fetch->url);
    e2b__buffer_release(&fetch->body);
}
