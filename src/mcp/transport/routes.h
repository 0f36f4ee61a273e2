/* Taking a request from its headers to its route's handler. */
#ifndef E2B_MCP_TRANSPORT_ROUTES_H
#define E2B_MCP_TRANSPORT_ROUTES_H

#include "mcp/transport/http_request.h"

/* libmicrohttpd's callback for each stage of a request. `context` holds the request. */
enum MHD_Result mcp_http_route(void *site, struct MHD_Connection *connection, const char *path,
                               const char *method, const char *version, const char *data,
                               size_t *size, void **context);

#endif
