/* Messages for whoever runs the server. */
#ifndef E2B_MCP_LOG_H
#define E2B_MCP_LOG_H

#include "base/system.h"

/* One line on standard error. */
E2B__PRINTF(1, 2) void mcp_log(const char *format, ...);

#endif
