/* The readers of the flags that are more than a text or a count. Their target is mcp_options. */
#ifndef E2B_MCP_CLI_READERS_H
#define E2B_MCP_CLI_READERS_H

#include "common/options/table.h"

opt_reader mcp_read_mode, mcp_read_allow, mcp_read_deny, mcp_read_toolsets;
opt_reader mcp_read_root, mcp_read_client, mcp_read_hosted_url, mcp_read_rate;
opt_reader mcp_read_approvals, mcp_read_sign_in;
/* These store a text at the flag's offset. */
opt_reader mcp_read_origin, mcp_read_secure_url, mcp_read_issuer, mcp_read_scopes;

#endif
