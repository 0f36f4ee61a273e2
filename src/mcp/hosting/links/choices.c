#include "mcp/hosting/links/choices.h"

#include "base/utf8.h"
#include "mcp/hosting/links/file.h"

#define REJECT(error, ...) E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT, __VA_ARGS__)

enum {
    KEY_CHECK_MS = 10000
};

typedef struct change {
    mcp_offload work;
    const char *path;
    const char *name;
    const char *token_hash;
    /* Either the account, whose key is the new one, or the other two. */
    e2b_client_options account;
    const char *mode;
    e2b_string_list toolsets;
} change;

bool mcp_link_permits_mode(const mcp_link *link, mcp_mode mode) {
    mcp_policy cap = {.mode = MCP_MODE_OPEN};
    return (!link->max_mode || mcp_policy_set_mode(&cap, link->max_mode, NULL) == E2B_OK) &&
           mode <= cap.mode;
}

bool mcp_link_permits_toolset(const mcp_link *link, const char *toolset) {
    return link->max_toolsets.count == 0 || mcp_list_has(link->max_toolsets, toolset) ||
           mcp_list_has(link->max_toolsets, "all");
}

static e2b_status set_policy(const change *self, mcp_link *link, e2b_error *error) {
    for (size_t i = 0; i < self->toolsets.count; i++) {
        const char *toolset = self->toolsets.items[i];
        if (strpbrk(toolset, ", ") || !mcp_link_permits_toolset(link, toolset)) {
            return REJECT(error, "this link cannot have the toolset %s", toolset);
        }
    }
    link->mode = self->mode;
    link->toolsets = self->toolsets;
    return mcp_link_check(link, error) == E2B_OK ? E2B_OK : REJECT(error, "%s", error->message);
}

/* The caps are those of the file as it is under the lock. */
static e2b_status edit(void *context, e2b__ring *links, mcp_master_key *key, e2b_error *error) {
    (void)key;
    const change *self = context;
    mcp_link *link = mcp_links_find(links, self->name);
    if (!link || strcmp(link->token_hash, self->token_hash) != 0) {
        return E2B__FAIL(error, E2B_ERROR_CONFLICT, "the link has just been changed or revoked");
    }
    if (self->mode) {
        return set_policy(self, link, error);
    }
    link->key = self->account.api_key;
    return E2B_OK;
}

static e2b_status check_key(const e2b_client_options *account, e2b_error *error) {
    e2b_client *client;
    e2b_sandboxes_list_result *page = NULL;
    e2b_sandboxes_list_request request = {.options.timeout_ms = KEY_CHECK_MS, .limit = E2B_SOME(1)};
    E2B__TRY(e2b_client_new(account, &client, error));
    e2b_status status = e2b_sandboxes_list(client, &request, &page, error);
    e2b_free(page);
    e2b_client_free(client);
    return status == E2B_ERROR_AUTHENTICATION || status == E2B_ERROR_PERMISSION
               ? REJECT(error, "E2B does not accept that key, so the link is as it was")
               : e2b__error_in("the key cannot be checked", status, error);
}

static e2b_status run(mcp_offload *work, e2b_error *error) {
    change *self = (change *)work;
    if (!self->mode) {
        E2B__TRY(check_key(&self->account, error));
    }
    return mcp_links_change(self->path, edit, self, error);
}

static change *change_for(const mcp_tenant *tenant) {
    change *self = e2b__owner_new(sizeof *self);
    if (self) {
        self->work.run = run;
        self->path = tenant->server.options->links_path;
        self->name = mcp_offload_text(&self->work, tenant->link->name);
        self->token_hash = mcp_offload_text(&self->work, tenant->link->token_hash);
    }
    return self;
}

static bool is_one_word(const char *text) {
    const char *end = text;
    while (*end > ' ' && *end <= '~') {
        end++;
    }
    return end > text && !*end;
}

e2b_status mcp_await_new_key(e2b__task *task, const mcp_tenant *tenant, const char *key) {
    if (!is_one_word(key)) {
        return REJECT(&task->error, "an E2B key is one word, with no spaces");
    }
    change *self = change_for(tenant);
    if (!self) {
        return E2B__FAIL_MEMORY(&task->error);
    }
    const e2b_client_options *hosts = &tenant->server.account;
    mcp_offload *work = &self->work;
    self->account = (e2b_client_options){.api_key = mcp_offload_text(work, key),
                                         .domain = mcp_offload_text(work, hosts->domain),
                                         .api_url = mcp_offload_text(work, hosts->api_url),
                                         .user_agent = hosts->user_agent};
    return mcp_await_offload(task, tenant->server.loop, work);
}

e2b_status mcp_await_new_policy(e2b__task *task, const mcp_tenant *tenant, const char *mode,
                                e2b_string_list toolsets) {
    if (toolsets.count == 0) {
        return REJECT(&task->error, "choose at least one toolset");
    }
    change *self = change_for(tenant);
    const char **items =
        self ? e2b__arena_array(e2b__owner_arena(self), toolsets.count, sizeof *items) : NULL;
    if (!items) {
        e2b_free(self);
        return E2B__FAIL_MEMORY(&task->error);
    }
    for (size_t i = 0; i < toolsets.count; i++) {
        items[i] = mcp_offload_text(&self->work, toolsets.items[i]);
    }
    self->mode = mcp_offload_text(&self->work, mode);
    self->toolsets = (e2b_string_list){items, toolsets.count};
    return mcp_await_offload(task, tenant->server.loop, &self->work);
}
