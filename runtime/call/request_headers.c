/* A call's headers: who is asking, and the parameters that travel there. */
#include "call/exchange.h"

#include "base/fail.h"
#include "base/random.h"
#include "base/utf8.h"
#include "codec/json_model.h"

#include <string.h>

/* Adds `value` as a header, and releases it. */
static e2b_status add_built(e2b__exchange *call, const char *name, e2b__buffer *value,
                            e2b_error *error) {
    e2b_status status = value->failed ? E2B__FAIL_MEMORY(error)
                                      : e2b__headers_add(&call->transfer.headers, name,
                                                         e2b__buffer_text(value), error);
    e2b__buffer_release(value);
    return status;
}

static e2b_status add_secret(e2b__exchange *call, const char *name, const char *scheme,
                             const char *secret, e2b_error *error) {
    if (!e2b__text_is_set(secret)) {
        return E2B_OK;
    }
    e2b__buffer value = {0};
    e2b__buffer_add_text(&value, scheme);
    e2b__buffer_add_text(&value, secret);
    e2b__secrets_add(&call->secrets, secret);
    return add_built(call, name, &value, error);
}

static e2b_status add_own_secret(e2b__exchange *call, e2b__header usual, const char *secret,
                                 e2b_error *error) {
    e2b__header own = call->operation->host->own_header;
    e2b__header header = own.name ? own : usual;
    return add_secret(call, header.name, header.prefix, secret, error);
}

/* A header that the caller has given stands in for the variable. */
static e2b_status add_credential(e2b__exchange *call, const e2b__credential *credential,
                                 e2b_error *error) {
    e2b__header header = credential->header;
    if (e2b__headers_have(&call->transfer.headers, header.name)) {
        return E2B_OK;
    }
    const char *value = e2b__settings_variable(&call->base.client->settings, credential->variable);
    if (!value) {
        return E2B__FAIL(error, E2B_ERROR_AUTHENTICATION, "the header %s is needed: set %s",
                         header.name, credential->variable);
    }
    return add_secret(call, header.name, header.prefix, value, error);
}

/* They count as secrets, since passing a gateway's credentials is their usual job. */
static e2b_status add_extra(e2b__exchange *call, e2b_string_map extra, e2b_error *error) {
    for (size_t i = 0; i < extra.count; i++) {
        if (!extra.items) {
            return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT, "headers has a count but no items");
        }
        e2b__secrets_add(&call->secrets, extra.items[i].value);
        E2B__TRY(e2b__headers_replace(&call->transfer.headers, extra.items[i].key,
                                      extra.items[i].value, error));
    }
    return E2B_OK;
}

static e2b_status add_api_identity(e2b__exchange *call, e2b_error *error) {
    const e2b__settings *settings = &call->base.client->settings;
    if (!(call->operation->flags & E2B__OPERATION_ANONYMOUS)) {
        if (!settings->api_key) {
            return E2B__FAIL(error, E2B_ERROR_AUTHENTICATION,
                             "no E2B API key: set E2B_API_KEY to a key from the E2B dashboard");
        }
        E2B__TRY(add_own_secret(call, (e2b__header){"X-API-Key", ""}, settings->api_key, error));
    }
    return add_extra(call, settings->api_headers, error);
}

static e2b_status add_sandbox_identity(e2b__exchange *call, const e2b_sandbox_access *sandbox,
                                       e2b_error *error) {
    const e2b__host *host = call->operation->host;
    E2B__TRY(e2b__headers_add(&call->transfer.headers, "E2b-Sandbox-Id", sandbox->id, error));
    e2b__buffer port = {0};
    e2b__integer_write(&port, e2b__integer_from(host->port));
    E2B__TRY(add_built(call, "E2b-Sandbox-Port", &port, error));
    if (host->takes_traffic_token) {
        E2B__TRY(add_secret(call, "E2B-Traffic-Access-Token", "", sandbox->traffic_token, error));
    }
    /* The proxy wants one token or the other before it wakes a sandbox, whatever the route. */
    bool is_needless =
        host->takes_traffic_token && (call->operation->flags & E2B__OPERATION_ANONYMOUS);
    return is_needless ? E2B_OK
                       : add_own_secret(call, (e2b__header){"X-Access-Token", ""},
                                        sandbox->access_token, error);
}

static e2b_status add_identity(e2b__exchange *call, const void *request, e2b_error *error) {
    const void *access = (const char *)request + call->operation->access_offset;
    if (call->operation->host->kind == E2B__HOST_API) {
        return add_api_identity(call, error);
    }
    /* It is not sent here, but a user may have put it in a command, which envd's errors repeat. */
    e2b__secrets_add(&call->secrets, call->base.client->settings.api_key);
    if (call->operation->host->kind == E2B__HOST_SANDBOX) {
        return add_sandbox_identity(call, access, error);
    }
    if (call->operation->host->kind == E2B__HOST_FOREIGN) {
        /* A signed URL's query is its credential. */
        e2b__secrets_add(&call->secrets, strchr(call->transfer.url, '?'));
        return E2B_OK;
    }
    const e2b_volume_access *volume = access;
    if (!e2b__text_is_set(volume->token)) {
        return E2B__FAIL(error, E2B_ERROR_AUTHENTICATION, "the volume's token is missing");
    }
    return add_own_secret(call, (e2b__header){"Authorization", "Bearer "}, volume->token, error);
}

static e2b_status add_basic_user(e2b__exchange *call, const e2b__parameter *parameter,
                                 const char *user, e2b_error *error) {
    if (strchr(user, ':')) {
        return E2B__FAIL_AT(error, E2B_ERROR_INVALID_ARGUMENT,
                            &(e2b__path){.name = parameter->field->name}, "must not hold a colon");
    }
    e2b__buffer credentials = {0};
    e2b__buffer value = {0};
    e2b__buffer_format(&credentials, "%s:", user);
    e2b__buffer_add_text(&value, "Basic ");
    e2b__base64_write(&value, credentials.data, credentials.size);
    value.failed = value.failed || credentials.failed;
    e2b__buffer_release(&credentials);
    return add_built(call, parameter->name, &value, error);
}

static e2b_status add_prefixed(e2b__exchange *call, const char *prefix, const e2b_string_map *map,
                               e2b_error *error) {
    for (size_t i = 0; i < map->count; i++) {
        e2b__buffer joined = {0};
        e2b__buffer_format(&joined, "%s%s", prefix, map->items[i].key);
        const char *name = e2b__arena_take(call->arena, &joined);
        E2B__TRY(name ? e2b__headers_add(&call->transfer.headers, name, map->items[i].value, error)
                      : E2B__FAIL_MEMORY(error));
    }
    return E2B_OK;
}

static e2b_status add_parameter(e2b__exchange *call, const e2b__parameter *parameter,
                                const void *value, e2b_error *error) {
    e2b__buffer text = {0};
    if (!value) {
        if (parameter->encoding != E2B__ENCODING_IDEMPOTENCY_KEY) {
            return E2B_OK;
        }
        E2B__TRY(e2b__random_token(&text, error));
    } else if (parameter->encoding == E2B__ENCODING_BASIC_USER) {
        return add_basic_user(call, parameter, *(const char *const *)value, error);
    } else if (parameter->encoding == E2B__ENCODING_PREFIXED) {
        return add_prefixed(call, parameter->name, value, error);
    } else {
        e2b__scalar_write(&text, parameter->field->schema, value);
    }
    return add_built(call, parameter->name, &text, error);
}

static e2b_status add_common(e2b__exchange *call, const e2b_call_options *options,
                             e2b_error *error) {
    e2b__headers *headers = &call->transfer.headers;
    bool is_rpc = e2b__is_rpc(call->operation);
    E2B__TRY(
        e2b__headers_add(headers, "User-Agent", call->base.client->settings.user_agent, error));
    if (call->operation->sends.format != E2B__FORMAT_NONE) {
        E2B__TRY(e2b__headers_add(headers, "Expect", NULL, error));
    }
    if (!options->compress && call->operation->host->kind != E2B__HOST_API) {
        E2B__TRY(e2b__headers_add(headers, "Accept-Encoding", NULL, error));
    }
    if (options->compress && call->operation->receives.format == E2B__FORMAT_FRAMES) {
        E2B__TRY(e2b__headers_add(headers, "Connect-Accept-Encoding", "gzip", error));
    }
    return is_rpc ? e2b__headers_add(headers, "Connect-Protocol-Version", "1", error) : E2B_OK;
}

e2b_status e2b__exchange_build_headers(e2b__exchange *call, const void *request, e2b_error *error) {
    const e2b__operation *operation = call->operation;
    const e2b_call_options *options = request;
    E2B__TRY(add_common(call, options, error));
    E2B__TRY(add_identity(call, request, error));
    for (size_t i = 0; i < operation->parameter_count; i++) {
        const e2b__parameter *parameter = &operation->parameters[i];
        if (parameter->location == E2B__IN_HEADER) {
            E2B__TRY(add_parameter(call, parameter,
                                   e2b__field_get(operation->request, parameter->field, request),
                                   error));
        }
    }
    E2B__TRY(add_extra(call, options->headers, error));
    for (size_t i = 0; i < operation->credential_count; i++) {
        E2B__TRY(add_credential(call, &operation->credentials[i], error));
    }
    return call->secrets.values.failed ? E2B__FAIL_MEMORY(error) : E2B_OK;
}
