/* Watches libcurl's sockets, and rests one that is writable to no purpose.
 *
 * While an HTTP/2 upload waits for the server's window to open, libcurl 7.88 keeps asking whether
 * the socket is writable. It always is, so the wait would take a whole core. */
#ifndef E2B_HTTP_SOCKETS_H
#define E2B_HTTP_SOCKETS_H

#include "base/ring.h"
#include "loop/loop.h"

typedef struct e2b__sockets {
    e2b__loop *loop;
    /* Those that are wanted for both reading and writing. */
    e2b__ring senders;
} e2b__sockets;

void e2b__sockets_init(e2b__sockets *sockets, e2b__loop *loop);
void e2b__sockets_release(e2b__sockets *sockets);

/* With no events, the socket is forgotten. */
void e2b__sockets_watch(e2b__sockets *sockets, int fd, unsigned events);
/* After each turn that a socket has had: whether there was any sign that it was of use. */
void e2b__sockets_note_turn(e2b__sockets *sockets, int fd, bool was_of_use);

#endif
