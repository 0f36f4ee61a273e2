/* The tools as REST, for callers that do not speak MCP. */
#ifndef E2B_MCP_TRANSPORT_REST_H
#define E2B_MCP_TRANSPORT_REST_H

#include "mcp/transport/http_request.h"

#define MCP_TOOLS_PATH "/v1/tools"

void mcp_take_tool_request(mcp_http_request *request);
void mcp_take_openapi_request(mcp_http_request *request);

#endif
