/* When a call may go to a sandbox on the strength of what the client remembers. Task tools and
 * generated tools keep to the same rules. */
#ifndef E2B_MCP_TOOLS_REACH_H
#define E2B_MCP_TOOLS_REACH_H

#include "mcp/tools/call.h"

#include <e2b/label.h>

/* Whether a sandbox with this owner, which may be NULL, is one that the caller's create_sandbox
 * made. */
bool mcp_is_ours(const mcp_call *call, const char *owner);
/* The outcome of the task's look-up of a sandbox. On a link that sees only its own, another's is
 * not found. */
e2b_status mcp_take_look_up(mcp_call *call, e2b__task *task);

/* Whether it may wake a paused sandbox with no further question. */
bool mcp_may_wake(const mcp_call *call);
/* False if it is only remembered, and traffic to it might do the waking that the call may not. */
bool mcp_may_rely_on(const mcp_call *call, const e2b_lookup_result *found);
/* Whether the failure is one that a paused or killed sandbox, or an old token, would give. */
bool mcp_shows_stale_memory(const e2b_error *error);
/* Forgets the sandbox if it is, or if nothing in the sandbox was heard from. */
void mcp_review_memory(const mcp_call *call, const char *id, const e2b_error *error);

#endif
