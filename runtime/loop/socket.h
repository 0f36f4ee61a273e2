/* Serving TCP on loopback. None of this blocks or raises a signal. Wait with an e2b__alarm. */
#ifndef E2B_LOOP_SOCKET_H
#define E2B_LOOP_SOCKET_H

#include "loop/loop.h"

#include <e2b/values.h>

enum {
    E2B__LOOPBACKS = 2
};

/* Listens on 127.0.0.1 and on ::1, or leaves -1 for the second if the machine has none. A `*port`
 * of 0 becomes a free one. E2B_ERROR_CONFLICT if it is in use on either. */
e2b_status e2b__socket_listen(e2b__loop *loop, int *port, int sockets[E2B__LOOPBACKS],
                              e2b_error *error);
/* `*accepted` is -1 if no connection waits. Its peer sees a reset if our process dies. */
e2b_status e2b__socket_accept(e2b__loop *loop, int listener, int *accepted, e2b_error *error);

/* Adds what is there now, until `into` holds `limit` bytes. */
e2b_status e2b__socket_read(int fd, e2b__buffer *into, size_t limit, bool *has_ended,
                            e2b_error *error);
/* Writes as much as it takes now, and leaves the rest in `bytes`. */
e2b_status e2b__socket_write(int fd, e2b_bytes *bytes, e2b_error *error);
/* The peer sees the end after what was written, and may still send. */
void e2b__socket_end_output(int fd);

/* What was written is still delivered. */
void e2b__socket_close(e2b__loop *loop, int fd);
/* The peer sees an error. */
void e2b__socket_reset(e2b__loop *loop, int fd);

#endif
