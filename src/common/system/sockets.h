/* Sockets for the libraries that want bare ones. uv.h brings the system's own declarations. */
#ifndef E2B_COMMON_SYSTEM_SOCKETS_H
#define E2B_COMMON_SYSTEM_SOCKETS_H

#include <uv.h>

#include <stdbool.h>

#define SOCKET_NONE ((uv_os_sock_t)-1)

/* As socket(), but the programs that we start do not get it. */
uv_os_sock_t socket_open(int family, int type, int protocol);
/* Opens one that listens and does not block, and fills in the port if that was 0. It returns NULL,
 * or the reason why it could not. */
const char *socket_listen(struct sockaddr *address, socklen_t size, uv_os_sock_t *listener);
/* For one that does not block. Nothing is taken from it. */
bool socket_has_hung_up(uv_os_sock_t connection);
/* Ends both directions, and leaves it for its owner to close. */
void socket_shut(uv_os_sock_t connection);

#endif
