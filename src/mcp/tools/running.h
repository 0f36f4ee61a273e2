/* Counting a server's running sandboxes, for --max-sandboxes. E2B's list lags, so those that we
 * made count too, and each is checked by its id before it stands in a caller's way. */
#ifndef E2B_MCP_TOOLS_RUNNING_H
#define E2B_MCP_TOOLS_RUNNING_H

#include "sdk/task/task.h"

struct mcp_server;

/* The sandboxes that may be running. A zeroed one is empty. */
typedef struct mcp_running {
    e2b__buffer ids; /* Each with its NUL. */
    size_t count;
    e2b__instant next_list;
    /* Until then, a count that is far from the limit is believed. */
    e2b__instant good_until;
    bool is_being_renewed;
} mcp_running;

void mcp_running_add(mcp_running *running, const char *id);
void mcp_running_remove(mcp_running *running, const char *id);
/* Whether a recent count leaves so much room that there is no need to wait for another. If so, one
 * is begun for the next call's sake. */
bool mcp_has_ample_room(struct mcp_server *server);
/* A wait that stores whether one more may run. */
e2b_status mcp_await_room(e2b__task *task, struct mcp_server *server, bool *has_room);

#endif
