#include "mcp/transport/headers.h"

#include "mcp/transport/authority.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool is_public_host(const char *public_url, e2b_bytes authority) {
    e2b_bytes ours = mcp_host_of(mcp_authority_of(public_url));
    e2b_bytes host = mcp_host_of(authority);
    return host.size == ours.size && strncasecmp(host.data, ours.data, ours.size) == 0;
}

/* Where a token is needed, a web page gains nothing by a name that leads here. */
static bool has_our_host(const mcp_http_request *request) {
    const mcp_options *options = request->site->options;
    const char *host = mcp_http_header(request, MHD_HTTP_HEADER_HOST);
    e2b_bytes authority = {host, host ? strlen(host) : 0};
    return mcp_is_loopback(authority) ||
           (options->public_url ? is_public_host(options->public_url, authority)
                                : options->links_path != NULL);
}

static bool has_our_origin(const mcp_http_request *request) {
    const char *public_url = request->site->options->public_url;
    const char *origin = mcp_http_header(request, MHD_HTTP_HEADER_ORIGIN);
    if (!origin || (public_url && strcasecmp(origin, public_url) == 0)) {
        return true;
    }
    e2b_bytes authority = mcp_authority_of(origin);
    return mcp_is_loopback(authority) && !authority.data[authority.size];
}

bool mcp_http_is_for_us(const mcp_http_request *request) {
    return has_our_host(request) && has_our_origin(request);
}

uint64_t mcp_http_announced_size(const mcp_http_request *request) {
    const char *length = mcp_http_header(request, MHD_HTTP_HEADER_CONTENT_LENGTH);
    e2b__integer size;
    return length && e2b__integer_parse(length, &size) ? size.magnitude : 0;
}

/* A form on a web page cannot send this type without asking first. */
bool mcp_http_expect_json(mcp_http_request *request) {
    static const char json[] = "application/json";
    const char *type = mcp_http_header(request, MHD_HTTP_HEADER_CONTENT_TYPE);
    if (type && strncasecmp(type, json, strlen(json)) == 0 && strchr("; \t", type[strlen(json)])) {
        return true;
    }
    mcp_http_refuse(request, MHD_HTTP_UNSUPPORTED_MEDIA_TYPE,
                    "the Content-Type must be application/json");
    return false;
}

/* `text` may be changed. A name that is not plain ASCII comes as =?base64?...?= */
static bool stands_for(char *text, const char *expected, bool may_be_encoded) {
    static const char opening[] = "=?base64?";
    size_t size = strlen(text);
    while (size > 0 && (text[size - 1] == ' ' || text[size - 1] == '\t')) {
        text[--size] = '\0';
    }
    if (may_be_encoded && size >= strlen(opening) + 2 &&
        strncmp(text, opening, strlen(opening)) == 0 && strcmp(text + size - 2, "?=") == 0) {
        text[size - 2] = '\0';
        if (!e2b__base64_parse(text + strlen(opening), text, &size)) {
            return false;
        }
    }
    return size == strlen(expected) && memcmp(text, expected, size) == 0;
}

static bool header_is(const mcp_http_request *request, const char *name, const char *expected) {
    const char *value = mcp_http_header(request, name);
    char *copy = value ? strdup(value + strspn(value, " \t")) : NULL;
    bool matches = copy && stands_for(copy, expected, strcmp(name, "Mcp-Name") == 0);
    free(copy);
    return matches;
}

const char *mcp_fault_in_headers(const mcp_http_request *request, const cJSON *message) {
    const cJSON *params = e2b__json_member(message, "params");
    const char *version =
        e2b__json_member_text(e2b__json_member(params, "_meta"), MCP_META("protocolVersion"));
    const char *method = e2b__json_member_text(message, "method");
    const char *name = e2b__json_member_text(params, "name");
    if (!method || !e2b__json_member(message, "id")) {
        return NULL;
    }
    if (version && !header_is(request, "MCP-Protocol-Version", version)) {
        return "the header MCP-Protocol-Version must equal the version in _meta";
    }
    if (!header_is(request, "Mcp-Method", method)) {
        return "the header Mcp-Method must equal the method";
    }
    if (name && strcmp(method, "tools/call") == 0 && !header_is(request, "Mcp-Name", name)) {
        return "the header Mcp-Name must equal the tool's name";
    }
    return NULL;
}
