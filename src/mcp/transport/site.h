/* The state of the HTTP server, shared by the files of this folder. */
#ifndef E2B_MCP_TRANSPORT_SITE_H
#define E2B_MCP_TRANSPORT_SITE_H

#include "mcp/hosting/oauth/provider.h"
#include "mcp/hosting/tenants.h"

enum {
    MCP_HIGHEST_STATUS = 599
};

typedef struct mcp_site {
    const mcp_options *options;
    event_loop loop;
    mcp_tenants tenants;
    mcp_provider provider;
    /* Every request that has not been answered in full. */
    e2b__ring requests;
    uint64_t responses[MCP_HIGHEST_STATUS + 1];
    bool is_draining;
} mcp_site;

#endif
