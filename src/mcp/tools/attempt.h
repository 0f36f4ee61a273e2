/* One try at a task tool's own work. What its sandbox needs of the API goes beside the work, and
 * not before it: time for a job, and the use that `keepAlive` counts. */
#ifndef E2B_MCP_TOOLS_ATTEMPT_H
#define E2B_MCP_TOOLS_ATTEMPT_H

#include "mcp/tools/work.h"

/* It has to outlast the wait. */
typedef struct mcp_attempt {
    mcp_call *call;
    const e2b_lookup_result *found; /* NULL if the tool takes no sandbox. */
    /* How long the sandbox has to have left, or 0. */
    int32_t min_seconds;
    bool counts_as_use;
    /* Set by the wait: a step before the last one changed something. */
    bool had_effect;
} mcp_attempt;

/* A wait that ends as the work does. */
e2b_status mcp_await_attempt(e2b__task *task, mcp_attempt *attempt);

#endif
