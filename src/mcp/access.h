/* Finding the token for a sandbox or a volume, so that a model never has to hold one. */
#ifndef E2B_MCP_ACCESS_H
#define E2B_MCP_ACCESS_H

#include "tools/tool.h"

enum {
    MCP_REMEMBERED_TARGETS = 256
};

/* A zeroed cache is empty. */
typedef struct mcp_access_cache {
    struct mcp_access *entries[MCP_REMEMBERED_TARGETS];
    size_t oldest;
} mcp_access_cache;

/* One search, which the caller keeps in place until `done`. */
typedef struct mcp_lookup {
    e2b_client *client;
    mcp_access_cache *cache;
    const e2b_host *host;
    e2b_tool_run *run;
    /* Whether it may do what counts as a write: let a paused sandbox wake, or connect to one. */
    bool may_write;
    /* On success, the run has its access and has to be started before this returns. */
    void (*done)(struct mcp_lookup *lookup, const e2b_error *error);
    e2b_call *call; /* For cancelling. NULL unless the API is being asked. */
} mcp_lookup;

/* `done` runs once, perhaps before this returns. */
void mcp_lookup_start(mcp_lookup *lookup);

/* Drops what is remembered of the lookup's target, after its token was refused. */
void mcp_lookup_forget(const mcp_lookup *lookup);
void mcp_access_cache_release(mcp_access_cache *cache);

#endif
