/* The host and port in a URL, or in a Host header. */
#ifndef E2B_MCP_TRANSPORT_AUTHORITY_H
#define E2B_MCP_TRANSPORT_AUTHORITY_H

#include <e2b/values.h>

/* `data` is NULL unless the URL is http or https. */
e2b_bytes mcp_authority_of(const char *url);
/* The authority less its port. It is empty if what follows the host is no port. */
e2b_bytes mcp_host_of(e2b_bytes authority);
/* It takes an address and not just any name that resolves to one: that is how a web page would get
 * in. */
bool mcp_is_loopback(e2b_bytes authority);
/* Whether nobody on the network can read or change what is sent there. */
bool mcp_is_secure_url(const char *url);

#endif
