#include "sdk/ports/local_port.h"

#include "call/client.h"

enum {
    /* Out of descriptors, a socket stays ready and would keep the loop busy. */
    REST_MS = 250
};

static e2b__loop *loop_of(const e2b__local_port *port) {
    return &port->task->call.client->loop;
}

/* One in each turn, so that a flood of them holds up none that is open. */
static e2b_status accept_next(e2b__port_socket *self, e2b_error *error) {
    e2b__local_port *port = self->port;
    int fd;
    E2B__TRY(e2b__socket_accept(loop_of(port), self->fd, &fd, error));
    if (fd >= 0) {
        E2B__TRY(
            e2b__connections_add(port->connections, port->task->sandbox, fd, port->ports, error));
    }
    return e2b__loop_set_alarm(loop_of(port), &self->alarm, self->fd, E2B__READABLE, error);
}

static void serve(e2b__port_socket *self) {
    const e2b_forward_options *options = self->port->connections->options;
    bool was_failing = self->is_failing;
    e2b_error error;
    self->is_failing = accept_next(self, &error) != E2B_OK;
    if (self->is_failing) {
        e2b__timer_set(&loop_of(self->port)->timers, &self->rest, e2b__after(e2b__now(), REST_MS));
    }
    if (self->is_failing && !was_failing && options->on_failure) {
        options->on_failure(options->context, self->port->ports, &error);
    }
}

static void on_ready(e2b__alarm *alarm) {
    serve(E2B__CONTAINER_OF(alarm, e2b__port_socket, alarm));
}

static void on_rested(e2b__timer *timer) {
    serve(E2B__CONTAINER_OF(timer, e2b__port_socket, rest));
}

e2b_status e2b__local_port_open(e2b__local_port *port, e2b_error *error) {
    int fds[E2B__LOOPBACKS];
    const char *name = e2b__task_format(port->task, "local port %d", port->ports.local);
    E2B__TRY(e2b__error_in(name, e2b__socket_listen(loop_of(port), &port->ports.local, fds, error),
                           error));
    for (size_t i = 0; i < E2B__LOOPBACKS && fds[i] >= 0; i++) {
        port->sockets[i] =
            (e2b__port_socket){port, fds[i], .alarm = {.fire = on_ready, .is_for_socket = true},
                               .rest.fire = on_rested};
    }
    return E2B_OK;
}

void e2b__local_port_serve(e2b__local_port *port) {
    for (size_t i = 0; i < E2B__LOOPBACKS && port->sockets[i].port; i++) {
        e2b__timer_set(&loop_of(port)->timers, &port->sockets[i].rest, e2b__now());
    }
}

void e2b__local_port_close(e2b__local_port *port) {
    for (size_t i = 0; i < E2B__LOOPBACKS && port->sockets[i].port; i++) {
        e2b__port_socket *socket = &port->sockets[i];
        e2b__timer_set(&loop_of(port)->timers, &socket->rest, E2B__NEVER);
        e2b__loop_clear_alarm(loop_of(port), &socket->alarm);
        e2b__socket_close(loop_of(port), socket->fd);
    }
}
