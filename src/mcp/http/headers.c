/* What a request's headers have to say, and to agree with. */
#include "mcp/http/site.h"

#include <arpa/inet.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* So much is read past the limit and dropped, for clients that listen only once they have sent. */
enum {
    MOST_EXCESS = 64 << 20
};

/* An address and not just any name that resolves to one: that is how a web page would get in. */
static bool is_loopback_authority(const char *authority) {
    size_t size = *authority == '[' ? strcspn(authority, "]") + 1 : strcspn(authority, ":");
    char name[INET_ADDRSTRLEN];
    if (size >= sizeof name || size > strlen(authority)) {
        return false;
    }
    memcpy(name, authority, size);
    name[size] = '\0';
    const char *port = authority + size;
    struct in_addr address;
    bool is_loopback =
        strcasecmp(name, "localhost") == 0 || strcmp(name, "[::1]") == 0 ||
        (inet_pton(AF_INET, name, &address) == 1 && ntohl(address.s_addr) >> 24 == 127);
    return is_loopback && (!*port || (*port == ':' && !port[1 + strspn(port + 1, "0123456789")]));
}

static const char *after(const char *text, const char *prefix) {
    return strncasecmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

bool mcp_visit_is_local(const mcp_visit *visit) {
    const char *host = mcp_visit_header(visit, MHD_HTTP_HEADER_HOST);
    const char *origin = mcp_visit_header(visit, MHD_HTTP_HEADER_ORIGIN);
    if (!host || !is_loopback_authority(host)) {
        return false;
    }
    if (!origin) {
        return true;
    }
    const char *authority = after(origin, "http://");
    authority = authority ? authority : after(origin, "https://");
    return authority && is_loopback_authority(authority);
}

bool mcp_visit_is_hopeless(const mcp_visit *visit) {
    const char *length = mcp_visit_header(visit, MHD_HTTP_HEADER_CONTENT_LENGTH);
    uint64_t excess = mcp_visit_header(visit, MHD_HTTP_HEADER_EXPECT) ? 0 : MOST_EXCESS;
    e2b_integer size;
    return length && e2b_integer_parse(length, &size) &&
           size.magnitude > visit->site->server.options->max_message_size + excess;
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
        if (!e2b_base64_parse(text + strlen(opening), text, &size)) {
            return false;
        }
    }
    return size == strlen(expected) && memcmp(text, expected, size) == 0;
}

static bool header_is(const mcp_visit *visit, const char *name, const char *expected) {
    const char *value = mcp_visit_header(visit, name);
    char *copy = value ? strdup(value + strspn(value, " \t")) : NULL;
    bool matches = copy && stands_for(copy, expected, strcmp(name, "Mcp-Name") == 0);
    free(copy);
    return matches;
}

const char *mcp_fault_in_headers(const mcp_visit *visit, const cJSON *message) {
    const cJSON *params = e2b_json_member(message, "params");
    const char *version =
        e2b_json_member_text(e2b_json_member(params, "_meta"), MCP_META("protocolVersion"));
    const char *method = e2b_json_member_text(message, "method");
    const char *name = e2b_json_member_text(params, "name");
    if (!method || !e2b_json_member(message, "id")) {
        return NULL;
    }
    if (version && !header_is(visit, "MCP-Protocol-Version", version)) {
        return "the header MCP-Protocol-Version must equal the version in _meta";
    }
    if (!header_is(visit, "Mcp-Method", method)) {
        return "the header Mcp-Method must equal the method";
    }
    if (name && strcmp(method, "tools/call") == 0 && !header_is(visit, "Mcp-Name", name)) {
        return "the header Mcp-Name must equal the tool's name";
    }
    return NULL;
}
