/* A client's life, and the calls that it holds. */
#include "call/client.h"

#include "base/fail.h"
#include "call/url.h"
#include "call/warm_up.h"

/* How long freeing a client waits for its kills and clean-ups. */
enum {
    CLOSING_GRACE_MS = 10000
};

static e2b_status describe(e2b_client *client, e2b_error *error) {
    e2b__buffer url = {0};
    e2b_status status = e2b__url_write_api_base(&url, &client->settings, NULL, error);
    client->options = e2b__settings_as_options(&client->settings);
    client->options.api_url = e2b__arena_take(e2b__owner_arena(client), &url);
    return status != E2B_OK || client->options.api_url ? status : E2B__FAIL_MEMORY(error);
}

static e2b_status set_up(e2b_client *client, const e2b_client_options *options, e2b_error *error) {
    e2b__ring_init(&client->calls);
    atomic_init(&client->interrupts, 0);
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

static void free_client(void *client) {
    e2b_client_free(client);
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
    e2b__owner_on_free(*client, free_client);
    return e2b__succeed(error);
}

static e2b_status take_turn(e2b_client *client, int wait_ms, e2b_error *error) {
    int timer_ms = e2b__timers_wait_ms(&client->loop.timers);
    wait_ms = timer_ms >= 0 && (wait_ms < 0 || timer_ms < wait_ms) ? timer_ms : wait_ms;
    e2b_status status =
        e2b__loop_wait(&client->loop, wait_ms, e2b__transport_ready, &client->transport, error);
    e2b__timers_run(&client->loop.timers);
    return status;
}

static void release(e2b_client *client) {
    e2b__warm_up_end(client);
    e2b__transport_close(&client->transport);
    e2b__loop_close(&client->loop);
    e2b_free(client->sdk_state);
    e2b__owner_release(client);
}

/* The callers' calls are cancelled by now, so they complete in the first turn or two. */
static void destroy(e2b_client *client) {
    e2b__instant deadline = e2b__after(e2b__now(), CLOSING_GRACE_MS);
    client->in_callbacks = true;
    while (client->call_count > 0 && e2b__now() < deadline &&
           atomic_load(&client->interrupts) == 0 &&
           take_turn(client, (int)e2b__ms_until(deadline), NULL) == E2B_OK) {
    }
    client->stage = E2B__CLIENT_CLOSED;
    /* A step is reached through the call that it is part of. */
    while (!e2b__ring_is_empty(&client->calls)) {
        e2b_call *call = E2B__CONTAINER_OF(client->calls.next, e2b_call, node);
        while (call->role == E2B__ROLE_STEP) {
            call = E2B__CONTAINER_OF(call->node.next, e2b_call, node);
        }
        call->methods->abandon(call);
    }
    release(client);
}

/* Calls in flight are the parent's: completing them would run its callbacks and undo its work. */
static void free_inherited(e2b_client *client) {
    if (e2b__loop_disown(&client->loop) && client->call_count == 0 && !client->in_callbacks) {
        release(client);
    } else {
        e2b__loop_close(&client->loop);
    }
}

void e2b_client_free(e2b_client *client) {
    if (!client || client->stage != E2B__CLIENT_OPEN) {
        return;
    }
    client->stage = E2B__CLIENT_CLOSING;
    if (e2b__loop_is_inherited(&client->loop)) {
        free_inherited(client);
        return;
    }
    /* The interrupt that brought the program here must not cut its clean-up short. */
    atomic_store(&client->interrupts, 0);
    E2B__FOR_EACH(e2b_call, call, &client->calls, node) {
        if (call->role == E2B__ROLE_CALLERS) {
            e2b_call_cancel(call);
        }
    }
    if (!client->in_callbacks) {
        destroy(client);
    }
}

static void leave_callbacks(e2b_client *client) {
    client->in_callbacks = false;
    if (client->stage == E2B__CLIENT_CLOSING && !e2b__loop_is_inherited(&client->loop)) {
        destroy(client);
    }
}

static e2b_status check_process(e2b_client *client, e2b_error *error) {
    if (!client) {
        return E2B__FAIL(error, E2B_ERROR_MISUSE, "the client is NULL");
    }
    if (!e2b__loop_is_inherited(&client->loop)) {
        return E2B_OK;
    }
    /* One that was never used shares no connection, as when a program turns itself into a daemon.
     */
    if (client->exchanges_begun == 0 && !client->has_warmed_up && client->call_count == 0 &&
        client->stage == E2B__CLIENT_OPEN) {
        return e2b__loop_adopt(&client->loop, error);
    }
    return E2B__FAIL(
        error, E2B_ERROR_MISUSE,
        "the client belongs to the process that used it: after fork(), make another, and "
        "move sandboxes to it with e2b_sandbox_copy_handle");
}

e2b_status e2b_client_process(e2b_client *client, int wait_ms, e2b_error *error) {
    E2B__TRY(check_process(client, error));
    if (client->in_callbacks) {
        return E2B__FAIL(error, E2B_ERROR_MISUSE,
                         "the client cannot be driven from one of its callbacks");
    }
    client->in_callbacks = true;
    e2b_status status = take_turn(client, wait_ms, error);
    leave_callbacks(client);
    return status == E2B_OK ? e2b__succeed(error) : status;
}

e2b_status e2b__client_admit(e2b_client *client, e2b__role role, bool is_blocking,
                             e2b_error *error) {
    E2B__TRY(check_process(client, error));
    if (client->stage > (role == E2B__ROLE_CALLERS ? E2B__CLIENT_OPEN : E2B__CLIENT_CLOSING)) {
        return E2B__FAIL(error, E2B_ERROR_MISUSE, "the client is closing");
    }
    if (is_blocking && client->in_callbacks) {
        return E2B__FAIL(error, E2B_ERROR_MISUSE,
                         "a blocking call cannot be made from a callback: use its _async form");
    }
    return E2B_OK;
}

static void on_limit(e2b__timer *timer) {
    e2b_call *call = E2B__CONTAINER_OF(timer, e2b_call, limit);
    call->stop = E2B__STOP_OUT_OF_TIME;
    e2b_call_cancel(call);
}

void e2b__call_enlist(e2b_call *call) {
    e2b_client *client = call->client;
    e2b__ring_append(&client->calls, &call->node);
    client->call_count++;
    if (client->call_timeout_ms > 0 &&
        (call->role == E2B__ROLE_CALLERS || call->role == E2B__ROLE_KILL)) {
        call->limit_ms = client->call_timeout_ms;
        call->limit.fire = on_limit;
        e2b__timer_set(&client->loop.timers, &call->limit, e2b__after(e2b__now(), call->limit_ms));
    }
}

void e2b__call_lift_limit(e2b_call *call) {
    e2b__timer_set(&call->client->loop.timers, &call->limit, E2B__NEVER);
}

void e2b__call_delist(e2b_call *call) {
    e2b__call_lift_limit(call);
    e2b__ring_remove(&call->node);
    call->client->call_count--;
}

void e2b__call_abandon(e2b_call *const *call) {
    e2b_client *client = (*call)->client;
    if (client->in_callbacks || e2b__loop_is_inherited(&client->loop)) {
        e2b_call_cancel(*call);
        return;
    }
    client->in_callbacks = true;
    while (*call) {
        (*call)->methods->abandon(*call);
    }
    leave_callbacks(client);
}

int64_t e2b_client_set_call_timeout(e2b_client *client, int64_t timeout_ms) {
    int64_t before = client->call_timeout_ms;
    client->call_timeout_ms = timeout_ms > 0 ? timeout_ms : 0;
    return before;
}

const e2b_client_options *e2b_client_get_options(const e2b_client *client) {
    return &client->options;
}

size_t e2b_client_pending(const e2b_client *client) {
    return client->call_count;
}

int e2b_client_fd(const e2b_client *client) {
    return e2b__loop_host_fd(&client->loop);
}

int e2b_client_timeout(const e2b_client *client) {
    return e2b__loop_host_wait_ms(&client->loop);
}

void e2b_client_watch_sockets(e2b_client *client, e2b_socket_watch_fn *watch, void *context) {
    e2b__loop_report_to(&client->loop, watch, context);
}

void e2b_client_wake(e2b_client *client) {
    e2b__loop_wake(&client->loop);
}

bool e2b__client_is_busy(const e2b_client *client) {
    return client->in_callbacks;
}

e2b__timers *e2b__client_timers(e2b_client *client) {
    return &client->loop.timers;
}
