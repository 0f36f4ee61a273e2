/* The tenants, kept in step with the links file. With no file there is one, for the one user. */
#ifndef E2B_MCP_HOSTING_TENANTS_H
#define E2B_MCP_HOSTING_TENANTS_H

#include "mcp/hosting/tenant.h"

typedef struct mcp_tenants {
    const mcp_options *options;
    event_loop *loop;
    e2b__ring ring;
    /* Those whose clients are still winding down. */
    e2b__ring retired;
    /* For each tenant's server, once mcp_tenants_wait_at has set them. */
    struct mcp_store *store;
    const char *pages_url;
    /* From the server's environment. */
    e2b_client_options hosts;
    e2b__arena arena;
    /* The file as it was last read, and how that went. */
    uv_stat_t seen;
    e2b_error fault;
    e2b__instant next_try;
} mcp_tenants;

/* Close it whatever it returns. */
e2b_status mcp_tenants_open(mcp_tenants *tenants, const mcp_options *options, event_loop *loop,
                            e2b_error *error);
/* From now on, calls that nobody else can approve wait for a person at these pages. */
void mcp_tenants_wait_at(mcp_tenants *tenants, struct mcp_store *store, const char *pages_url);
void mcp_tenants_retire_all(mcp_tenants *tenants);
/* Closes the retired ones that have gone quiet, so it never waits. True if none is left. */
bool mcp_tenants_sweep(mcp_tenants *tenants);
/* They must all have been retired. It waits for those that are still cleaning up. */
void mcp_tenants_close(mcp_tenants *tenants);
/* Reads the file again if it has changed. If that fails, the last good links stay. */
void mcp_tenants_refresh(mcp_tenants *tenants);

/* NULL if it is no link's token. */
mcp_tenant *mcp_tenants_find_token(const mcp_tenants *tenants, const char *token);

#endif
