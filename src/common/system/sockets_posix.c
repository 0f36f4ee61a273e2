#include "common/system/sockets.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

uv_os_sock_t socket_open(int family, int type, int protocol) {
#ifdef SOCK_CLOEXEC
    return socket(family, type | SOCK_CLOEXEC, protocol);
#else
    int made = socket(family, type, protocol);
    if (made >= 0) {
        (void)fcntl(made, F_SETFD, FD_CLOEXEC);
    }
    return made;
#endif
}

const char *socket_listen(struct sockaddr *address, socklen_t size, uv_os_sock_t *listener) {
    *listener = socket_open(address->sa_family, SOCK_STREAM, 0);
    if (*listener >= 0 && fcntl(*listener, F_SETFL, O_NONBLOCK) == 0 &&
        setsockopt(*listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
        bind(*listener, address, size) == 0 && listen(*listener, SOMAXCONN) == 0 &&
        getsockname(*listener, address, &size) == 0) {
        return NULL;
    }
    const char *reason = strerror(errno);
    if (*listener >= 0) {
        close(*listener);
    }
    return reason;
}

bool socket_has_hung_up(uv_os_sock_t connection) {
    char next;
    ssize_t count = recv(connection, &next, 1, MSG_PEEK | MSG_DONTWAIT);
    return count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR);
}

void socket_shut(uv_os_sock_t connection) {
    (void)shutdown(connection, SHUT_RDWR);
}
