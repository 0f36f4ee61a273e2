#include "mcp/transport/listener.h"

#include "base/fail.h"
#include "codec/scalar_text.h"
#include "mcp/transport/authority.h"

#include <string.h>

#define REJECT(error, ...) E2B__FAIL(error, E2B_ERROR_CONFIGURATION, __VA_ARGS__)

typedef union endpoint {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
} endpoint;

static unsigned port_of(const endpoint *where) {
    return ntohs(where->any.sa_family == AF_INET ? where->v4.sin_port : where->v6.sin6_port);
}

static bool parse_host(e2b_bytes host, uint16_t port, endpoint *where) {
    bool is_v6 = host.size > 2 && host.data[0] == '[' && host.data[host.size - 1] == ']';
    char name[INET6_ADDRSTRLEN] = "";
    if (host.size >= sizeof name || memchr(host.data, '%', host.size)) {
        return false;
    }
    memcpy(name, host.data + is_v6, is_v6 ? host.size - strlen("[]") : host.size);
    if (is_v6) {
        where->v6 = (struct sockaddr_in6){.sin6_family = AF_INET6, .sin6_port = htons(port)};
        return uv_inet_pton(AF_INET6, name, &where->v6.sin6_addr) == 0;
    }
    where->v4 = (struct sockaddr_in){.sin_family = AF_INET, .sin_port = htons(port)};
    return uv_inet_pton(AF_INET, strcmp(name, "localhost") == 0 ? "127.0.0.1" : name,
                        &where->v4.sin_addr) == 0;
}

static e2b_status listen_at(endpoint *where, uv_os_sock_t *listener, e2b_error *error) {
    socklen_t size = where->any.sa_family == AF_INET ? sizeof where->v4 : sizeof where->v6;
    const char *fault = socket_listen(&where->any, size, listener);
    return fault ? E2B__FAIL(error, E2B_ERROR_SYSTEM, "cannot listen on port %u: %s",
                             port_of(where), fault)
                 : E2B_OK;
}

e2b_status mcp_listen(const char *address, bool needs_loopback, uv_os_sock_t *listener,
                      e2b__buffer *origin, e2b_error *error) {
    const char *colon = strrchr(address, ':');
    e2b_bytes host = colon ? (e2b_bytes){address, (size_t)(colon - address)}
                           : (e2b_bytes){"127.0.0.1", strlen("127.0.0.1")};
    e2b__integer port;
    if (!e2b__integer_parse(colon ? colon + 1 : address, &port) || port.negative ||
        port.magnitude > UINT16_MAX) {
        return REJECT(error, "it takes [HOST:]PORT, such as 9090");
    }
    if (needs_loopback && !mcp_is_loopback(host)) {
        return REJECT(error,
                      "\"%.*s\" is not a loopback address. Without --links, callers are not "
                      "authenticated, so anyone who reached it could use your E2B key",
                      (int)host.size, host.data);
    }
    endpoint where;
    if (!parse_host(host, (uint16_t)port.magnitude, &where)) {
        return REJECT(error, "the host must be an address, such as 0.0.0.0 or [::]");
    }
    E2B__TRY(listen_at(&where, listener, error));
    e2b__buffer_format(origin, "http://%.*s:%u", (int)host.size, host.data, port_of(&where));
    return E2B_OK;
}
