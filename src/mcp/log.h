/* Messages for whoever runs the server. */
#ifndef E2B_MCP_LOG_H
#define E2B_MCP_LOG_H

/* One line on standard error. */
__attribute__((format(printf, 1, 2))) void mcp_log(const char *format, ...);

#endif
