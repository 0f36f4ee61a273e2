/* MCP's methods. */
#ifndef E2B_MCP_PROTOCOL_METHODS_H
#define E2B_MCP_PROTOCOL_METHODS_H

#include "mcp/protocol/jsonrpc.h"

/* `params` may be NULL, and may be altered. */
void mcp_method_run(const mcp_request *request, const char *method, cJSON *params);

#endif
