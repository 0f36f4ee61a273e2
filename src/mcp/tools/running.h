/* Counting a server's running sandboxes, for --max-sandboxes. E2B's list lags, so those that we
 * made count too, and each is checked by its id before it stands in a caller's way. */
#ifndef E2B_MCP_TOOLS_RUNNING_H
#define E2B_MCP_TOOLS_RUNNING_H

#include "base/text_set.h"
#include "sdk/task/task.h"

struct mcp_server;

/* The sandboxes that may be running. A zeroed one is empty. */
typedef struct mcp_running {
    e2b__text_set ids;
    /* When the last list that came was asked for, or zero. */
    e2b__instant listed_at;
} mcp_running;

/* Whether the last count left so much room that the next is unlikely to find none. */
bool mcp_expects_room(const struct mcp_server *server);
/* How recent a list has to be for a call that arrived at `began`, and whose turn has come. */
e2b__instant mcp_list_needed_since(e2b__instant began);
/* Sees to such a list as the task's side, so that a count which follows need not. */
void mcp_list_beside(e2b__task *task, struct mcp_server *server, e2b__instant since);
/* A wait that stores whether, by such a list, fewer than `mark` run. */
e2b_status mcp_await_count(e2b__task *task, struct mcp_server *server, e2b__instant since,
                           size_t mark, bool *is_below);

#endif
