#include "mcp/hosting/consult.h"

#include "mcp/hosting/sign_in/grants.h"
#include "mcp/secret.h"
#include "mcp/state/record.h"

enum {
    MINUTE_MS = 60000,
    REST_AFTER_FAILURE_MS = 10000
};

typedef struct inquiry {
    e2b__task task;
    mcp_http_request *request;
    mcp_table table;
    const char *key;
    size_t count;
} inquiry;

typedef struct mcp_findings {
    bool has_grant, has_rate;
    const cJSON *grant;
    int64_t wait_ms;
    e2b_error error;
} mcp_findings;

static e2b_status grant_step(e2b__task *task) {
    inquiry *self = (inquiry *)task;
    mcp_findings *findings = self->request->findings;
    E2B__BEGIN(task);
    E2B__AWAIT(task, mcp_store_get(task, self->table, self->key));
    findings->grant = mcp_record_read(findings, mcp_stored(task)->value);
    E2B__END(task);
}

/* Each request of the last minute is an entry, in a table that holds a minute's worth. */
static e2b_status rate_step(e2b__task *task) {
    inquiry *self = (inquiry *)task;
    mcp_findings *findings = self->request->findings;
    E2B__BEGIN(task);
    for (; self->count > 0 && findings->wait_ms == 0; self->count--) {
        E2B__AWAIT(task, mcp_store_swap(task, self->table, mcp_random(task), NULL, "1", MINUTE_MS));
        findings->wait_ms = mcp_stored(task)->full_for_ms;
    }
    E2B__END(task);
}

static void on_done(void *context, const e2b_error *error) {
    mcp_http_request *request = context;
    request->findings->error = *error;
    if (error->kind != E2B_OK) {
        request->site->rates_local_until = e2b__after(e2b__now(), REST_AFTER_FAILURE_MS);
    }
    mcp_http_end_consulting(request);
}

/* NULL if memory runs out. */
static mcp_findings *findings_of(mcp_http_request *request) {
    return request->findings =
               request->findings ? request->findings : e2b__owner_new(sizeof(mcp_findings));
}

static e2b_status begin(mcp_http_request *request, inquiry **self) {
    E2B__TRY(e2b__task_new((void *)self, sizeof **self, request->site->client,
                           E2B__ASYNC(e2b__notify_done, on_done, request, NULL),
                           &request->findings->error));
    (*self)->request = request;
    return E2B_OK;
}

static void start(inquiry *self, e2b__step_fn *step) {
    mcp_http_request *request = self->request;
    request->is_consulting =
        e2b__task_start(&self->task, step, &request->findings->error) == E2B_OK;
}

bool mcp_consult_grant(mcp_http_request *request, const char *id, const cJSON **grant,
                       e2b_error *error) {
    mcp_findings *findings = findings_of(request);
    inquiry *self;
    *grant = NULL;
    if (!findings) {
        (void)E2B__FAIL_MEMORY(error);
        return true;
    }
    if (!findings->has_grant && begin(request, &self) == E2B_OK) {
        self->table = mcp_grants(request->site->store);
        self->key = id;
        start(self, grant_step);
    }
    findings->has_grant = true;
    *grant = findings->grant;
    *error = findings->error;
    return !request->is_consulting;
}

bool mcp_consult_rate(mcp_http_request *request, size_t count, int64_t *seconds) {
    const mcp_tenant *tenant = request->tenant;
    bool is_shared =
        request->site->options->state_url && e2b__now() >= request->site->rates_local_until;
    size_t rate = is_shared ? (size_t)tenant->link->rate : 0;
    mcp_findings *findings = rate > 0 && count > 0 ? findings_of(request) : NULL;
    inquiry *self;
    *seconds = 0;
    if (!findings) {
        return true;
    }
    if (!findings->has_rate && begin(request, &self) == E2B_OK) {
        const char *name = e2b__task_format(&self->task, "requests/%s", tenant->server.identity);
        self->table = (mcp_table){request->site->store, name, rate};
        self->count = count < rate ? count : rate;
        start(self, rate_step);
    }
    findings->has_rate = true;
    *seconds = (findings->wait_ms + 999) / 1000;
    return !request->is_consulting;
}
