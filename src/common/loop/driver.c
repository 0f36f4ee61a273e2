#include "common/loop/driver.h"

#include <stdlib.h>

struct client_driver {
    e2b_client *client;
    uv_poll_t poll;
    uv_timer_t timer;
    uv_prepare_t before_wait;
    uv_check_t after_wait;
    bool is_readable;
    size_t closing_count;
};

static void on_readable(uv_poll_t *poll, int outcome, int events) {
    (void)outcome, (void)events;
    ((client_driver *)poll->data)->is_readable = true;
}

static void end_wait(uv_timer_t *timer) {
    (void)timer;
}

static void before_wait(uv_prepare_t *handle) {
    client_driver *self = handle->data;
    int wait_ms = e2b_client_timeout(self->client);
    if (wait_ms >= 0) {
        uv_timer_start(&self->timer, end_wait, (uint64_t)wait_ms, 0);
    } else {
        uv_timer_stop(&self->timer);
    }
}

void driver_catch_up(client_driver *driver) {
    if (driver && (driver->is_readable || e2b_client_timeout(driver->client) == 0)) {
        driver->is_readable = false;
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
    int outcome = uv_poll_init(&loop->uv, &self->poll, e2b_client_fd(client));
    if (outcome < 0) {
        free(self);
        return loop_check(outcome, "watch the client", error);
    }
    uv_timer_init(&loop->uv, &self->timer);
    uv_prepare_init(&loop->uv, &self->before_wait);
    uv_check_init(&loop->uv, &self->after_wait);
    self->client = client;
    self->poll.data = self->timer.data = self->before_wait.data = self->after_wait.data = self;
    uv_poll_start(&self->poll, UV_READABLE, on_readable);
    uv_prepare_start(&self->before_wait, before_wait);
    uv_check_start(&self->after_wait, after_wait);
    *driver = self;
    return E2B_OK;
}

static void on_closed(uv_handle_t *handle) {
    client_driver *self = handle->data;
    if (--self->closing_count == 0) {
        free(self);
    }
}

void driver_stop(client_driver *driver) {
    if (driver) {
        void *handles[] = {&driver->poll, &driver->timer, &driver->before_wait,
                           &driver->after_wait};
        driver->closing_count = sizeof handles / sizeof *handles;
        for (size_t i = 0; i < driver->closing_count; i++) {
            uv_close(handles[i], on_closed);
        }
    }
}
