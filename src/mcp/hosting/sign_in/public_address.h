/* Telling the internet from our own networks. */
#ifndef E2B_MCP_HOSTING_SIGN_IN_PUBLIC_ADDRESS_H
#define E2B_MCP_HOSTING_SIGN_IN_PUBLIC_ADDRESS_H

#include <stdbool.h>

struct sockaddr;

/* False for all that IANA's registries do not call globally reachable, and for the IPv6 ranges
 * that carry an IPv4 address. */
bool mcp_is_public_address(const struct sockaddr *address);

#endif
