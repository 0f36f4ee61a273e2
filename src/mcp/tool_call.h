/* tools/call: from the request, through the policy and E2B, to the reply. */
#ifndef E2B_MCP_TOOL_CALL_H
#define E2B_MCP_TOOL_CALL_H

#include "mcp/jsonrpc.h"

void mcp_tool_call(const mcp_request *request, cJSON *params);

/* Stops the call with this id, which is JSON, or every call if it is NULL. They get no reply. */
void mcp_tool_calls_cancel(mcp_session *session, const char *id);

#endif
