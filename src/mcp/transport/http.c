/* The HTTP server's life: its ports, its turns, and its drain. */
#include "mcp/transport/http.h"

#include "base/fail.h"
#include "common/system/process.h"
#include "mcp/hosting/metrics.h"
#include "mcp/log.h"
#include "mcp/policy/waiting.h"
#include "mcp/transport/daemon.h"
#include "mcp/transport/listener.h"
#include "mcp/transport/routes.h"
#include "mcp/web/web.h"

#include <signal.h>
#include <stdlib.h>

enum {
    TEND_INTERVAL_MS = 200,
    /* A drain lasts this much longer than a tool may wait. */
    DRAIN_MARGIN_MS = 10000,
    /* How long the links clean up side by side at the end. */
    CLEAN_UP_MS = 10000
};

enum {
    MAIN_PORT,
    METRICS_PORT,
    PORT_COUNT
};

typedef struct mcp_http_server {
    mcp_site site;
    mcp_daemon daemons[PORT_COUNT];
    uv_signal_t interrupt;
    uv_signal_t termination;
    bool should_stop_now;
    e2b__instant next_tending;
} server;

/* A second SIGTERM is no sign of impatience: one sent to a group also comes through a launcher. */
static void note_stop(uv_signal_t *handle, int signal_number) {
    server *self = handle->data;
    self->should_stop_now |= self->site.is_draining && signal_number == SIGINT;
    self->site.is_draining = true;
}

void mcp_http_turn(server *self, e2b__instant due) {
    mcp_site *site = &self->site;
    due = self->next_tending < due ? self->next_tending : due;
    for (size_t i = 0; i < PORT_COUNT; i++) {
        e2b__instant daemon_due = mcp_daemon_prepare(&self->daemons[i]);
        due = daemon_due < due ? daemon_due : due;
    }
    loop_turn(&site->loop, due);
    if (e2b__now() >= self->next_tending) {
        self->next_tending = e2b__after(e2b__now(), TEND_INTERVAL_MS);
        mcp_tenants_refresh(&site->tenants);
        mcp_provider_tend(&site->provider);
        mcp_http_requests_tend(site, false);
    }
    mcp_tenants_sweep(&site->tenants);
    for (size_t i = 0; i < PORT_COUNT; i++) {
        mcp_daemon_run(&self->daemons[i]);
    }
}

static bool is_busy(const mcp_site *site) {
    E2B__FOR_EACH(mcp_tenant, tenant, &site->tenants.ring, node) {
        if (tenant->server.call_count > 0) {
            return true;
        }
    }
    return !e2b__ring_is_empty(&site->requests);
}

/* It listens while it drains, to say so on /health and to hear answers to its questions. */
static void drain(server *self) {
    mcp_site *site = &self->site;
    if (is_busy(site)) {
        mcp_log("finishing the calls in flight; Ctrl-C gives them up");
    }
    e2b__instant deadline =
        e2b__after(e2b__now(), (int64_t)site->options->max_wait_ms + DRAIN_MARGIN_MS);
    while (is_busy(site) && !self->should_stop_now && e2b__now() < deadline) {
        /* Their callers are told that they are pending, and can go on waiting at another replica.
         */
        E2B__FOR_EACH(mcp_tenant, tenant, &site->tenants.ring, node) {
            mcp_stop_waiting(&tenant->server, NULL);
        }
        mcp_http_turn(self, E2B__NEVER);
    }
    /* From here on, Ctrl-C ends the program at once. */
    uv_signal_stop(&self->interrupt);
}

/* libmicrohttpd aborts if it is stopped with a connection suspended, so it gets no further turn in
 * which to suspend one. */
static void shut_down(server *self) {
    mcp_site *site = &self->site;
    mcp_http_requests_tend(site, true);
    for (size_t i = 0; i < PORT_COUNT; i++) {
        mcp_daemon_stop(&self->daemons[i]);
    }
    driver_stop(site->driver);
    e2b_client_free(site->client);
    mcp_provider_close(&site->provider);
    mcp_tenants_retire_all(&site->tenants);
    e2b__instant deadline = e2b__after(e2b__now(), CLEAN_UP_MS);
    while (!mcp_tenants_sweep(&site->tenants) && e2b__now() < deadline) {
        loop_turn(&site->loop, deadline);
    }
    mcp_tenants_close(&site->tenants);
    mcp_store_close(site->store);
    loop_close(&site->loop);
    e2b_free(site->web);
}

static e2b_status open_port(server *self, size_t port, e2b__buffer *origin, e2b_error *error) {
    const mcp_options *options = self->site.options;
    bool is_main = port == MAIN_PORT;
    const char *address = options->http_address ? options->http_address : "0";
    uv_os_sock_t listener;
    E2B__TRY(e2b__error_in(is_main ? "--http" : "--metrics",
                           mcp_listen(is_main ? address : options->metrics_address,
                                      is_main && !options->links_path, &listener, origin, error),
                           error));
    return mcp_daemon_start(&self->daemons[port], &self->site, listener,
                            is_main ? mcp_http_route : mcp_metrics_route, error);
}

static e2b_status open_ports(server *self, e2b_error *error) {
    bool has_metrics = self->site.options->metrics_address;
    e2b__buffer origins[PORT_COUNT] = {0};
    e2b_status status = open_port(self, MAIN_PORT, &origins[MAIN_PORT], error);
    if (status == E2B_OK && has_metrics) {
        status = open_port(self, METRICS_PORT, &origins[METRICS_PORT], error);
    }
    if (status == E2B_OK && self->site.options->http_address) {
        mcp_log("serving at %s/mcp%s%s%s", e2b__buffer_text(&origins[MAIN_PORT]),
                has_metrics ? ", with metrics at " : "", e2b__buffer_text(&origins[METRICS_PORT]),
                has_metrics ? "/metrics" : "");
    }
    if (status == E2B_OK && mcp_has_pages(self->site.options)) {
        status = mcp_web_open(&self->site, e2b__buffer_text(&origins[MAIN_PORT]), error);
    }
    e2b__buffer_release(&origins[MAIN_PORT]);
    e2b__buffer_release(&origins[METRICS_PORT]);
    return status;
}

static e2b_status open_site(mcp_site *site, e2b_error *error) {
    const mcp_options *options = site->options;
    E2B__TRY(mcp_tenants_open(&site->tenants, options, &site->loop, error));
    E2B__TRY(mcp_provider_open(&site->provider, &options->oauth, &site->loop, error));
    if (!mcp_has_pages(options) && !options->state_url) {
        return E2B_OK;
    }
    E2B__TRY(mcp_store_open(options->state_url, &site->loop, &site->store, error));
    E2B__TRY(e2b_client_new(NULL, &site->client, error));
    return driver_start(&site->loop, site->client, &site->driver, error);
}

static e2b_status serve(server *self, e2b_error *error) {
    mcp_site *site = &self->site;
    E2B__TRY(open_site(site, error));
    self->interrupt.data = self->termination.data = self;
    E2B__TRY(loop_catch(&site->loop.uv, &self->interrupt, SIGINT, note_stop, error));
    E2B__TRY(loop_catch(&site->loop.uv, &self->termination, SIGTERM, note_stop, error));
    /* A call holds two. */
    process_allow_many_descriptors();
    E2B__TRY(open_ports(self, error));
    while (!site->is_draining) {
        mcp_http_turn(self, E2B__NEVER);
    }
    drain(self);
    return E2B_OK;
}

static e2b_status open_loop(const mcp_options *options, server **made, e2b_error *error) {
    server *self = calloc(1, sizeof *self);
    e2b_status status = self ? loop_open(&self->site.loop, error) : E2B__FAIL_MEMORY(error);
    if (status != E2B_OK) {
        free(self);
        return status;
    }
    self->site.options = options;
    e2b__ring_init(&self->site.requests);
    *made = self;
    return E2B_OK;
}

void mcp_http_close(server *self) {
    shut_down(self);
    free(self);
}

e2b_status mcp_http_open_pages(const mcp_options *options, server **made, e2b_error *error) {
    E2B__TRY(open_loop(options, made, error));
    e2b_status status = open_site(&(*made)->site, error);
    status = status == E2B_OK ? open_ports(*made, error) : status;
    if (status != E2B_OK) {
        mcp_http_close(*made);
    }
    return status;
}

mcp_site *mcp_http_site(server *self) {
    return &self->site;
}

e2b_status mcp_serve_http(const mcp_options *options, e2b_error *error) {
    server *self;
    E2B__TRY(open_loop(options, &self, error));
    e2b_status status = serve(self, error);
    mcp_http_close(self);
    return status;
}
