#include "common/system/sockets.h"

uv_os_sock_t socket_open(int family, int type, int protocol) {
    return WSASocketW(family, type, protocol, NULL, 0,
                      WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT);
}

/* Here SO_REUSEADDR would let another program take the port from us. */
const char *socket_listen(struct sockaddr *address, socklen_t size, uv_os_sock_t *listener) {
    const BOOL yes = TRUE;
    *listener = socket_open(address->sa_family, SOCK_STREAM, 0);
    if (*listener != SOCKET_NONE && ioctlsocket(*listener, (long)FIONBIO, &(u_long){1}) == 0 &&
        setsockopt(*listener, SOL_SOCKET, SO_EXCLUSIVEADDRUSE, (const char *)&yes, sizeof yes) ==
            0 &&
        bind(*listener, address, size) == 0 && listen(*listener, SOMAXCONN) == 0 &&
        getsockname(*listener, address, &size) == 0) {
        return NULL;
    }
    const char *reason = uv_strerror(uv_translate_sys_error(WSAGetLastError()));
    if (*listener != SOCKET_NONE) {
        closesocket(*listener);
    }
    return reason;
}

bool socket_has_hung_up(uv_os_sock_t connection) {
    char next;
    int count = recv(connection, &next, 1, MSG_PEEK);
    return count == 0 || (count < 0 && WSAGetLastError() != WSAEWOULDBLOCK);
}

void socket_shut(uv_os_sock_t connection) {
    (void)shutdown(connection, SD_BOTH);
}
