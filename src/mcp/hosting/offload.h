/* Work that blocks, done on one of libuv's threads while a task waits. */
#ifndef E2B_MCP_HOSTING_OFFLOAD_H
#define E2B_MCP_HOSTING_OFFLOAD_H

#include "common/loop/loop.h"
#include "sdk/task/task.h"

/* It begins a struct from e2b__owner_new, which holds all that `run` reads and writes, since the
 * task may be gone before it ends. */
typedef struct mcp_offload {
    e2b_status (*run)(struct mcp_offload *work, e2b_error *error);
    bool lacks_memory;
    /* The rest is for offload.c. */
    uv_work_t request;
    struct offload_wait *wait;
    e2b_error error;
} mcp_offload;

/* A copy that lasts as long as the work. NULL stays NULL. */
const char *mcp_offload_text(mcp_offload *work, const char *text);
/* A wait, whose reply is the work. It takes the work over whatever it returns. */
e2b_status mcp_await_offload(e2b__task *task, event_loop *loop, mcp_offload *work);

#endif
