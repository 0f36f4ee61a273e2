/* Who a request is from, which link it is for, and whether that has room for it. */
#ifndef E2B_MCP_HOSTING_ADMISSION_H
#define E2B_MCP_HOSTING_ADMISSION_H

#include "mcp/transport/http_request.h"

#define MCP_METADATA_PATH "/.well-known/oauth-protected-resource"

/* Gives the request its tenant, or refuses it. False if it can do neither until the identity
 * provider's keys, or a grant, have been looked up. */
bool mcp_http_admit(mcp_http_request *request);
/* A body can take minutes to come. False if its caller may have been shut out meanwhile. */
bool mcp_http_is_still_admitted(const mcp_http_request *request);
/* Counts it against its link's rate, as `count` requests in all. False if it has refused it. */
bool mcp_http_charge(mcp_http_request *request, size_t count);
/* The same for a whole request, on all replicas. It is also false while the request
 * `is_consulting`. */
bool mcp_http_charge_in_full(mcp_http_request *request, size_t count);
/* Refuses it with 429. */
void mcp_http_put_off(mcp_http_request *request, int64_t seconds, const char *reason);

/* The route for RFC 9728's metadata, which tells a client where to sign in. */
void mcp_take_metadata_request(mcp_http_request *request);

#endif
