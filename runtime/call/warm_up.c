#include "call/warm_up.h"

#include "call/client.h"
#include "call/url.h"

#include <string.h>

enum {
    /* Calls wait for this connection, so one that hangs must not hold them up for long. */
    PATIENCE_MS = 3000
};

typedef struct e2b__warming {
    e2b__transfer transfer;
    e2b__timer limit;
    e2b_client *client;
} warming;

static void on_begin(e2b__transfer *transfer) {
    (void)transfer;
}

static e2b_flow ignore(e2b__transfer *transfer, const char *data, size_t size) {
    (void)transfer, (void)data, (void)size;
    return E2B_CONTINUE;
}

static void on_done(e2b__transfer *transfer, const e2b_error *error) {
    (void)error;
    e2b__warm_up_end(E2B__CONTAINER_OF(transfer, warming, transfer)->client);
}

static void on_limit(e2b__timer *timer) {
    e2b__warm_up_end(E2B__CONTAINER_OF(timer, warming, limit)->client);
}

static bool is_apart_from_api(const e2b__settings *settings, const char *url) {
    e2b__buffer api = {0};
    size_t size = e2b__url_origin_size(url);
    bool is_apart = e2b__url_write_api_base(&api, settings, NULL, NULL) == E2B_OK && !api.failed &&
                    (e2b__url_origin_size(api.data) != size || strncmp(api.data, url, size) != 0);
    e2b__buffer_release(&api);
    return is_apart;
}

/* Releases `base`. */
static bool prepare(warming *self, const e2b__operation *operation, e2b__buffer *base) {
    static const e2b__transfer_events events = {on_begin, ignore, ignore, NULL, on_done};
    const e2b__settings *settings = &self->client->settings;
    e2b__arena *arena = e2b__owner_arena(self);
    e2b__buffer_add_text(base, operation->path);
    const char *url = e2b__arena_take(arena, base);
    self->transfer = (e2b__transfer){
        .events = &events,
        .method = operation->method,
        .url = url,
        .origin = url ? e2b__arena_copy(arena, url, e2b__url_origin_size(url)) : NULL,
        .headers.arena = arena,
        .http1 = settings->http1 || operation->host->http1};
    return self->transfer.origin && e2b__headers_add(&self->transfer.headers, "User-Agent",
                                                     settings->user_agent, NULL) == E2B_OK;
}

void e2b__warm_up(e2b_client *client, const e2b__operation *operation) {
    e2b__buffer base = {0};
    bool is_useful = !client->has_warmed_up && client->settings.api_key &&
                     e2b__url_write_shared_base(&base, &client->settings) && !base.failed &&
                     is_apart_from_api(&client->settings, base.data);
    client->has_warmed_up = true;
    warming *self = is_useful ? e2b__owner_new(sizeof *self) : NULL;
    if (!self) {
        e2b__buffer_release(&base);
        return;
    }
    self->client = client;
    self->limit.fire = on_limit;
    if (!prepare(self, operation, &base) ||
        e2b__transport_start(&client->transport, &self->transfer, NULL) != E2B_OK) {
        e2b_free(self);
        return;
    }
    client->warming = self;
    e2b__timer_set(&client->loop.timers, &self->limit, e2b__after(e2b__now(), PATIENCE_MS));
}

void e2b__warm_up_end(e2b_client *client) {
    warming *self = client->warming;
    if (self) {
        client->warming = NULL;
        e2b__timer_set(&client->loop.timers, &self->limit, E2B__NEVER);
        e2b__transport_stop(&self->transfer);
        e2b_free(self);
    }
}
