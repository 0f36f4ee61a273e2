/* Who a request is from, which link it is for, and whether that has room for it. */
#ifndef E2B_MCP_HOSTING_ADMISSION_H
#define E2B_MCP_HOSTING_ADMISSION_H

#include "mcp/transport/http_request.h"

#define MCP_METADATA_PATH "/.well-known/oauth-protected-resource"

/* Gives the visit its tenant, or refuses it. False if it can do neither until the identity
 * provider's keys have been looked up. */
bool mcp_visit_admit(mcp_visit *visit);
/* Counts it against its link's rate, as `count` requests in all. False if it has refused it. */
bool mcp_visit_charge(mcp_visit *visit, size_t count);
/* Refuses it with 429. */
void mcp_visit_put_off(mcp_visit *visit, int64_t seconds, const char *reason);

/* The route for RFC 9728's metadata, which tells a client where to sign in. */
void mcp_take_metadata_request(mcp_visit *visit);

#endif
