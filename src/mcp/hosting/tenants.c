#include "mcp/hosting/tenants.h"

#include "base/fail.h"
#include "common/system/process.h"
#include "mcp/hosting/links/file.h"
#include "mcp/log.h"
#include "mcp/secret.h"

#include <stdlib.h>
#include <string.h>

/* A new master key may make a file readable that has not changed itself. */
enum {
    RETRY_MS = 1000
};

/* They leave the environment, from which a client would fill in what a link must not inherit. */
static e2b_status take_hosts(mcp_tenants *tenants, e2b_error *error) {
    const struct {
        const char *name;
        const char **value;
    } variables[] = {
        {"E2B_DOMAIN", &tenants->hosts.domain},
        {"E2B_API_URL", &tenants->hosts.api_url},
        {"E2B_SANDBOX_URL", &tenants->hosts.sandbox_url},
        {"E2B_VOLUME_API_URL", &tenants->hosts.volume_url},
    };
    for (size_t i = 0; i < E2B__COUNT(variables); i++) {
        const char *value = getenv(variables[i].name);
        if (value && !(*variables[i].value = e2b__arena_text(&tenants->arena, value))) {
            return E2B__FAIL_MEMORY(error);
        }
        process_forget_variable(variables[i].name);
    }
    return E2B_OK;
}

static e2b_status add_tenant(mcp_tenants *tenants, mcp_link *link, e2b_error *error) {
    mcp_tenant *tenant;
    E2B__TRY(
        mcp_tenant_new(tenants->options, tenants->loop, link, &tenants->hosts, &tenant, error));
    tenant->server.store = tenants->store;
    tenant->server.pages_url = tenants->pages_url;
    e2b__ring_append(&tenants->ring, &tenant->node);
    return E2B_OK;
}

static void retire(mcp_tenants *tenants, mcp_tenant *tenant) {
    mcp_tenant_retire(tenant);
    e2b__ring_remove(&tenant->node);
    e2b__ring_append(&tenants->retired, &tenant->node);
}

/* It takes the links that it uses out of the ring. */
static e2b_status follow(mcp_tenants *tenants, e2b__ring *links, e2b_error *error) {
    E2B__FOR_EACH(mcp_tenant, tenant, &tenants->ring, node) {
        mcp_link *link = mcp_links_find(links, tenant->link->name);
        if (!link || !mcp_tenant_adopt(tenant, link)) {
            retire(tenants, tenant);
        }
    }
    E2B__FOR_EACH(mcp_link, link, links, node) {
        e2b__ring_remove(&link->node);
        E2B__TRY(add_tenant(tenants, link, error));
    }
    return E2B_OK;
}

static e2b_status load(mcp_tenants *tenants, e2b_error *error) {
    e2b__ring links;
    e2b__ring_init(&links);
    E2B__TRY(mcp_links_load(&links, tenants->options->links_path, error));
    e2b_status status = follow(tenants, &links, error);
    mcp_links_release(&links);
    return status;
}

/* It looks before the file is read, so that a change in between is seen the next time. */
static bool has_changed(mcp_tenants *tenants) {
    uv_stat_t before = tenants->seen;
    const uv_stat_t *now = &tenants->seen;
    uv_fs_t request;
    bool exists = uv_fs_stat(&tenants->loop->uv, &request, tenants->options->links_path, NULL) == 0;
    tenants->seen = exists ? request.statbuf : (uv_stat_t){0};
    uv_fs_req_cleanup(&request);
    return now->st_ino != before.st_ino || now->st_size != before.st_size ||
           now->st_ctim.tv_sec != before.st_ctim.tv_sec ||
           now->st_ctim.tv_nsec != before.st_ctim.tv_nsec;
}

e2b_status mcp_tenants_open(mcp_tenants *tenants, const mcp_options *options, event_loop *loop,
                            e2b_error *error) {
    *tenants = (mcp_tenants){.options = options, .loop = loop};
    e2b__ring_init(&tenants->retired);
    e2b__ring_init(&tenants->ring);
    if (!options->links_path) {
        return add_tenant(tenants, NULL, error);
    }
    E2B__TRY(take_hosts(tenants, error));
    (void)has_changed(tenants);
    return load(tenants, error);
}

void mcp_tenants_wait_at(mcp_tenants *tenants, struct mcp_store *store, const char *pages_url) {
    tenants->store = store;
    tenants->pages_url = pages_url;
    E2B__FOR_EACH(mcp_tenant, tenant, &tenants->ring, node) {
        tenant->server.store = store;
        tenant->server.pages_url = pages_url;
    }
}

void mcp_tenants_retire_all(mcp_tenants *tenants) {
    E2B__FOR_EACH(mcp_tenant, tenant, &tenants->ring, node) {
        retire(tenants, tenant);
    }
}

bool mcp_tenants_sweep(mcp_tenants *tenants) {
    E2B__FOR_EACH(mcp_tenant, tenant, &tenants->retired, node) {
        if (mcp_server_is_quiet(&tenant->server)) {
            mcp_tenant_close(tenant);
        }
    }
    return e2b__ring_is_empty(&tenants->retired);
}

void mcp_tenants_close(mcp_tenants *tenants) {
    E2B__FOR_EACH(mcp_tenant, tenant, &tenants->retired, node) {
        mcp_tenant_close(tenant);
    }
    e2b__arena_release(&tenants->arena);
}

void mcp_tenants_refresh(mcp_tenants *tenants) {
    bool is_retry_due = tenants->fault.kind != E2B_OK && e2b__now() >= tenants->next_try;
    if (!tenants->options->links_path || (!has_changed(tenants) && !is_retry_due)) {
        return;
    }
    e2b_error error = {0};
    if (load(tenants, &error) == E2B_OK) {
        e2b__succeed(&error);
        mcp_log("read %s again", tenants->options->links_path);
    } else if (strcmp(error.message, tenants->fault.message) != 0) {
        mcp_log("keeping the last good links: %s", error.message);
    }
    tenants->fault = error;
    tenants->next_try = e2b__after(e2b__now(), RETRY_MS);
}

/* The time that comparing takes tells something of a hash, and nothing of a token. */
mcp_tenant *mcp_tenants_find_token(const mcp_tenants *tenants, const char *token) {
    e2b__buffer hash = {0};
    mcp_tenant *found = NULL;
    mcp_hash_write(&hash, token);
    E2B__FOR_EACH(mcp_tenant, tenant, &tenants->ring, node) {
        found = !hash.failed && strcmp(tenant->link->token_hash, hash.data) == 0 ? tenant : found;
    }
    e2b__buffer_release(&hash);
    return found;
}
