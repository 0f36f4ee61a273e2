#include "mcp/hosting/metrics.h"

#include <inttypes.h>
#include <string.h>

#define PREFIX "e2b_mcp_"

/* Labels need no escaping: each is a constant of ours, or a link's name. */
typedef void sample_fn(e2b__buffer *out, const char *link, const mcp_tenant *tenant);

static void write_calls(e2b__buffer *out, const char *link, const mcp_tenant *tenant) {
    const mcp_call_count *kinds = (const void *)tenant->counters.kinds.data;
    for (size_t i = 0; i < tenant->counters.kinds.size / sizeof *kinds; i++) {
        e2b__buffer_format(out,
                           PREFIX "calls_total{link=\"%s\",tool=\"%s\",decision=\"%s\","
                                  "outcome=\"%s\"} %" PRIu64 "\n",
                           link, kinds[i].tool ? kinds[i].tool : "", kinds[i].decision,
                           kinds[i].outcome, kinds[i].count);
    }
}

static void write_durations(e2b__buffer *out, const char *link, const mcp_tenant *tenant) {
    static const char name[] = PREFIX "call_duration_seconds";
    const mcp_counters *counters = &tenant->counters;
    for (size_t i = 0; i < MCP_DURATION_BUCKETS; i++) {
        e2b__buffer_format(out, "%s_bucket{link=\"%s\",le=\"%g\"} %" PRIu64 "\n", name, link,
                           mcp_duration_bounds[i], counters->within[i]);
    }
    e2b__buffer_format(out, "%s_bucket{link=\"%s\",le=\"+Inf\"} %" PRIu64 "\n", name, link,
                       counters->calls);
    e2b__buffer_format(out, "%s_sum{link=\"%s\"} %.6f\n", name, link,
                       (double)counters->duration_ns / 1e9);
    e2b__buffer_format(out, "%s_count{link=\"%s\"} %" PRIu64 "\n", name, link, counters->calls);
}

static void write_in_flight(e2b__buffer *out, const char *link, const mcp_tenant *tenant) {
    e2b__buffer_format(out, PREFIX "calls_in_flight{link=\"%s\"} %zu\n", link,
                       tenant->server.call_count);
}

static void write_sessions(e2b__buffer *out, const char *link, const mcp_tenant *tenant) {
    e2b__buffer_format(out, PREFIX "sessions{link=\"%s\"} %zu\n", link, tenant->sessions.count);
}

static void write_rate_limited(e2b__buffer *out, const char *link, const mcp_tenant *tenant) {
    e2b__buffer_format(out, PREFIX "rate_limited_total{link=\"%s\"} %" PRIu64 "\n", link,
                       tenant->counters.rate_limited);
}

static void describe(e2b__buffer *out, const char *name, const char *type, const char *help) {
    e2b__buffer_format(out, "# HELP " PREFIX "%s %s\n# TYPE " PREFIX "%s %s\n", name, help, name,
                       type);
}

static void write_links(e2b__buffer *out, const mcp_tenants *tenants) {
    static const struct {
        const char *name;
        const char *type;
        const char *help;
        sample_fn *write;
    } families[] = {
        {"calls_total", "counter", "Tool calls that have ended.", write_calls},
        {"call_duration_seconds", "histogram", "How long they took.", write_durations},
        {"calls_in_flight", "gauge", "Tool calls that have not ended.", write_in_flight},
        {"sessions", "gauge", "Sessions of the handshake era.", write_sessions},
        {"rate_limited_total", "counter", "Requests put off with 429.", write_rate_limited},
    };
    for (size_t i = 0; i < E2B__COUNT(families); i++) {
        describe(out, families[i].name, families[i].type, families[i].help);
        E2B__FOR_EACH(mcp_tenant, tenant, &tenants->ring, node) {
            families[i].write(out, tenant->link ? tenant->link->name : "", tenant);
        }
    }
}

static void write_health(e2b__buffer *out, const char *name, const e2b_error *fault) {
    describe(out, name, "gauge", "0 while the server runs on its last good copy.");
    e2b__buffer_format(out, PREFIX "%s %d\n", name, fault->kind == E2B_OK);
}

static void write_metrics(e2b__buffer *out, const mcp_site *site) {
    write_links(out, &site->tenants);
    describe(out, "http_responses_total", "counter", "Responses, by status.");
    for (size_t status = 0; status < E2B__COUNT(site->responses); status++) {
        if (site->responses[status] > 0) {
            e2b__buffer_format(out, PREFIX "http_responses_total{status=\"%zu\"} %" PRIu64 "\n",
                               status, site->responses[status]);
        }
    }
    if (site->options->links_path) {
        write_health(out, "links_file_ok", &site->tenants.fault);
    }
    if (site->options->oauth.issuer) {
        write_health(out, "oauth_keys_ok", &site->provider.fault);
    }
}

enum MHD_Result mcp_metrics_route(void *site, struct MHD_Connection *connection, const char *path,
                                  const char *method, const char *version, const char *data,
                                  size_t *size, void **context) {
    (void)method, (void)version, (void)data, (void)size, (void)context;
    bool is_found = strcmp(path, "/metrics") == 0;
    e2b__buffer text = {0};
    if (is_found) {
        write_metrics(&text, site);
    }
    struct MHD_Response *response =
        text.failed ? NULL
                    : MHD_create_response_from_buffer(text.size, text.data, MHD_RESPMEM_MUST_COPY);
    e2b__buffer_release(&text);
    if (!response) {
        return MHD_NO;
    }
    enum MHD_Result outcome =
        MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_TYPE, "text/plain; version=0.0.4")
            ? MHD_queue_response(connection, is_found ? MHD_HTTP_OK : MHD_HTTP_NOT_FOUND, response)
            : MHD_NO;
    MHD_destroy_response(response);
    return outcome;
}
