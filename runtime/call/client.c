#include "call/client.h"

#include "base/fail.h"
#include "call/url.h"

static e2b_status describe(e2b_client *client, e2b_error *error) {
    e2b__buffer url = {0};
    e2b_status status = e2b__url_write_api_base(&url, &client->settings, NULL, error);
    client->options = e2b__settings_as_options(&client->settings);
    client->options.api_url = e2b__arena_take(e2b__owner_arena(client), &url);
    return status != E2B_OK || client->options.api_url ? status : E2B__FAIL_MEMORY(error);
}

static e2b_status set_up(e2b_client *client, const e2b_client_options *options, e2b_error *error) {
    e2b__ring_init(&client->calls);
    E2B__TRY(e2b__settings_load(&client->settings, options, e2b__owner_arena(client), error));
    E2B__TRY(describe(client, error));
    E2B__TRY(e2b__loop_open(&client->loop, error));
    e2b_status status =
        e2b__transport_open(&client->transport, &client->settings, &client->loop, error);
    if (status != E2B_OK) {
        e2b__loop_close(&client->loop);
    }
    return status;
}

e2b_status e2b_client_new(const e2b_client_options *options, e2b_client **client,
                          e2b_error *error) {
    if (!client) {
        return E2B__FAIL(error, E2B_ERROR_MISUSE, "there is no place for the client");
    }
    *client = e2b__owner_new(sizeof **client);
    if (!*client) {
        return E2B__FAIL_MEMORY(error);
    }
    e2b_status status = set_up(*client, options ? options : &(e2b_client_options){0}, error);
    if (status != E2B_OK) {
        e2b_free(*client);
        *client = NULL;
        return status;
    }
    return e2b__succeed(error);
}

static void destroy(e2b_client *client) {
    client->in_callbacks = true;
    while (!e2b__ring_is_empty(&client->calls)) {
        e2b_call *call = E2B__CONTAINER_OF(client->calls.next, e2b_call, node);
        call->methods->abandon(call);
    }
    e2b__transport_close(&client->transport);
    e2b__loop_close(&client->loop);
    e2b_free(client);
}

void e2b_client_free(e2b_client *client) {
    if (!client) {
        return;
    }
    client->closing = true;
    /* From a callback this turn goes on, and must not send what has been queued. */
    E2B__FOR_EACH(e2b_call, call, &client->calls, node) {
        e2b_call_cancel(call);
    }
    if (!client->in_callbacks) {
        destroy(client);
    }
}

e2b_status e2b_client_process(e2b_client *client, int wait_ms, e2b_error *error) {
    if (!client || client->in_callbacks) {
        return E2B__FAIL(error, E2B_ERROR_MISUSE, "%s",
                         client ? "the client cannot be driven from one of its callbacks"
                                : "the client is NULL");
    }
    int timer_ms = e2b_client_timeout(client);
    wait_ms = timer_ms >= 0 && (wait_ms < 0 || timer_ms < wait_ms) ? timer_ms : wait_ms;
    client->in_callbacks = true;
    e2b_status status =
        e2b__loop_wait(&client->loop, wait_ms, e2b__transport_ready, &client->transport, error);
    e2b__timers_run(&client->loop.timers);
    client->in_callbacks = false;
    if (client->closing) {
        destroy(client);
    }
    return status == E2B_OK ? e2b__succeed(error) : status;
}

const e2b_client_options *e2b_client_get_options(const e2b_client *client) {
    return &client->options;
}

size_t e2b_client_pending(const e2b_client *client) {
    return client->call_count;
}

int e2b_client_fd(const e2b_client *client) {
    return client->loop.poll_fd;
}

int e2b_client_timeout(const e2b_client *client) {
    return e2b__timers_wait_ms(&client->loop.timers);
}

void e2b_client_wake(e2b_client *client) {
    e2b__loop_wake(&client->loop);
}

e2b__timers *e2b__client_timers(e2b_client *client) {
    return &client->loop.timers;
}
