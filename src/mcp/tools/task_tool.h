/* The tables of spec/tools.yml, and of the aliases in spec/bindings.yml. */
#ifndef E2B_MCP_TOOLS_TASK_TOOL_H
#define E2B_MCP_TOOLS_TASK_TOOL_H

#include "tools/tool.h"

struct e2b__listener;
struct e2b__task;
typedef struct mcp_call mcp_call;
typedef struct mcp_work mcp_work;

enum {
    MCP_CHANGES_SANDBOX = 1 << 0,
    MCP_WAKES_SANDBOX = 1 << 1,
    MCP_USES_PORTS = 1 << 2,
    MCP_USES_LOCAL_FILES = 1 << 3,
    /* It sends the sandbox itself nothing, so no answer would show that a memory is stale. */
    MCP_STAYS_OUTSIDE = 1 << 4
};

/* The part of a task tool that is written by hand. */
typedef struct mcp_handler {
    /* Its task is an mcp_work. */
    e2b_status (*step)(struct e2b__task *task);
    unsigned traits;
    size_t state_size;
    /* Each of these may be NULL. `check` runs before anything is sent or asked. */
    e2b_status (*check)(mcp_call *call, e2b_error *error);
    /* How many milliseconds the sandbox has to stay up for, or -1 if that is no matter. */
    int64_t (*needs_ms)(const mcp_call *call);
    /* In place of all the above, for a tool that hands its call to another. */
    e2b_status (*hand_on)(mcp_call *call, struct e2b__listener listener, e2b_error *error);
} mcp_handler;

typedef struct mcp_task_tool {
    const char *name;
    const char *toolset;
    e2b__risk risk; /* The least that a call can have. */
    const e2b__schema *arguments;
    const mcp_handler *handler;
    /* The ids of the operations that do the same. It ends with NULL. */
    const char *const *operations;
    const char *definition;
} mcp_task_tool;

/* Another name for a generated tool, which takes the body's fields inside `body`. */
typedef struct mcp_tool_alias {
    const char *name;
    const char *toolset;
    const char *operation;
    const char *definition;
} mcp_tool_alias;

/* Each ends with an entry whose name is NULL. */
extern const mcp_task_tool mcp_task_tools[];
extern const mcp_tool_alias mcp_tool_aliases[];
/* The ids of the generated tools that are listed beside the task tools. It ends with NULL. */
extern const char *const mcp_also_listed[];

/* What each tool's mcp_NAME_give calls. The result is written at once, so it may be on the stack.
 */
e2b_status mcp_give(mcp_work *work, const e2b__schema *schema, const void *result);

#endif
