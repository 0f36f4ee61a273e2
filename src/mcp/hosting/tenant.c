#include "mcp/hosting/tenant.h"

#include "base/fail.h"
#include "base/utf8.h"
#include "common/request_log.h"
#include "mcp/hosting/audit.h"
#include "mcp/policy/waiting.h"

static const int64_t SECOND_NS = 1000000000;

static void observe(mcp_server *server, const mcp_call_record *record) {
    mcp_counters_add(&((mcp_tenant *)server)->counters, record);
    if (server->link) {
        mcp_audit(server->link, record);
    }
}

static const char *either(const char *own, const char *inherited) {
    return own ? own : inherited;
}

/* A link on a host of its own inherits no URL, or its tokens would go to the server's host. */
static void set_account(e2b_client_options *account, const mcp_link *link,
                        const e2b_client_options *hosts) {
    bool is_elsewhere = (link->api_url && !e2b__text_equals(link->api_url, hosts->api_url)) ||
                        (link->domain && !e2b__text_equals(link->domain, hosts->domain));
    const e2b_client_options inherited = is_elsewhere ? (e2b_client_options){0} : *hosts;
    account->api_key = link->key;
    account->domain = either(link->domain, inherited.domain);
    account->api_url = either(link->api_url, inherited.api_url);
    account->sandbox_url = either(link->sandbox_url, inherited.sandbox_url);
    account->volume_url = either(link->volume_url, inherited.volume_url);
}

static void follow_settings(mcp_server *server, const mcp_link *link) {
    server->max_sandboxes = link->max_sandboxes.present ? (size_t)link->max_sandboxes.value
                                                        : server->options->max_sandboxes;
    server->keeps_people_apart = e2b__text_equals(link->labels, "personal");
    server->sees_only_its_own = e2b__text_equals(link->sees, "own");
}

/* The server gets copies, since it outlasts each version of the link. */
static e2b_status serve_link(mcp_tenant *tenant, const e2b_client_options *hosts,
                             e2b_error *error) {
    mcp_server *server = &tenant->server;
    e2b_client_options *account = &server->account;
    e2b__buffer text = {0};
    e2b__buffer_format(&text, "link:%s", tenant->link->name);
    server->owner = e2b__arena_take(e2b__owner_arena(tenant), &text);
    e2b__buffer_format(&text, "e2b-mcp: link %s", tenant->link->name);
    const char *log_prefix = e2b__arena_take(e2b__owner_arena(tenant), &text);
    request_log_set_up(account, log_prefix);
    e2b__buffer_format(&text, "%s/%.16s", tenant->link->name, tenant->link->token_hash);
    server->identity = e2b__arena_take(e2b__owner_arena(tenant), &text);
    follow_settings(server, tenant->link);
    server->link = tenant->link->name;
    server->policy = &tenant->policy;
    set_account(account, tenant->link, hosts);
    const char **texts[] = {&server->link,     &account->api_key,     &account->domain,
                            &account->api_url, &account->sandbox_url, &account->volume_url};
    for (size_t i = 0; i < E2B__COUNT(texts); i++) {
        if (*texts[i] && !(*texts[i] = e2b__arena_text(e2b__owner_arena(tenant), *texts[i]))) {
            return E2B__FAIL_MEMORY(error);
        }
    }
    return server->owner && server->identity && log_prefix
               ? mcp_link_policy(tenant->link, &tenant->policy, error)
               : E2B__FAIL_MEMORY(error);
}

e2b_status mcp_tenant_new(const mcp_options *options, event_loop *loop, mcp_link *link,
                          const e2b_client_options *hosts, mcp_tenant **tenant, e2b_error *error) {
    mcp_tenant *made = e2b__owner_new(sizeof *made);
    if (!made) {
        e2b_free(link);
        return E2B__FAIL_MEMORY(error);
    }
    mcp_server_open(&made->server, options, loop);
    mcp_sessions_open(&made->sessions, &made->server);
    made->server.observe = observe;
    made->holders = 1;
    made->link = link;
    e2b_status status = link ? serve_link(made, hosts, error) : E2B_OK;
    if (status != E2B_OK) {
        mcp_tenant_drop(made);
        return status;
    }
    *tenant = made;
    return E2B_OK;
}

static bool is_same_account(const mcp_link *left, const mcp_link *right) {
    return e2b__text_equals(left->key, right->key) &&
           e2b__text_equals(left->token_hash, right->token_hash) &&
           e2b__text_equals(left->domain, right->domain) &&
           e2b__text_equals(left->api_url, right->api_url) &&
           e2b__text_equals(left->sandbox_url, right->sandbox_url) &&
           e2b__text_equals(left->volume_url, right->volume_url);
}

static bool has_lost_any(e2b_string_list old, e2b_string_list newer) {
    for (size_t i = 0; i < old.count; i++) {
        if (!mcp_list_has(newer, old.items[i])) {
            return true;
        }
    }
    return false;
}

static bool shuts_someone_out(const mcp_link *old, const mcp_link *newer) {
    return has_lost_any(old->invitations, newer->invitations) ||
           has_lost_any(old->subjects, newer->subjects) ||
           has_lost_any(old->owners, newer->owners) || has_lost_any(old->groups, newer->groups) ||
           has_lost_any(newer->excluded, old->excluded);
}

bool mcp_tenant_adopt(mcp_tenant *tenant, mcp_link *link) {
    mcp_policy policy = {0};
    bool fits =
        is_same_account(tenant->link, link) && mcp_link_policy(link, &policy, NULL) == E2B_OK;
    /* A yes to a question from before must not run what is now refused. */
    if (fits && mcp_policy_update(&tenant->policy, &policy)) {
        mcp_tickets_release(&tenant->server.tickets);
        mcp_sessions_give_up_questions(&tenant->sessions);
        mcp_stop_waiting(&tenant->server, "the link's settings were changed while it waited");
    }
    /* The calls that wait become pending, and only those who are still let in can take them up. */
    if (fits && shuts_someone_out(tenant->link, link)) {
        tenant->removals++;
        mcp_stop_waiting(&tenant->server, NULL);
    }
    if (fits) {
        follow_settings(&tenant->server, link);
        tenant->paid_until = link->rate == tenant->link->rate ? tenant->paid_until : 0;
        e2b__ring_remove(&link->node);
        e2b_free(tenant->link);
        tenant->link = link;
    }
    mcp_policy_release(&policy);
    return fits;
}

void mcp_tenant_retire(mcp_tenant *tenant) {
    tenant->is_retired = true;
    mcp_calls_cancel_all(&tenant->server);
}

void mcp_tenant_close(mcp_tenant *tenant) {
    e2b__ring_remove(&tenant->node);
    mcp_server_close(&tenant->server);
    mcp_sessions_close(&tenant->sessions);
    mcp_tenant_drop(tenant);
}

void mcp_tenant_drop(mcp_tenant *tenant) {
    if (tenant && --tenant->holders == 0) {
        mcp_policy_release(&tenant->policy);
        e2b__buffer_release(&tenant->counters.kinds);
        e2b_free(tenant->link);
        e2b_free(tenant);
    }
}

/* A whole minute's worth may come at once. */
int64_t mcp_tenant_charge(mcp_tenant *tenant, size_t count) {
    if (!tenant->link || tenant->link->rate == 0 || count == 0) {
        return 0;
    }
    const int64_t minute_ns = 60 * SECOND_NS;
    e2b__instant now = e2b__now();
    /* A batch that is larger than that costs all of it. */
    count = count < (size_t)tenant->link->rate ? count : (size_t)tenant->link->rate;
    e2b__instant paid_until = (tenant->paid_until > now ? tenant->paid_until : now) +
                              minute_ns / tenant->link->rate * (int64_t)count;
    int64_t excess_ns = paid_until - now - minute_ns;
    if (excess_ns > 0) {
        return (excess_ns + SECOND_NS - 1) / SECOND_NS;
    }
    tenant->paid_until = paid_until;
    return 0;
}
