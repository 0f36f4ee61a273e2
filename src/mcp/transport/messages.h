/* The route for MCP: which era and session a message belongs to. */
#ifndef E2B_MCP_TRANSPORT_MESSAGES_H
#define E2B_MCP_TRANSPORT_MESSAGES_H

#include "mcp/transport/http_request.h"

void mcp_take_mcp_request(mcp_http_request *request);

#endif
