/* One local port, whose connections are carried to a port of a sandbox. */
#ifndef E2B_SDK_PORTS_LOCAL_PORT_H
#define E2B_SDK_PORTS_LOCAL_PORT_H

#include "loop/socket.h"
#include "sdk/ports/connection.h"

typedef struct e2b__port_socket {
    struct e2b__local_port *port;
    int fd;
    e2b__alarm alarm;
    e2b__timer rest;
    bool is_failing;
} e2b__port_socket;

/* Zero it, and set the first three. */
typedef struct e2b__local_port {
    e2b__task *task;
    e2b__connections *connections;
    e2b_port_pair ports;

    e2b__port_socket sockets[E2B__LOOPBACKS];
} e2b__local_port;

/* Takes the port, choosing one for 0. Connections wait until e2b__local_port_serve. */
e2b_status e2b__local_port_open(e2b__local_port *port, e2b_error *error);
void e2b__local_port_serve(e2b__local_port *port);
/* It need not be open. */
void e2b__local_port_close(e2b__local_port *port);

#endif
