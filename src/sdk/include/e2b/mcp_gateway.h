/* E2B's MCP gateway, which serves MCP servers from inside a sandbox. <e2b/sandbox.h> has the rules
 * of ownership.
 *
 * Creating a sandbox with `mcp`, a JSON object of each server's settings by its name, starts the
 * gateway too. The template is then E2B_MCP_TEMPLATE by default, and one that lacks the gateway is
 * E2B_ERROR_UNSUPPORTED. A gateway that will not start is E2B_ERROR_SERVER. After either, the
 * sandbox is killed. */
#ifndef E2B_MCP_GATEWAY_H
#define E2B_MCP_GATEWAY_H

#include <e2b/sandbox.h>

#define E2B_MCP_TEMPLATE "mcp-gateway"
#define E2B_MCP_PORT 50005

E2B_BEGIN_DECLS

/* The address for an MCP client. Nothing is sent, so it does not show that a gateway runs. */
E2B_API e2b_status e2b_sandbox_mcp_url(const e2b_sandbox *sandbox, char **url, e2b_error *error);

/* What that client sends after "Authorization: Bearer ". The handle that created the sandbox knows
 * it, and any other reads it there. E2B_ERROR_NOT_FOUND if no gateway was started. */
E2B_API e2b_status e2b_sandbox_get_mcp_token(const e2b_sandbox *sandbox, char **token,
                                             e2b_error *error);
E2B_API e2b_status e2b_sandbox_get_mcp_token_async(const e2b_sandbox *sandbox,
                                                   e2b_string_done *done, void *context,
                                                   e2b_call **call, e2b_error *error);

E2B_END_DECLS

#endif
