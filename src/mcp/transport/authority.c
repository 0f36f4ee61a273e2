#include "mcp/transport/authority.h"

#include <uv.h>

#include <ctype.h>
#include <string.h>
#include <strings.h>

static const char *after(const char *text, const char *prefix) {
    return strncasecmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

e2b_bytes mcp_authority_of(const char *url) {
    const char *start = after(url, "https://");
    start = start ? start : after(url, "http://");
    return (e2b_bytes){start, start ? strcspn(start, "/?#") : 0};
}

e2b_bytes mcp_host_of(e2b_bytes authority) {
    size_t size = authority.size;
    while (size > 0 && isdigit((unsigned char)authority.data[size - 1])) {
        size--;
    }
    size = size > 0 && authority.data[size - 1] == ':' ? size - 1 : authority.size;
    bool is_host = size > 0 && (authority.data[0] == '[' || !memchr(authority.data, ':', size));
    return (e2b_bytes){authority.data, is_host ? size : 0};
}

bool mcp_is_loopback(e2b_bytes authority) {
    e2b_bytes host = mcp_host_of(authority);
    char name[INET_ADDRSTRLEN] = "";
    if (host.size == 0 || host.size >= sizeof name) {
        return false;
    }
    memcpy(name, host.data, host.size);
    struct in_addr address;
    return strcasecmp(name, "localhost") == 0 || strcmp(name, "[::1]") == 0 ||
           (uv_inet_pton(AF_INET, name, &address) == 0 && ntohl(address.s_addr) >> 24 == 127);
}

bool mcp_is_secure_url(const char *url) {
    return after(url, "https://") || mcp_is_loopback(mcp_authority_of(url));
}
