/* What the server keeps in a sandbox's metadata, and so needs no files for. docs/mcp.md has the
 * format. */
#ifndef E2B_MCP_TOOLS_MARKS_H
#define E2B_MCP_TOOLS_MARKS_H

#include "mcp/server.h"
#include "sdk/sandbox/marks.h"

#include <e2b/sandbox.h>

/* Whether this server's create_sandbox made it. */
bool mcp_is_ours(const mcp_server *server, e2b_string_map metadata);
/* NULL unless it is ours and has one. */
const char *mcp_label_of(const mcp_server *server, e2b_string_map metadata);
/* The seconds that it is to run after a wake. */
int32_t mcp_lifetime_of(e2b_string_map metadata);
/* Fails if a caller's metadata has one of our keys. */
e2b_status mcp_refuse_our_keys(e2b_string_map metadata, e2b_error *error);

/* Whether its ports need a token, which only connecting gives. */
bool mcp_is_private(const e2b_api_sandbox_detail *sandbox);
/* A timeout with which connecting moves no deadline. */
int32_t mcp_seconds_left(const e2b_api_sandbox_detail *sandbox);

#endif
