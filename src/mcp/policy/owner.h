/* Whose a sandbox is. The mark in its metadata is the server's `owner`, and on a link that keeps
 * people apart, a colon and a hash of the person after that. */
#ifndef E2B_MCP_POLICY_OWNER_H
#define E2B_MCP_POLICY_OWNER_H

#include "mcp/server.h"

/* The mark for a caller, who may be NULL. NULL if memory runs out. */
const char *mcp_owner_for(e2b__arena *arena, const mcp_server *server, const char *caller);
bool mcp_is_owned_by(const char *owner, e2b_string_map metadata);
/* Whether any of the server's callers made it. */
bool mcp_is_made_through(const mcp_server *server, e2b_string_map metadata);
/* The narrowest filter for a list that has all of those. It points to `room`. */
e2b_string_map mcp_filter_for(const mcp_server *server, e2b_string_entry *room);

#endif
