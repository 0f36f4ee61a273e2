/* Metrics in Prometheus's text format. They name every link, so they have a port of their own. */
#ifndef E2B_MCP_HOSTING_METRICS_H
#define E2B_MCP_HOSTING_METRICS_H

#include "mcp/transport/http_request.h"

/* libmicrohttpd's callback for that port. */
enum MHD_Result mcp_metrics_route(void *site, struct MHD_Connection *connection, const char *path,
                                  const char *method, const char *version, const char *data,
                                  size_t *size, void **context);

#endif
