/* Models send calls side by side, and mean them in order. So a call on files waits for those that
 * came before it, if they may concern the same file and either of the two writes to it.
 * Calls on a sandbox's screen all wait for each other. */
#ifndef E2B_MCP_TOOLS_TURN_H
#define E2B_MCP_TOOLS_TURN_H

#include "mcp/tools/work.h"

/* For the tools that turn.c lists. */
e2b_status mcp_await_turn(mcp_work *work);

#endif
