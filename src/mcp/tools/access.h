/* Remembering the tokens of sandboxes and volumes, so that a model never has to hold one. */
#ifndef E2B_MCP_TOOLS_ACCESS_H
#define E2B_MCP_TOOLS_ACCESS_H

#include "call/operation.h"

enum {
    MCP_REMEMBERED_TARGETS = 256
};

/* None of its texts is NULL. */
typedef struct mcp_access {
    const e2b__host *host;
    const char *id;
    const char *domain;
    const char *token;
    const char *traffic_token;
    e2b__instant expiry;
} mcp_access;

/* A zeroed cache is empty. When it is full, the oldest gives way. */
typedef struct mcp_access_cache {
    mcp_access *entries[MCP_REMEMBERED_TARGETS];
    size_t oldest;
} mcp_access_cache;

/* NULL if there is none. It lasts until the cache next changes. */
const mcp_access *mcp_access_recall(mcp_access_cache *cache, const e2b__host *host, const char *id);
/* Remembering is only a saving, so it is no failure if memory runs out. */
void mcp_access_remember(mcp_access_cache *cache, const mcp_access *access);
void mcp_access_forget(mcp_access_cache *cache, const e2b__host *host, const char *id);
void mcp_access_cache_release(mcp_access_cache *cache);

#endif
