/* The state of the HTTP server, shared by the files of this folder. */
#ifndef E2B_MCP_TRANSPORT_SITE_H
#define E2B_MCP_TRANSPORT_SITE_H

#include "mcp/hosting/oauth/provider.h"
#include "mcp/hosting/tenants.h"
#include "mcp/state/store.h"

enum {
    MCP_HIGHEST_STATUS = 599
};

typedef struct mcp_site {
    const mcp_options *options;
    event_loop loop;
    mcp_tenants tenants;
    mcp_provider provider;
    /* These are NULL for a server with neither pages nor --state. The client only runs tasks. */
    mcp_store *store;
    e2b_client *client;
    client_driver *driver;
    struct mcp_web *web; /* NULL for a server with no pages. */
    /* After the store has failed, rates are not put to it until then, so calls do not wait on it.
     */
    e2b__instant rates_local_until;
    /* Every request that has not been answered in full. */
    e2b__ring requests;
    uint64_t responses[MCP_HIGHEST_STATUS + 1];
    bool is_draining;
} mcp_site;

#endif
