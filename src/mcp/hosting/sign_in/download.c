#include "mcp/hosting/sign_in/download.h"

#include "common/system/sockets.h"
#include "http/option.h"
#include "http/trust.h"
#include "mcp/hosting/sign_in/public_address.h"

#include <curl/curl.h>

#include <stdlib.h>

enum {
    TIMEOUT_MS = 5000,
    LARGEST_BODY = 64 << 10
};

typedef struct transfer {
    const mcp_download *wanted;
    e2b__buffer body;
    bool was_barred;
} transfer;

static size_t on_data(char *data, size_t unit, size_t count, void *context) {
    e2b__buffer *body = &((transfer *)context)->body;
    e2b__buffer_add(body, data, unit * count);
    return body->failed || body->size > LARGEST_BODY ? 0 : unit * count;
}

/* The address is judged as it is connected to, so a name cannot change in between. */
static curl_socket_t on_open_socket(void *context, curlsocktype purpose,
                                    struct curl_sockaddr *address) {
    (void)purpose;
    transfer *self = context;
    if (self->wanted->is_public_only && !mcp_is_public_address(&address->addr)) {
        self->was_barred = true;
        return CURL_SOCKET_BAD;
    }
    return socket_open(address->family, address->socktype, address->protocol);
}

static CURLcode perform(CURL *easy, transfer *self) {
    const mcp_download *wanted = self->wanted;
    const char *authorities = getenv("SSL_CERT_FILE");
    E2B__TRY_SET(easy, CURLOPT_URL, wanted->url);
    E2B__TRY_SET(easy, CURLOPT_NOSIGNAL, 1L);
    E2B__TRY_SET(easy, CURLOPT_TIMEOUT_MS, (long)TIMEOUT_MS);
    E2B__TRY_SET(easy, CURLOPT_USERAGENT, "e2b-mcp/" E2B_VERSION);
    E2B__TRY_SET(easy, CURLOPT_WRITEFUNCTION, on_data);
    E2B__TRY_SET(easy, CURLOPT_WRITEDATA, self);
    E2B__TRY_SET(easy, CURLOPT_OPENSOCKETFUNCTION, on_open_socket);
    E2B__TRY_SET(easy, CURLOPT_OPENSOCKETDATA, self);
    E2B__TRY_SET(easy, CURLOPT_PROXY, wanted->is_public_only ? "" : NULL);
    E2B__TRY_SET(easy, CURLOPT_USERNAME, wanted->user);
    E2B__TRY_SET(easy, CURLOPT_PASSWORD, wanted->password);
    if (authorities && *authorities) {
        E2B__TRY_SET(easy, CURLOPT_CAINFO, authorities);
    } else {
        (void)e2b__trust(easy, NULL, NULL);
    }
    if (wanted->form) {
        E2B__TRY_SET(easy, CURLOPT_POSTFIELDS, wanted->form);
    }
    return curl_easy_perform(easy);
}

static e2b_status run(mcp_offload *work, e2b_error *error) {
    mcp_download *self = (mcp_download *)work;
    transfer progress = {.wanted = self};
    CURL *easy = curl_easy_init();
    CURLcode code = easy ? perform(easy, &progress) : CURLE_OUT_OF_MEMORY;
    if (code == CURLE_OK) {
        code = curl_easy_getinfo(easy, CURLINFO_RESPONSE_CODE, &self->status);
    }
    curl_easy_cleanup(easy);
    self->body = e2b__arena_take(e2b__owner_arena(self), &progress.body);
    if (code == CURLE_COULDNT_CONNECT && progress.was_barred) {
        return E2B__FAIL(error, E2B_ERROR_PERMISSION, "%s is not at a public address", self->url);
    }
    if (code != CURLE_OK) {
        return E2B__FAIL(error, E2B_ERROR_UNAVAILABLE, "cannot get %s: %s", self->url,
                         code == CURLE_WRITE_ERROR ? "it is too large" : curl_easy_strerror(code));
    }
    return self->body ? E2B_OK : E2B__FAIL_MEMORY(error);
}

e2b_status mcp_await_download(e2b__task *task, event_loop *loop, const mcp_download *wanted) {
    mcp_download *self = e2b__owner_new(sizeof *self);
    if (!self) {
        return E2B__FAIL_MEMORY(&task->error);
    }
    self->work.run = run;
    self->url = mcp_offload_text(&self->work, wanted->url);
    self->is_public_only = wanted->is_public_only;
    self->form = mcp_offload_text(&self->work, wanted->form);
    self->user = mcp_offload_text(&self->work, wanted->user);
    self->password = mcp_offload_text(&self->work, wanted->password);
    return mcp_await_offload(task, loop, &self->work);
}
