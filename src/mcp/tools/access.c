#include "mcp/tools/access.h"

#include <string.h>

static mcp_access **find(mcp_access_cache *cache, const e2b__host *host, const char *id) {
    for (size_t i = 0; i < MCP_REMEMBERED_TARGETS; i++) {
        mcp_access **slot = &cache->entries[i];
        if (*slot && (*slot)->host == host && strcmp((*slot)->id, id) == 0) {
            return slot;
        }
    }
    return NULL;
}

const mcp_access *mcp_access_recall(mcp_access_cache *cache, const e2b__host *host,
                                    const char *id) {
    mcp_access *const *slot = find(cache, host, id);
    return slot && e2b__now() < (*slot)->expiry ? *slot : NULL;
}

void mcp_access_remember(mcp_access_cache *cache, const mcp_access *access) {
    mcp_access *copy = e2b__owner_new(sizeof *copy);
    if (!copy) {
        return;
    }
    *copy = *access;
    const char **texts[] = {&copy->id, &copy->domain, &copy->token, &copy->traffic_token};
    for (size_t i = 0; i < E2B__COUNT(texts); i++) {
        *texts[i] = e2b__arena_text(e2b__owner_arena(copy), *texts[i]);
        if (!*texts[i]) {
            e2b_free(copy);
            return;
        }
    }
    mcp_access **slot = find(cache, access->host, access->id);
    slot = slot ? slot : &cache->entries[cache->oldest++ % MCP_REMEMBERED_TARGETS];
    e2b_free(*slot);
    *slot = copy;
}

void mcp_access_forget(mcp_access_cache *cache, const e2b__host *host, const char *id) {
    mcp_access **slot = find(cache, host, id);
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
