/* What a request's headers have to say, and to agree with. */
#ifndef E2B_MCP_TRANSPORT_HEADERS_H
#define E2B_MCP_TRANSPORT_HEADERS_H

#include "mcp/transport/http_request.h"

/* Whether its Host, and its Origin if it has one, name this server. */
bool mcp_visit_is_for_us(const mcp_visit *visit);
/* Its Content-Length, or 0. */
uint64_t mcp_visit_announced_size(const mcp_visit *visit);
/* False if it has refused the request for its Content-Type. */
bool mcp_visit_expect_json(mcp_visit *visit);
/* What is wrong with a modern request's headers, or NULL. */
const char *mcp_fault_in_headers(const mcp_visit *visit, const cJSON *message);

#endif
