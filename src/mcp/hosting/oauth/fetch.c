#include "mcp/hosting/oauth/fetch.h"

#include "base/fail.h"
#include "call/operation.h"
#include "common/request_log.h"

enum {
    TIMEOUT_MS = 5000,
    LARGEST_DOCUMENT = 1 << 20,
    HTTP_OK = 200
};

/* An identity provider is no part of E2B's interface, so its one operation is described here. */
typedef struct document_request {
    e2b_call_options options;
    const char *url;
} document_request;

typedef struct document_result {
    int32_t status;
    e2b_bytes body;
} document_result;

static const e2b__operation get_document = {
    .id = "provider.get",
    .method = "GET",
    .host = &(const e2b__host){.kind = E2B__HOST_FOREIGN, .http1 = true},
    .flags = E2B__OPERATION_RESENDABLE,
    .request = &(const e2b__schema){.kind = E2B__KIND_OBJECT, .size = sizeof(document_request)},
    .result = &(const e2b__schema){.kind = E2B__KIND_OBJECT,
                                   .is_result = true,
                                   .size = sizeof(document_result)},
    .access_offset = offsetof(document_request, url),
    .receives = {.format = E2B__FORMAT_BYTES, .offset = offsetof(document_result, body)},
};

static e2b_status read_document(const char *url, const document_result *result, cJSON **document,
                                e2b_error *error) {
    if (error->kind == E2B_ERROR_LIMIT) {
        return E2B__FAIL(error, E2B_ERROR_LIMIT, "%s is over %d bytes", url, LARGEST_DOCUMENT);
    }
    if (result ? result->status != HTTP_OK : error->http_status >= 300) {
        return E2B__FAIL(error, E2B_ERROR_NOT_FOUND, "%s did not answer with 200", url);
    }
    return e2b__error_in(url,
                         result ? e2b__json_parse(result->body.data, result->body.size,
                                                  E2B__DEFAULT_JSON_DEPTH, document, error)
                                : error->kind,
                         error);
}

static void on_done(void *context, void *result, const e2b_error *outcome) {
    mcp_fetch *fetch = context;
    cJSON *document = NULL;
    e2b_error error = *outcome;
    read_document(e2b__buffer_text(&fetch->url), result, &document, &error);
    e2b_free(result);
    e2b__buffer_release(&fetch->url);
    if (fetch->done) {
        fetch->done(fetch, document, &error);
    }
    cJSON_Delete(document);
}

void mcp_fetch_start(mcp_fetch *fetch, const char *url, mcp_fetch_done *done) {
    document_request request = {{.timeout_ms = TIMEOUT_MS, .max_reply_size = LARGEST_DOCUMENT},
                                url};
    e2b_error error;
    fetch->done = done;
    e2b__buffer_add_text(&fetch->url, url);
    if (e2b__invoke_observed(fetch->client, &get_document, &request,
                             &(e2b__observer){.done = on_done, .context = fetch}, NULL,
                             &error) != E2B_OK) {
        on_done(fetch, NULL, &error);
    }
}

e2b_status mcp_fetch_open(mcp_fetch *fetch, event_loop *loop, e2b_error *error) {
    /* The provider decides when to look again. */
    e2b_client_options options = {.max_retries = E2B_SOME(0)};
    request_log_set_up(&options, "e2b-mcp: identity provider");
    E2B__TRY(e2b_client_new(&options, &fetch->client, error));
    return driver_start(loop, fetch->client, &fetch->driver, error);
}

void mcp_fetch_close(mcp_fetch *fetch) {
    fetch->done = NULL;
    driver_stop(fetch->driver);
    fetch->driver = NULL;
    e2b_client_free(fetch->client);
    fetch->client = NULL;
}
