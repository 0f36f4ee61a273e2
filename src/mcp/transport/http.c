/* The loop that drives the listeners and every tenant's client, and its drain. */
#include "mcp/transport/http.h"

#include "base/fail.h"
#include "mcp/hosting/metrics.h"
#include "mcp/log.h"
#include "mcp/transport/listener.h"
#include "mcp/transport/routes.h"

#include <errno.h>
#include <signal.h>
#include <sys/resource.h>

enum {
    TEND_INTERVAL_MS = 200,
    /* A drain lasts this much longer than a tool may wait. */
    DRAIN_MARGIN_MS = 10000
};

enum {
    MAIN_PORT,
    METRICS_PORT,
    PORT_COUNT
};

typedef struct loop {
    mcp_site site;
    struct MHD_Daemon *daemons[PORT_COUNT];
    /* For poll: the tenants in their order, and then the rest. */
    e2b__buffer watched;
    int wait_ms;
    e2b__instant next_tending;
} loop;

static volatile sig_atomic_t should_drain;
static volatile sig_atomic_t should_stop_now;

/* A second SIGTERM is no sign of impatience: one sent to a group also comes through a launcher. */
static void note_stop(int signal_number) {
    if (should_drain && signal_number == SIGINT) {
        should_stop_now = 1;
    }
    should_drain = 1;
}

static void catch_stops(void) {
    struct sigaction on_stop = {.sa_handler = note_stop};
    sigemptyset(&on_stop.sa_mask);
    sigaction(SIGTERM, &on_stop, NULL);
    sigaction(SIGINT, &on_stop, NULL);
}

/* A call holds two descriptors, so the usual 1,024 would run out long before the connections. */
static void allow_many_files(void) {
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        (void)setrlimit(RLIMIT_NOFILE, &files);
    }
}

static void watch(loop *self, int fd, int64_t wait_ms) {
    e2b__buffer_add(&self->watched, &(struct pollfd){fd, POLLIN, 0}, sizeof(struct pollfd));
    self->wait_ms = wait_ms >= 0 && wait_ms < self->wait_ms ? (int)wait_ms : self->wait_ms;
}

static void watch_daemon(loop *self, struct MHD_Daemon *daemon) {
    MHD_UNSIGNED_LONG_LONG wait_ms;
    bool has_timeout = MHD_get_timeout(daemon, &wait_ms) == MHD_YES && wait_ms < INT32_MAX;
    watch(self, MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd,
          has_timeout ? (int64_t)wait_ms : -1);
}

static e2b_status wait_for_work(loop *self, e2b_error *error) {
    const e2b_client *provider = self->site.provider.fetch.client;
    e2b__buffer_truncate(&self->watched, 0);
    self->wait_ms = TEND_INTERVAL_MS;
    E2B__FOR_EACH(mcp_tenant, tenant, &self->site.tenants.ring, node) {
        watch(self, mcp_server_watch(&tenant->server).fd, mcp_server_wait_ms(&tenant->server, -1));
    }
    if (provider) {
        watch(self, e2b_client_fd(provider), e2b_client_timeout(provider));
    }
    for (size_t i = 0; i < PORT_COUNT && self->daemons[i]; i++) {
        watch_daemon(self, self->daemons[i]);
    }
    if (self->watched.failed) {
        return E2B__FAIL_MEMORY(error);
    }
    nfds_t count = self->watched.size / sizeof(struct pollfd);
    return poll((void *)self->watched.data, count, self->wait_ms) >= 0 || errno == EINTR
               ? E2B_OK
               : E2B__FAIL_ERRNO(error, "wait for requests");
}

static e2b_status drive_clients(loop *self, e2b_error *error) {
    const struct pollfd *watched = (const void *)self->watched.data;
    E2B__FOR_EACH(mcp_tenant, tenant, &self->site.tenants.ring, node) {
        if (watched++->revents || mcp_server_wait_ms(&tenant->server, -1) == 0) {
            E2B__TRY(mcp_server_process(&tenant->server, error));
        }
    }
    e2b_client *provider = self->site.provider.fetch.client;
    return provider && (watched->revents || e2b_client_timeout(provider) == 0)
               ? e2b_client_process(provider, 0, error)
               : E2B_OK;
}

static e2b_status take_turn(loop *self, e2b_error *error) {
    E2B__TRY(wait_for_work(self, error));
    E2B__TRY(drive_clients(self, error));
    if (e2b__now() >= self->next_tending) {
        self->next_tending = e2b__after(e2b__now(), TEND_INTERVAL_MS);
        mcp_tenants_refresh(&self->site.tenants);
        mcp_provider_tend(&self->site.provider);
        mcp_http_requests_tend(&self->site, false);
    }
    for (size_t i = 0; i < PORT_COUNT && self->daemons[i]; i++) {
        MHD_run(self->daemons[i]);
    }
    return E2B_OK;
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
static e2b_status run(loop *self, e2b_error *error) {
    mcp_site *site = &self->site;
    while (!should_drain) {
        E2B__TRY(take_turn(self, error));
    }
    site->is_draining = true;
    if (is_busy(site)) {
        mcp_log("finishing the calls in flight; Ctrl-C gives them up");
    }
    e2b__instant deadline =
        e2b__after(e2b__now(), (int64_t)site->options->max_wait_ms + DRAIN_MARGIN_MS);
    while (is_busy(site) && !should_stop_now && e2b__now() < deadline) {
        E2B__TRY(take_turn(self, error));
    }
    return E2B_OK;
}

/* libmicrohttpd aborts if it is stopped with a connection suspended, so it gets no further turn in
 * which to suspend one. */
static void shut_down(loop *self) {
    mcp_http_requests_tend(&self->site, true);
    for (size_t i = 0; i < PORT_COUNT && self->daemons[i]; i++) {
        MHD_stop_daemon(self->daemons[i]);
    }
    mcp_tenants_close(&self->site.tenants);
    mcp_provider_close(&self->site.provider);
    e2b__buffer_release(&self->watched);
}

static e2b_status open_port(loop *self, size_t port, e2b__buffer *origin, e2b_error *error) {
    const mcp_options *options = self->site.options;
    bool is_main = port == MAIN_PORT;
    int listener;
    E2B__TRY(e2b__error_in(is_main ? "--http" : "--metrics",
                           mcp_listen(is_main ? options->http_address : options->metrics_address,
                                      is_main && !options->links_path, &listener, origin, error),
                           error));
    self->daemons[port] = MHD_start_daemon(
        MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL,
        is_main ? mcp_http_route : mcp_metrics_route, &self->site, MHD_OPTION_LISTEN_SOCKET,
        listener, MHD_OPTION_NOTIFY_COMPLETED, mcp_http_request_completed, &self->site,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)options->max_connections,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)options->max_idle_seconds, MHD_OPTION_END);
    return self->daemons[port] ? E2B_OK
                               : E2B__FAIL(error, E2B_ERROR_SYSTEM, "cannot start the HTTP server");
}

static e2b_status open_ports(loop *self, e2b_error *error) {
    bool has_metrics = self->site.options->metrics_address;
    e2b__buffer origins[PORT_COUNT] = {0};
    e2b_status status = open_port(self, MAIN_PORT, &origins[MAIN_PORT], error);
    if (status == E2B_OK && has_metrics) {
        status = open_port(self, METRICS_PORT, &origins[METRICS_PORT], error);
    }
    if (status == E2B_OK) {
        mcp_log("serving at %s/mcp%s%s%s", e2b__buffer_text(&origins[MAIN_PORT]),
                has_metrics ? ", with metrics at " : "", e2b__buffer_text(&origins[METRICS_PORT]),
                has_metrics ? "/metrics" : "");
    }
    e2b__buffer_release(&origins[MAIN_PORT]);
    e2b__buffer_release(&origins[METRICS_PORT]);
    return status;
}

static e2b_status serve(loop *self, e2b_error *error) {
    mcp_site *site = &self->site;
    E2B__TRY(mcp_tenants_open(&site->tenants, site->options, error));
    E2B__TRY(mcp_provider_open(&site->provider, &site->options->oauth, error));
    catch_stops();
    allow_many_files();
    E2B__TRY(open_ports(self, error));
    return run(self, error);
}

e2b_status mcp_serve_http(const mcp_options *options, e2b_error *error) {
    loop self = {.site.options = options};
    e2b__ring_init(&self.site.requests);
    e2b_status status = serve(&self, error);
    shut_down(&self);
    return status;
}
