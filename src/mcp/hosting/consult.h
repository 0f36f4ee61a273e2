/* Asking the store about a request before it goes on. The request is suspended meanwhile, and then
 * takes the same step again, which finds the answer. */
#ifndef E2B_MCP_HOSTING_CONSULT_H
#define E2B_MCP_HOSTING_CONSULT_H

#include "mcp/transport/http_request.h"

/* Each is false while the answer is awaited. */
/* `*grant` is NULL if there is none. It lasts as long as the request. */
bool mcp_consult_grant(mcp_http_request *request, const char *id, const cJSON **grant,
                       e2b_error *error);
/* Counts requests against the link's rate on all replicas, or else gives the seconds to wait. While
 * the store is down it gives 0, and the replica's own count still holds. */
bool mcp_consult_rate(mcp_http_request *request, size_t count, int64_t *seconds);

#endif
