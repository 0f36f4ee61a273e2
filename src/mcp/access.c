#include "mcp/access.h"

#include "base/fail.h"

#include <e2b/e2b.h>

#include <string.h>
#include <time.h>

/* A volume's token lasts an hour. A sandbox's lasts as long as the sandbox. */
enum {
    VOLUME_TOKEN_KEPT_MS = 10 * 60 * 1000
};

typedef struct mcp_access {
    const e2b_host *host;
    const char *id;
    const char *domain;
    const char *token;
    const char *traffic_token;
    e2b_instant expiry;
} mcp_access;

static mcp_access **find(const mcp_lookup *lookup) {
    for (size_t i = 0; i < MCP_REMEMBERED_TARGETS; i++) {
        mcp_access **slot = &lookup->cache->entries[i];
        if (*slot && (*slot)->host == lookup->host &&
            strcmp((*slot)->id, e2b_tool_target(lookup->run)) == 0) {
            return slot;
        }
    }
    return NULL;
}

/* Remembering is only a saving, so it is no failure if memory runs out. */
static void remember(const mcp_lookup *lookup, mcp_access access) {
    mcp_access *copy = e2b_owner_new(sizeof *copy);
    if (!copy) {
        return;
    }
    e2b_arena *arena = e2b_owner_arena(copy);
    *copy = (mcp_access){
        .host = lookup->host,
        .id = e2b_arena_text(arena, e2b_tool_target(lookup->run)),
        .domain = e2b_arena_text(arena, access.domain),
        .token = e2b_arena_text(arena, access.token),
        .traffic_token = e2b_arena_text(arena, access.traffic_token),
        .expiry = access.expiry,
    };
    if (!copy->id || !copy->domain || !copy->token || !copy->traffic_token) {
        e2b_free(copy);
        return;
    }
    mcp_access **slot = find(lookup);
    slot = slot ? slot : &lookup->cache->entries[lookup->cache->oldest++ % MCP_REMEMBERED_TARGETS];
    e2b_free(*slot);
    *slot = copy;
}

static void grant(mcp_lookup *lookup, const mcp_access *access) {
    if (lookup->host->kind == E2B_HOST_VOLUME) {
        e2b_tool_set_volume(lookup->run, &(e2b_volume_access){access->domain, access->token});
    } else {
        e2b_tool_set_sandbox(lookup->run, &(e2b_sandbox_access){NULL, access->domain, access->token,
                                                                access->traffic_token});
    }
    lookup->done(lookup, &(e2b_error){0});
}

/* An expiry of 0 is for what must not be remembered. */
static void conclude(mcp_lookup *lookup, mcp_access access) {
    if (access.expiry > 0) {
        remember(lookup, access);
    }
    grant(lookup, &access);
}

static void on_volume(void *context, e2b_volumes_get_result *result, const e2b_error *error) {
    mcp_lookup *lookup = context;
    lookup->call = NULL;
    if (!result) {
        lookup->done(lookup, error);
        return;
    }
    conclude(lookup, (mcp_access){.domain = result->body.domain,
                                  .token = result->body.token,
                                  .traffic_token = "",
                                  .expiry = e2b_after(e2b_now(), VOLUME_TOKEN_KEPT_MS)});
    e2b_free(result);
}

static void on_connected(void *context, e2b_sandboxes_connect_result *result,
                         const e2b_error *error) {
    mcp_lookup *lookup = context;
    lookup->call = NULL;
    if (!result) {
        lookup->done(lookup, error);
        return;
    }
    conclude(lookup, (mcp_access){.domain = result->body.domain,
                                  .token = result->body.envd_access_token,
                                  .traffic_token = result->body.traffic_access_token,
                                  .expiry = E2B_NEVER});
    e2b_free(result);
}

/* Only connecting gives the traffic token. Asking for the time that is left changes no deadline. */
static void fetch_traffic_token(mcp_lookup *lookup, const e2b_api_sandbox_detail *sandbox) {
    int64_t left = sandbox->end_at.seconds - time(NULL) - 1;
    e2b_sandboxes_connect_request request = {
        .sandbox_id = e2b_tool_target(lookup->run),
        .body.timeout = E2B_SOME(left > 1 && left < INT32_MAX ? (int32_t)left : 1),
    };
    e2b_error error;
    if (e2b_sandboxes_connect_async(lookup->client, &request, on_connected, lookup, &lookup->call,
                                    &error) != E2B_OK) {
        lookup->done(lookup, &error);
    }
}

static void use_details(mcp_lookup *lookup, const e2b_api_sandbox_detail *sandbox) {
    const e2b_api_sandbox_network_config *network = &sandbox->network;
    bool needs_traffic_token = lookup->host->takes_traffic_token &&
                               network->has_allow_public_traffic && !network->allow_public_traffic;
    bool wakes_on_traffic = sandbox->lifecycle.auto_resume;
    if (sandbox->state == E2B_API_SANDBOX_STATE_PAUSED &&
        (!wakes_on_traffic || !lookup->may_write || needs_traffic_token)) {
        e2b_error error;
        e2b_error_set(&error, E2B_ERROR_SANDBOX_NOT_RUNNING, NULL, "the sandbox is paused");
        lookup->done(lookup, &error);
    } else if (needs_traffic_token && lookup->may_write) {
        fetch_traffic_token(lookup, sandbox);
    } else {
        /* If traffic would wake it and that is not allowed, its state is checked each time. */
        bool reusable = lookup->may_write || (!wakes_on_traffic && !needs_traffic_token);
        conclude(lookup, (mcp_access){.domain = sandbox->domain,
                                      .token = sandbox->envd_access_token,
                                      .traffic_token = "",
                                      .expiry = reusable ? E2B_NEVER : 0});
    }
}

static void on_sandbox(void *context, e2b_sandboxes_get_result *result, const e2b_error *error) {
    mcp_lookup *lookup = context;
    lookup->call = NULL;
    if (!result) {
        lookup->done(lookup, error);
        return;
    }
    use_details(lookup, &result->body);
    e2b_free(result);
}

static e2b_status ask_api(mcp_lookup *lookup, e2b_error *error) {
    const char *id = e2b_tool_target(lookup->run);
    if (lookup->host->kind == E2B_HOST_VOLUME) {
        return e2b_volumes_get_async(lookup->client, &(e2b_volumes_get_request){.volume_id = id},
                                     on_volume, lookup, &lookup->call, error);
    }
    return e2b_sandboxes_get_async(lookup->client, &(e2b_sandboxes_get_request){.sandbox_id = id},
                                   on_sandbox, lookup, &lookup->call, error);
}

void mcp_lookup_start(mcp_lookup *lookup) {
    e2b_error error;
    mcp_access *const *known = find(lookup);
    if (known && e2b_now() < (*known)->expiry) {
        grant(lookup, *known);
    } else if (ask_api(lookup, &error) != E2B_OK) {
        lookup->done(lookup, &error);
    }
}

void mcp_lookup_forget(const mcp_lookup *lookup) {
    mcp_access **slot = find(lookup);
    if (slot) {
        e2b_free(*slot);
        *slot = NULL;
    }
}

void mcp_access_cache_release(mcp_access_cache *cache) {
    for (size_t i = 0; i < MCP_REMEMBERED_TARGETS; i++) {
        e2b_free(cache->entries[i]);
    }
    *cache = (mcp_access_cache){0};
}
