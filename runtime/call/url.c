#include "call/url.h"

#include "base/address.h"
#include "base/ascii.h"
#include "base/fail.h"
#include "base/utf8.h"
#include "codec/json_model.h"

#include <string.h>

#define REJECT(error, field, ...) \
    E2B__FAIL_AT(error, E2B_ERROR_INVALID_ARGUMENT, &(e2b__path){.name = (field)}, __VA_ARGS__)

enum {
    /* libcurl takes no longer one, and escaping may make a text seven times its size. */
    LONGEST_URL = 8000000
};

/* On these domains one host serves every sandbox, so that they can share connections. */
static bool has_shared_host(const char *domain) {
    static const char *const domains[] = {"e2b.app",          "e2b.dev",       "e2b.pro",
                                          "e2b-staging.dev",  "e2b-tango.dev", "e2b-juliett.dev",
                                          "foxtrot-2.e2b.dev"};
    for (size_t i = 0; i < E2B__COUNT(domains); i++) {
        if (strcmp(domain, domains[i]) == 0) {
            return true;
        }
    }
    return false;
}

static e2b_status choose_domain(const e2b__settings *settings, const char *own, const char **domain,
                                e2b_error *error) {
    *domain = e2b__text_is_set(own) ? own : settings->domain;
    return e2b__is_domain(*domain) ? E2B_OK : REJECT(error, "domain", "must be a host name");
}

static e2b_status write_sandbox_base(e2b__buffer *out, const e2b__settings *settings, int port,
                                     const e2b_sandbox_access *sandbox, e2b_error *error) {
    const char *domain;
    E2B__TRY(choose_domain(settings, sandbox->domain, &domain, error));
    if (!e2b__is_domain(sandbox->id) || strpbrk(sandbox->id, ".:")) {
        return REJECT(error, "sandboxID", "must be only letters, digits, - and _");
    }
    if (settings->sandbox_url) {
        e2b__buffer_add_text(out, settings->sandbox_url);
    } else if (settings->debug) {
        e2b__buffer_format(out, "http://localhost:%d", port);
    } else if (has_shared_host(domain)) {
        e2b__buffer_format(out, "https://sandbox.%s", domain);
    } else {
        e2b__buffer_format(out, "https://%d-%s.%s", port, sandbox->id, domain);
    }
    return E2B_OK;
}

bool e2b__url_write_shared_base(e2b__buffer *out, const e2b__settings *settings) {
    if (settings->sandbox_url) {
        e2b__buffer_add_text(out, settings->sandbox_url);
    } else if (!settings->debug && !settings->api_url && has_shared_host(settings->domain)) {
        e2b__buffer_format(out, "https://sandbox.%s", settings->domain);
    }
    return out->size > 0;
}

e2b_status e2b__url_write_api_base(e2b__buffer *out, const e2b__settings *settings,
                                   const e2b_volume_access *volume, e2b_error *error) {
    const char *url = volume && settings->volume_url ? settings->volume_url : settings->api_url;
    const char *domain;
    E2B__TRY(choose_domain(settings, volume ? volume->domain : NULL, &domain, error));
    if (url) {
        e2b__buffer_add_text(out, url);
    } else if (settings->debug) {
        e2b__buffer_add_text(out, volume ? "http://localhost:8080" : "http://localhost:3000");
    } else {
        e2b__buffer_format(out, "https://api.%s", domain);
    }
    return E2B_OK;
}

/* Whoever has moved the API has not agreed to send its key to any other place. */
static e2b_status write_host_base(e2b__buffer *out, const e2b__settings *settings,
                                  const e2b__host *host, const e2b_volume_access *volume,
                                  e2b_error *error) {
    const char *given = e2b__settings_variable(settings, host->url_variable);
    if (given) {
        E2B__TRY(e2b__base_url_check(given, host->url_variable, error));
        size_t size = strlen(given);
        while (given[size - 1] == '/') {
            size--;
        }
        e2b__buffer_add(out, given, size);
        return E2B_OK;
    }
    if (!host->url || settings->api_url || settings->debug) {
        return e2b__url_write_api_base(out, settings, volume, error);
    }
    const char *mark = strstr(host->url, "{domain}");
    if (!mark && !has_shared_host(settings->domain)) {
        return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT,
                         "this operation's host is not under E2B_DOMAIN, so set %s",
                         host->url_variable ? host->url_variable : "E2B_API_URL");
    }
    if (mark) {
        e2b__buffer_add(out, host->url, (size_t)(mark - host->url));
        e2b__buffer_add_text(out, settings->domain);
    }
    e2b__buffer_add_text(out, mark ? mark + strlen("{domain}") : host->url);
    return E2B_OK;
}

static bool is_unreserved(char character) {
    return e2b__ascii_is_alphanumeric(character) || strchr("-._~", character);
}

/* Each round after the first turns "%" into "%25". */
static void write_escaped(e2b__buffer *out, const char *text, int rounds) {
    static const char digits[] = "0123456789ABCDEF";
    for (; *text && out->size <= LONGEST_URL; text++) {
        if (is_unreserved(*text)) {
            e2b__buffer_add_char(out, *text);
            continue;
        }
        bool is_nul = strncmp(text, E2B__TEXT_NUL, 2) == 0;
        unsigned char byte = is_nul ? 0 : (unsigned char)*text;
        text += is_nul;
        e2b__buffer_add_char(out, '%');
        for (int round = 1; round < rounds; round++) {
            e2b__buffer_add_text(out, "25");
        }
        e2b__buffer_add(out, (char[]){digits[byte >> 4], digits[byte & 15]}, 2);
    }
}

static void write_value(e2b__buffer *out, const e2b__schema *schema, const void *value) {
    e2b__buffer text = {0};
    e2b__scalar_write(&text, schema, value);
    write_escaped(out, e2b__buffer_text(&text), 1);
    out->failed = out->failed || text.failed;
    e2b__buffer_release(&text);
}

static bool changes_route(const e2b__parameter *parameter, const char *segment) {
    for (const char *const *word = parameter->reserved; word && *word; word++) {
        if (strcmp(segment, *word) == 0) {
            return true;
        }
    }
    return !*segment || strcmp(segment, ".") == 0 || strcmp(segment, "..") == 0;
}

/* The path's parameters come first in the table, in the path's order. */
static e2b_status write_path(e2b__buffer *out, const e2b__operation *operation, const void *request,
                             e2b_error *error) {
    const e2b__parameter *parameter = operation->parameters;
    const char *rest = operation->path;
    for (const char *open; (open = strchr(rest, '{')); rest = strchr(open, '}') + 1, parameter++) {
        const e2b__field *field = parameter->field;
        e2b__buffer_add(out, rest, (size_t)(open - rest));
        size_t start = out->size;
        write_value(out, field->schema, e2b__field_get(operation->request, field, request));
        if (!out->failed && changes_route(parameter, out->data + start)) {
            return REJECT(error, field->name, "cannot be \"%s\", which would change the route",
                          out->data + start);
        }
    }
    e2b__buffer_add_text(out, rest);
    return E2B_OK;
}

static void write_query_name(e2b__buffer *out, bool *has_query, const char *name) {
    e2b__buffer_add_char(out, *has_query ? '&' : '?');
    write_escaped(out, name, 1);
    e2b__buffer_add_char(out, '=');
    *has_query = true;
}

/* The server decodes the query, then this value as a whole, then each key and value in it. */
static void write_filter_entry(e2b__buffer *out, const e2b_string_entry *entry) {
    write_escaped(out, entry->key, 3);
    e2b__buffer_add_text(out, "%3D");
    write_escaped(out, entry->value, 3);
}

static void write_query(e2b__buffer *out, bool *has_query, const e2b__parameter *parameter,
                        const void *value) {
    const e2b__schema *schema = parameter->field->schema;
    if (!schema->item) {
        write_query_name(out, has_query, parameter->name);
        write_value(out, schema, value);
        return;
    }
    bool is_filter = parameter->encoding == E2B__ENCODING_FILTER;
    e2b__items list = e2b__items_get(value);
    for (size_t i = 0; i < list.count; i++) {
        if (i == 0 || parameter->encoding == E2B__ENCODING_EXPLODED) {
            write_query_name(out, has_query, parameter->name);
        } else {
            e2b__buffer_add_text(out, is_filter ? "%26" : ",");
        }
        if (is_filter) {
            write_filter_entry(out, e2b__item_at(schema, list, i));
        } else {
            write_value(out, schema->item, e2b__item_at(schema, list, i));
        }
    }
}

/* libcurl would take any scheme, file: among them. The URL is not quoted, since it may be signed.
 */
static e2b_status write_foreign(e2b__buffer *out, const char *url, e2b_error *error) {
    if (!url || (strncmp(url, "https://", strlen("https://")) != 0 &&
                 strncmp(url, "http://", strlen("http://")) != 0)) {
        return REJECT(error, "url", "must begin with https:// or http://");
    }
    e2b__buffer_add_text(out, url);
    return out->failed ? E2B__FAIL_MEMORY(error) : E2B_OK;
}

e2b_status e2b__url_write(e2b__buffer *out, const e2b__settings *settings,
                          const e2b__operation *operation, const void *request, e2b_error *error) {
    const void *access =
        operation->access_offset > 0 ? (const char *)request + operation->access_offset : NULL;
    if (access && operation->host->kind == E2B__HOST_FOREIGN) {
        return write_foreign(out, *(const char *const *)access, error);
    }
    E2B__TRY(access && operation->host->kind == E2B__HOST_SANDBOX
                 ? write_sandbox_base(out, settings, operation->host->port, access, error)
                 : write_host_base(out, settings, operation->host, access, error));
    E2B__TRY(write_path(out, operation, request, error));
    bool has_query = false;
    for (size_t i = 0; i < operation->parameter_count; i++) {
        const e2b__parameter *parameter = &operation->parameters[i];
        const void *value = parameter->location == E2B__IN_QUERY
                                ? e2b__field_get(operation->request, parameter->field, request)
                                : NULL;
        if (value) {
            write_query(out, &has_query, parameter, value);
        }
    }
    if (out->size > LONGEST_URL) {
        return E2B__FAIL(error, E2B_ERROR_LIMIT, "the URL would be over %d bytes", LONGEST_URL);
    }
    return out->failed ? E2B__FAIL_MEMORY(error) : E2B_OK;
}

size_t e2b__url_origin_size(const char *url) {
    size_t scheme = strcspn(url, ":") + strlen("://");
    return scheme + strcspn(url + scheme, "/?#");
}
