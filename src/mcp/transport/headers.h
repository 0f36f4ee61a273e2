/* What a request's headers have to say, and to agree with. */
#ifndef E2B_MCP_TRANSPORT_HEADERS_H
#define E2B_MCP_TRANSPORT_HEADERS_H

#include "mcp/transport/http_request.h"

/* Whether its Host, and its Origin if it has one, name this server. */
bool mcp_http_is_for_us(const mcp_http_request *request);
/* Its Content-Length, or 0. */
uint64_t mcp_http_announced_size(const mcp_http_request *request);
/* False if it has refused the request for its Content-Type. */
bool mcp_http_expect_json(mcp_http_request *request);
/* What is wrong with a modern request's headers, or NULL. */
const char *mcp_fault_in_headers(const mcp_http_request *request, const cJSON *message);

#endif
