/* A sandbox's addresses, for others to use. */
#include "sdk/task/task.h"

#include "base/address.h"
#include "base/ascii.h"
#include "base/hand_over.h"
#include "base/utf8.h"
#include "call/client.h"
#include "call/url.h"
#include "sdk/sandbox/handle.h"

#include <e2b/mcp_gateway.h>

#include <openssl/evp.h>

#include <inttypes.h>
#include <string.h>
#include <time.h>

static e2b_status write_host(e2b__buffer *out, const e2b_sandbox *sandbox, int port,
                             e2b_error *error) {
    const e2b__settings *settings = &sandbox->client->settings;
    const char *domain = *sandbox->access.domain ? sandbox->access.domain : settings->domain;
    if (port < 1 || port > UINT16_MAX) {
        return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT, "a port must be from 1 to 65535");
    }
    size_t start = out->size;
    if (settings->debug) {
        e2b__buffer_format(out, "localhost:%d", port);
    } else {
        e2b__buffer_format(out, "%d-%s.%s", port, sandbox->access.id, domain);
    }
    return out->failed || e2b__is_domain(out->data + start)
               ? E2B_OK
               : E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT,
                           "the sandbox's id and domain do not make a host name");
}

static e2b_status write_origin(e2b__buffer *out, const e2b_sandbox *sandbox, int port,
                               e2b_error *error) {
    const e2b__settings *settings = &sandbox->client->settings;
    bool is_plain = settings->sandbox_url
                        ? e2b__caseless_begins_with(settings->sandbox_url, "http:")
                        : settings->debug;
    e2b__buffer_add_text(out, is_plain ? "http://" : "https://");
    return write_host(out, sandbox, port, error);
}

static e2b_status require(const e2b_sandbox *sandbox, e2b_error *error) {
    return sandbox ? E2B_OK : E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT, "the sandbox is NULL");
}

e2b_status e2b_sandbox_host(const e2b_sandbox *sandbox, int port, char **host, e2b_error *error) {
    e2b__buffer text = {0};
    return e2b__hand_over(sandbox ? write_host(&text, sandbox, port, error)
                                  : require(sandbox, error),
                          &text, host, error);
}

e2b_status e2b_sandbox_url(const e2b_sandbox *sandbox, int port, char **url, e2b_error *error) {
    e2b__buffer text = {0};
    return e2b__hand_over(sandbox ? write_origin(&text, sandbox, port, error)
                                  : require(sandbox, error),
                          &text, url, error);
}

e2b_status e2b_sandbox_mcp_url(const e2b_sandbox *sandbox, char **url, e2b_error *error) {
    e2b__buffer text = {0};
    e2b_status status =
        sandbox ? write_origin(&text, sandbox, E2B_MCP_PORT, error) : require(sandbox, error);
    e2b__buffer_add_text(&text, "/mcp");
    return e2b__hand_over(status, &text, url, error);
}

void e2b__signature_write(e2b__buffer *out, const char *path, const char *action, const char *user,
                          const char *token, int64_t expiry) {
    e2b__buffer signed_text = {0};
    e2b__buffer_format(&signed_text, "%s:%s:%s:%s", path ? path : "", action, user ? user : "",
                       token);
    if (expiry > 0) {
        e2b__buffer_format(&signed_text, ":%" PRId64, expiry);
    }
    unsigned char digest[EVP_MAX_MD_SIZE];
    unsigned size;
    if (signed_text.failed ||
        !EVP_Digest(signed_text.data, signed_text.size, digest, &size, EVP_sha256(), NULL)) {
        out->failed = true;
    } else {
        e2b__buffer_add_text(out, "v1_");
        e2b__base64_write(out, (const char *)digest, size);
        e2b__buffer_truncate(out, strcspn(e2b__buffer_text(out), "="));
    }
    e2b__buffer_release(&signed_text);
}

/* Whoever uses the URL sends no routing headers, so it cannot be on the shared host. */
static e2b_status write_file_url(e2b__buffer *out, const e2b_sandbox *sandbox,
                                 const e2b_files_download_request *request, e2b_error *error) {
    const e2b__operation *operation = &e2b__files_download_operation;
    e2b__settings settings = sandbox->client->settings;
    e2b__buffer origin = {0};
    e2b_status status = E2B_OK;
    if (settings.sandbox_url) {
        e2b__buffer_add(&origin, settings.sandbox_url, e2b__url_origin_size(settings.sandbox_url));
    } else {
        status = write_origin(&origin, sandbox, operation->host->port, error);
    }
    settings.sandbox_url = origin.data;
    out->failed = out->failed || origin.failed;
    if (status == E2B_OK) {
        status = e2b__url_write(out, &settings, operation, request, error);
    }
    e2b__buffer_release(&origin);
    return status;
}

/* Fills in the request's path, user and expiry. */
static e2b_status describe_signed(const e2b_sandbox *sandbox, const char *path,
                                  e2b_signed_url_options options,
                                  e2b_files_download_request *request, e2b_error *error) {
    E2B__TRY(require(sandbox, error));
    if (options.lifetime_seconds < 0 || options.lifetime_seconds > INT32_MAX ||
        (options.lifetime_seconds > 0 && !*sandbox->access.access_token)) {
        return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT,
                         "lifetime_seconds must be positive, and needs a sandbox with a token");
    }
    /* Colons part what is signed, so with one a URL to read could be made into one to write. */
    if (options.user && strchr(options.user, ':')) {
        return E2B__FAIL_AT(error, E2B_ERROR_INVALID_ARGUMENT, &(e2b__path){.name = "user"},
                            "cannot have a colon");
    }
    *request = (e2b_files_download_request){.sandbox = sandbox->access,
                                            .path = e2b__text_is_set(path) ? path : NULL,
                                            .username = e2b__sandbox_user(sandbox, options.user)};
    if (options.lifetime_seconds > 0) {
        E2B_SET(request->signature_expiration, time(NULL) + options.lifetime_seconds);
    }
    return E2B_OK;
}

static void sign(e2b__buffer *out, const e2b_files_download_request *request,
                 e2b_signed_action action) {
    e2b__signature_write(out, request->path, action == E2B_SIGNED_READ ? "read" : "write",
                         request->username, request->sandbox.access_token,
                         request->signature_expiration.value);
}

/* An upload has the same route and parameters as a download. */
static e2b_status write_signed(e2b__buffer *out, const e2b_sandbox *sandbox, const char *path,
                               e2b_signed_action action, e2b_signed_url_options options,
                               e2b_error *error) {
    e2b_files_download_request request;
    E2B__TRY(describe_signed(sandbox, path, options, &request, error));
    e2b__buffer signature = {0};
    if (*sandbox->access.access_token) {
        sign(&signature, &request, action);
    }
    request.signature = signature.data;
    out->failed = signature.failed;
    e2b_status status = write_file_url(out, sandbox, &request, error);
    e2b__buffer_release(&signature);
    return status;
}

e2b_status e2b_sandbox_download_url(const e2b_sandbox *sandbox, const char *path,
                                    const e2b_signed_url_options *options, char **url,
                                    e2b_error *error) {
    e2b__buffer text = {0};
    e2b_status status =
        e2b__text_is_set(path)
            ? write_signed(&text, sandbox, path, E2B_SIGNED_READ, E2B__OR_DEFAULTS(options), error)
            : E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT, "a download needs a path");
    return e2b__hand_over(status, &text, url, error);
}

e2b_status e2b_sandbox_upload_url(const e2b_sandbox *sandbox, const char *path,
                                  const e2b_signed_url_options *options, char **url,
                                  e2b_error *error) {
    e2b__buffer text = {0};
    return e2b__hand_over(
        write_signed(&text, sandbox, path, E2B_SIGNED_WRITE, E2B__OR_DEFAULTS(options), error),
        &text, url, error);
}

e2b_status e2b_sandbox_sign(const e2b_sandbox *sandbox, const char *path, e2b_signed_action action,
                            const e2b_signed_url_options *options, e2b_signature **signature,
                            e2b_error *error) {
    if (!signature) {
        return E2B__FAIL(error, E2B_ERROR_MISUSE, "the place for the signature is NULL");
    }
    *signature = NULL;
    e2b_files_download_request request;
    E2B__TRY(describe_signed(sandbox, path, E2B__OR_DEFAULTS(options), &request, error));
    if (!*sandbox->access.access_token) {
        return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT,
                         "the sandbox has no token to sign with");
    }
    if (action != E2B_SIGNED_WRITE && (action != E2B_SIGNED_READ || !request.path)) {
        return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT,
                         "the action must be to write, or to read a path");
    }
    e2b_signature *made = e2b__owner_new(sizeof *made);
    if (made) {
        e2b__buffer text = {0};
        sign(&text, &request, action);
        *made = (e2b_signature){e2b__arena_take(e2b__owner_arena(made), &text),
                                request.signature_expiration.value};
    }
    if (!made || !made->text) {
        e2b_free(made);
        return E2B__FAIL_MEMORY(error);
    }
    *signature = made;
    return e2b__succeed(error);
}
