/* The task tools. What they have in common is done first, and then the tool's own step runs. */
#ifndef E2B_MCP_TOOLS_WORK_H
#define E2B_MCP_TOOLS_WORK_H

#include "mcp/policy/approval.h"
#include "task_tools.h"

#include <e2b/e2b.h>

/* The task that a tool's step is given. Its `task.sandbox` is ready to use. */
typedef struct mcp_work {
    e2b__task task;
    mcp_call *call;
    const void *arguments;
    /* The sandbox as it was found, if the tool takes one. */
    const e2b_api_sandbox_detail *info;
    /* For the tool's own state: as many zeroed bytes as it asked for. */
    void *state;
} mcp_work;

enum {
    MCP_CHANGES_SANDBOX = 1 << 0,
    MCP_WAKES_SANDBOX = 1 << 1,
    MCP_USES_PORTS = 1 << 2
};

typedef struct mcp_handler {
    const char *name;
    e2b__step_fn *step;
    unsigned traits;
    size_t state_size;
    /* Each of these may be NULL. `check` runs before anything is sent or asked. */
    e2b_status (*check)(mcp_call *call, e2b_error *error);
    /* How many milliseconds the sandbox has to stay up for. */
    int64_t (*needs_ms)(const mcp_call *call);
} mcp_handler;

/* Each ends with an entry whose name is NULL. */
extern const mcp_handler mcp_create_tools[], mcp_sandbox_tools[], mcp_job_tools[], mcp_file_tools[],
    mcp_copy_tools[], mcp_code_tools[], mcp_search_tools[];

/* A wait whose reply is the e2b_api_sandbox_detail for an id or a label. */
e2b_status mcp_await_sandbox(e2b__task *task, const mcp_call *call, const char *name,
                             bool is_label_only);
/* A wait for a turn at mcp_call_try_lock. */
e2b_status mcp_await_lock(e2b__task *task, mcp_call *call, const char *name);

/* Writes a struct's members as a tool gives them, into an object that is open. */
void mcp_write_members(e2b__buffer *out, const e2b__schema *schema, const void *value);
void mcp_put_time(e2b__buffer *out, const char *name, e2b_time time);

static inline int32_t mcp_whole_seconds(int64_t milliseconds) {
    return (int32_t)((milliseconds + 999) / 1000);
}

/* The last four arguments of an SDK `_async` function, when a task is to wait for it. */
#define MCP_THEN(task, wake) (wake), (task), &(task)->child, &(task)->error

/* Defines such a `wake`, for a completion whose result has this type. */
#define MCP_DEFINE_WAKE(name, type)                                                   \
    static void name(void *task, type *result, const e2b_error *error) { /* NOLINT */ \
        mcp_wake(task, result, error);                                                \
    }

static inline void mcp_wake_plainly(void *task, const e2b_error *error) {
    mcp_wake(task, NULL, error);
}

#endif
