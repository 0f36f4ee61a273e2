#include "http/settings.h"

#include "base/address.h"
#include "base/ascii.h"
#include "base/fail.h"
#include "base/utf8.h"
#include "codec/json_parse.h"
#include "http/headers.h"

#include <stdlib.h>
#include <string.h>

enum {
    DEFAULT_TIMEOUT_MS = 60000,
    DEFAULT_RETRIES = 3,
    DEFAULT_MAX_REPLY_SIZE = 64 << 20
};

#define REJECT(error, ...) E2B__FAIL(error, E2B_ERROR_CONFIGURATION, __VA_ARGS__)

static const char *option_or_variable(const char *option, const char *variable) {
    const char *value = e2b__text_is_set(option) || !variable ? option : getenv(variable);
    return e2b__text_is_set(value) ? value : NULL;
}

static e2b_status copy_texts(e2b__settings *settings, const e2b_client_options *options,
                             e2b__arena *arena, e2b_error *error) {
    const struct {
        const char **target;
        const char *option;
        const char *variable;
    } texts[] = {
        {&settings->api_key, options->api_key, "E2B_API_KEY"},
        {&settings->domain, options->domain, "E2B_DOMAIN"},
        {&settings->product, options->user_agent, NULL},
        {&settings->proxy, options->proxy, NULL},
        {&settings->no_proxy, options->no_proxy, NULL},
        {&settings->ca_file, option_or_variable(options->ca_file, "CURL_CA_BUNDLE"),
         "SSL_CERT_FILE"},
        {&settings->ca_directory, options->ca_directory, "SSL_CERT_DIR"},
    };
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        const char *value = option_or_variable(texts[i].option, texts[i].variable);
        *texts[i].target = value ? e2b__arena_text(arena, value) : NULL;
        if (value && !*texts[i].target) {
            return E2B__FAIL_MEMORY(error);
        }
    }
    return E2B_OK;
}

static e2b_status load_url(const char **target, const char *option, const char *variable,
                           e2b__arena *arena, e2b_error *error) {
    const char *text = option_or_variable(option, variable);
    if (!text) {
        return E2B_OK;
    }
    E2B__TRY(e2b__base_url_check(text, variable, error));
    size_t size = strlen(text);
    while (text[size - 1] == '/') {
        size--;
    }
    *target = e2b__arena_copy(arena, text, size);
    return *target ? E2B_OK : E2B__FAIL_MEMORY(error);
}

static e2b_status load_choice(bool *is_other, const char *option, const char *variable,
                              const char *usual, const char *other, e2b_error *error) {
    const char *value = option_or_variable(option, variable);
    *is_other = value && strcmp(value, other) == 0;
    if (!value || *is_other || strcmp(value, usual) == 0) {
        return E2B_OK;
    }
    return REJECT(error, "%s must be %s or %s", variable, usual, other);
}

static e2b_status load_limits(e2b__settings *settings, const e2b_client_options *options,
                              e2b_error *error) {
    if (options->timeout_ms < E2B_NO_TIMEOUT) {
        return REJECT(error, "timeout_ms must be positive, 0 or E2B_NO_TIMEOUT");
    }
    if (options->max_retries.value < 0) {
        return REJECT(error, "max_retries must not be negative");
    }
    if (options->max_json_depth < 0 || options->max_json_depth > E2B__HIGHEST_JSON_DEPTH) {
        return REJECT(error, "max_json_depth must be from 1 to %d", E2B__HIGHEST_JSON_DEPTH);
    }
    bool has_retries = options->max_retries.present || options->max_retries.value > 0;
    settings->max_retries = has_retries ? options->max_retries.value : DEFAULT_RETRIES;
    settings->timeout_ms = options->timeout_ms ? options->timeout_ms : DEFAULT_TIMEOUT_MS;
    settings->max_json_depth =
        options->max_json_depth ? options->max_json_depth : E2B__DEFAULT_JSON_DEPTH;
    settings->max_reply_size =
        options->max_reply_size ? options->max_reply_size : DEFAULT_MAX_REPLY_SIZE;
    return E2B_OK;
}

static e2b_status load_user_agent(e2b__settings *settings, const char *product, e2b__arena *arena,
                                  e2b_error *error) {
    e2b__buffer text = {0};
    if (e2b__text_is_set(product)) {
        if (!e2b__is_header_value(product)) {
            return REJECT(error, "user_agent must not hold control characters");
        }
        e2b__buffer_format(&text, "%s ", product);
    }
    e2b__buffer_add_text(&text, "e2b-c/" E2B_VERSION);
    settings->user_agent = e2b__arena_take(arena, &text);
    return settings->user_agent ? E2B_OK : E2B__FAIL_MEMORY(error);
}

/* What will do for a header's name and value will do for a variable's. */
static e2b_status load_map(e2b_string_map *target, e2b_string_map given, const char *option,
                           const char *what, e2b__arena *arena, e2b_error *error) {
    e2b_string_entry *entries = e2b__arena_array(arena, given.count, sizeof *entries);
    for (size_t i = 0; entries && i < given.count; i++) {
        if (!given.items || !e2b__is_header_name(given.items[i].key) ||
            !e2b__is_header_value(given.items[i].value)) {
            return REJECT(error, "%s[%zu] is not a valid %s", option, i, what);
        }
        entries[i].key = e2b__arena_text(arena, given.items[i].key);
        entries[i].value = e2b__arena_text(arena, given.items[i].value);
        entries = entries[i].key && entries[i].value ? entries : NULL;
    }
    *target = (e2b_string_map){entries, given.count};
    return entries ? E2B_OK : E2B__FAIL_MEMORY(error);
}

static e2b_status load_hosts(e2b__settings *settings, const e2b_client_options *options,
                             e2b__arena *arena, e2b_error *error) {
    const char *debug = option_or_variable(NULL, "E2B_DEBUG");
    settings->debug = options->debug.value ||
                      (!options->debug.present && debug && e2b__caseless_equals(debug, "true"));
    settings->domain = settings->domain ? settings->domain : "e2b.app";
    if (!e2b__is_domain(settings->domain)) {
        return REJECT(error, "E2B_DOMAIN must be a host name such as e2b.app, with no scheme");
    }
    E2B__TRY(load_url(&settings->api_url, options->api_url, "E2B_API_URL", arena, error));
    E2B__TRY(
        load_url(&settings->sandbox_url, options->sandbox_url, "E2B_SANDBOX_URL", arena, error));
    return load_url(&settings->volume_url, options->volume_url, "E2B_VOLUME_API_URL", arena, error);
}

e2b_status e2b__settings_load(e2b__settings *settings, const e2b_client_options *options,
                              e2b__arena *arena, e2b_error *error) {
    *settings = (e2b__settings){.on_log = options->on_log,
                                .log_context = options->log_context,
                                .track_sandboxes = options->track_sandboxes};
    E2B__TRY(copy_texts(settings, options, arena, error));
    if (settings->api_key &&
        (!e2b__is_header_value(settings->api_key) || strpbrk(settings->api_key, " \t"))) {
        return REJECT(error, "E2B_API_KEY must not hold spaces or line breaks");
    }
    E2B__TRY(load_hosts(settings, options, arena, error));
    E2B__TRY(load_choice(&settings->http1, options->http_version, "E2B_HTTP_VERSION", "2", "1.1",
                         error));
    E2B__TRY(load_choice(&settings->json_rpc, options->rpc_codec, "E2B_RPC_CODEC", "proto", "json",
                         error));
    E2B__TRY(load_limits(settings, options, error));
    E2B__TRY(load_user_agent(settings, options->user_agent, arena, error));
    E2B__TRY(
        load_map(&settings->variables, options->variables, "variables", "variable", arena, error));
    return load_map(&settings->api_headers, options->api_headers, "api_headers", "HTTP header",
                    arena, error);
}

const char *e2b__settings_variable(const e2b__settings *settings, const char *name) {
    return name ? option_or_variable(e2b_string_map_get(settings->variables, name), name) : NULL;
}

e2b_client_options e2b__settings_as_options(const e2b__settings *settings) {
    return (e2b_client_options){
        .api_key = settings->api_key,
        .domain = settings->domain,
        .api_url = settings->api_url,
        .sandbox_url = settings->sandbox_url,
        .volume_url = settings->volume_url ? settings->volume_url : settings->api_url,
        .debug = E2B_SOME(settings->debug),
        .http_version = settings->http1 ? "1.1" : "2",
        .rpc_codec = settings->json_rpc ? "json" : "proto",
        .proxy = settings->proxy,
        .no_proxy = settings->no_proxy,
        .ca_file = settings->ca_file,
        .ca_directory = settings->ca_directory,
        .user_agent = settings->product,
        .api_headers = settings->api_headers,
        .timeout_ms = settings->timeout_ms,
        .max_retries = E2B_SOME(settings->max_retries),
        .max_json_depth = settings->max_json_depth,
        .max_reply_size = settings->max_reply_size,
        .on_log = settings->on_log,
        .log_context = settings->log_context,
        .track_sandboxes = settings->track_sandboxes,
        .variables = settings->variables,
    };
}
