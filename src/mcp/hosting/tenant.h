/* All that the server holds for one link, or for its one user. Tenants share nothing. */
#ifndef E2B_MCP_HOSTING_TENANT_H
#define E2B_MCP_HOSTING_TENANT_H

#include "mcp/hosting/counters.h"
#include "mcp/hosting/links/link.h"
#include "mcp/transport/sessions.h"

typedef struct mcp_tenant {
    mcp_server server;
    e2b__ring node;
    /* The list of tenants, until it closes this one, and each request that is open. */
    size_t holders;
    bool is_retired;
    /* How often its link has changed so as to take someone off. */
    size_t removals;
    mcp_link *link; /* NULL for the one user. */
    mcp_policy policy;
    mcp_sessions sessions;
    mcp_counters counters;
    /* The bytes of the bodies that are being received. */
    size_t receiving;
    /* When the requests so far will have been paid for, at the link's rate. */
    e2b__instant paid_until;
} mcp_tenant;

/* It owns `link`, which may be NULL, even if it fails. `hosts` are the server's own. */
e2b_status mcp_tenant_new(const mcp_options *options, event_loop *loop, mcp_link *link,
                          const e2b_client_options *hosts, mcp_tenant **tenant, e2b_error *error);
/* Takes a newer version of its link, unless that has another key, token or host. */
bool mcp_tenant_adopt(mcp_tenant *tenant, mcp_link *link);
/* Cancels its calls, which are still answered, and takes no more. */
void mcp_tenant_retire(mcp_tenant *tenant);
/* Ends its sessions, and drops the list's hold. It waits unless its server is quiet. */
void mcp_tenant_close(mcp_tenant *tenant);
void mcp_tenant_drop(mcp_tenant *tenant);

/* Counts requests against the link's rate and gives 0, or else gives the seconds to wait. */
int64_t mcp_tenant_charge(mcp_tenant *tenant, size_t count);

#endif
