/* The team's identity provider: finding its keys, and keeping them fresh. */
#ifndef E2B_MCP_HOSTING_OAUTH_PROVIDER_H
#define E2B_MCP_HOSTING_OAUTH_PROVIDER_H

#include "mcp/cli/options.h"
#include "mcp/hosting/oauth/fetch.h"
#include "mcp/hosting/oauth/keys.h"

/* A zeroed one is for a server with no OAuth, and does nothing. */
typedef struct mcp_provider {
    mcp_fetch fetch;
    const mcp_oauth_options *options;
    /* The last good set, which is kept while the provider is down. */
    mcp_key_set *keys;
    /* The last good metadata, for signing people in. NULL until there is some. */
    cJSON *metadata;
    /* When the latest look-up began, and when the latest that has ended did. */
    e2b__instant last_begun;
    e2b__instant known_as_of;
    bool is_wanted;
    /* How the latest look-up went. */
    e2b_error fault;
} mcp_provider;

e2b_status mcp_provider_open(mcp_provider *provider, const mcp_oauth_options *options,
                             event_loop *loop, e2b_error *error);
void mcp_provider_close(mcp_provider *provider);
/* Brings the next look-up forward, unless one is running. */
void mcp_provider_hurry(mcp_provider *provider);
/* Starts a look-up if one is due. */
void mcp_provider_tend(mcp_provider *provider);

#endif
