#include "common/loop/driver.h"

#include "base/ring.h"

#include <stdlib.h>

enum {
    /* How often the client gets a turn once a socket could not be watched. */
    BLIND_WAIT_MS = 10
};

typedef struct watched_socket {
    uv_poll_t poll;
    e2b__ring node;
    e2b_socket socket;
    int events;
} watched_socket;

struct client_driver {
    e2b_client *client;
    e2b__ring sockets; /* On Linux, one stands for all. */
    uv_timer_t timer;
    uv_prepare_t before_wait;
    uv_check_t after_wait;
    bool is_ready;
    int watch_failure;
    size_t closing_count;
};

/* libuv stops watching after an error, though the client may go on with the socket. */
static void on_ready(uv_poll_t *poll, int outcome, int events) {
    (void)events;
    ((client_driver *)poll->data)->is_ready = true;
    if (outcome < 0) {
        uv_poll_start(poll, ((watched_socket *)poll)->events, on_ready);
    }
}

static watched_socket *find_socket(client_driver *self, e2b_socket socket) {
    E2B__FOR_EACH(watched_socket, each, &self->sockets, node) {
        if (each->socket == socket) {
            return each;
        }
    }
    return NULL;
}

static watched_socket *add_socket(client_driver *self, e2b_socket socket) {
    watched_socket *added = malloc(sizeof *added);
    int outcome = added ? uv_poll_init_socket(self->timer.loop, &added->poll, (uv_os_sock_t)socket)
                        : UV_ENOMEM;
    if (outcome < 0) {
        free(added);
        self->watch_failure = outcome;
        return NULL;
    }
    added->poll.data = self;
    added->socket = socket;
    e2b__ring_append(&self->sockets, &added->node);
    return added;
}

static void free_socket(uv_handle_t *poll) {
    free(poll);
}

static void on_socket(void *context, e2b_socket socket, unsigned events) {
    watched_socket *watched = find_socket(context, socket);
    watched = watched || events == 0 ? watched : add_socket(context, socket);
    if (watched && events == 0) {
        e2b__ring_remove(&watched->node);
        uv_close((uv_handle_t *)&watched->poll, free_socket);
    } else if (watched) {
        watched->events = (events & E2B_SOCKET_READABLE ? UV_READABLE : 0) |
                          (events & E2B_SOCKET_WRITABLE ? UV_WRITABLE : 0);
        uv_poll_start(&watched->poll, watched->events, on_ready);
    }
}

static void end_wait(uv_timer_t *timer) {
    (void)timer;
}

static void before_wait(uv_prepare_t *handle) {
    client_driver *self = handle->data;
    int wait_ms = e2b_client_timeout(self->client);
    if (self->watch_failure != 0 && (wait_ms < 0 || wait_ms > BLIND_WAIT_MS)) {
        wait_ms = BLIND_WAIT_MS;
    }
    if (wait_ms >= 0) {
        uv_timer_start(&self->timer, end_wait, (uint64_t)wait_ms, 0);
    } else {
        uv_timer_stop(&self->timer);
    }
}

void driver_catch_up(client_driver *driver) {
    if (driver && (driver->is_ready || driver->watch_failure != 0 ||
                   e2b_client_timeout(driver->client) == 0)) {
        driver->is_ready = false;
        /* A call's failure goes to its own callback. */
        (void)e2b_client_process(driver->client, 0, NULL);
    }
}

static void after_wait(uv_check_t *handle) {
    driver_catch_up(handle->data);
}

e2b_status driver_start(event_loop *loop, e2b_client *client, client_driver **driver,
                        e2b_error *error) {
    client_driver *self = calloc(1, sizeof *self);
    if (!self) {
        return E2B__FAIL_MEMORY(error);
    }
    uv_timer_init(&loop->uv, &self->timer);
    uv_prepare_init(&loop->uv, &self->before_wait);
    uv_check_init(&loop->uv, &self->after_wait);
    self->client = client;
    self->timer.data = self->before_wait.data = self->after_wait.data = self;
    uv_prepare_start(&self->before_wait, before_wait);
    uv_check_start(&self->after_wait, after_wait);
    e2b__ring_init(&self->sockets);
    e2b_client_watch_sockets(client, on_socket, self);
    int outcome = self->watch_failure;
    if (outcome < 0) {
        driver_stop(self);
    } else {
        *driver = self;
    }
    return loop_check(outcome, "watch the client", error);
}

static void on_closed(uv_handle_t *handle) {
    client_driver *self = handle->data;
    if (--self->closing_count == 0) {
        free(self);
    }
}

void driver_stop(client_driver *driver) {
    if (driver) {
        e2b_client_watch_sockets(driver->client, NULL, NULL);
        void *handles[] = {&driver->timer, &driver->before_wait, &driver->after_wait};
        size_t count = sizeof handles / sizeof *handles;
        driver->closing_count = count;
        for (size_t i = 0; i < count; i++) {
            uv_close(handles[i], on_closed);
        }
    }
}
