/* A tool call's reply, in a form that every client shows to its model. */
#ifndef E2B_MCP_TOOL_RESULT_H
#define E2B_MCP_TOOL_RESULT_H

#include "mcp/jsonrpc.h"

void mcp_tool_succeed(const mcp_request *request, const char *json);
/* Releases `text`. */
void mcp_tool_refuse(const mcp_request *request, e2b_buffer *text);
/* Says what went wrong and what to do next. `partial` is what had come by then, or NULL. */
void mcp_tool_fail(const mcp_request *request, const e2b_tool *tool, const e2b_error *error,
                   const char *partial);

#endif
