/* The task tools. What they have in common is done first, and then the tool's own step runs. */
#ifndef E2B_MCP_TOOLS_WORK_H
#define E2B_MCP_TOOLS_WORK_H

#include "mcp/policy/approval.h"
#include "mcp/tools/reach.h"
#include "mcp/tools/then.h"
#include "task_tools.h"

#include <e2b/e2b.h>

/* The task that a tool's step is given. Its `task.sandbox` is ready to use. */
struct mcp_work {
    e2b__task task;
    mcp_call *call;
    const void *arguments;
    /* The sandbox as it was found, if the tool takes one. A tool that works inside it may get
     * one that is remembered, which has no `info`. */
    const e2b_lookup_result *found;
    /* For the tool's own state: as many zeroed bytes as it asked for. */
    void *state;
};

/* Where a path leads in a sandbox with this `cwd`, which may be NULL. The arguments `path` and
 * `cwd` have been through it already. */
const char *mcp_from_cwd(e2b__task *task, const char *cwd, const char *path);

/* Zeroed items that last as long as the work. NULL if memory runs out, which mcp_give reports. */
void *mcp_array(mcp_work *work, size_t count, size_t size);

/* The wait that was asked for, or else the usual one, within --max-wait-ms. */
int64_t mcp_wait_ms(const mcp_call *call, e2b_optional_int64 asked, int64_t usual);

/* The size of the largest picture that a result may hold, which is never 0. */
size_t mcp_largest_image(const mcp_call *call);
void mcp_add_image(mcp_work *work, const char *media_type, e2b_bytes image);

/* Cuts a list that is too long for the result's member `name`, and notes that. */
e2b_string_list mcp_short_list(mcp_work *work, e2b_string_list paths, const char *name);

/* For a member of a result that is there only if `is_there`. */
static inline e2b_optional_int64 mcp_count_if(bool is_there, uint64_t count) {
    return (e2b_optional_int64){.value = is_there ? (int64_t)count : 0, .present = is_there};
}

static inline int32_t mcp_whole_seconds(int64_t milliseconds) {
    return (int32_t)((milliseconds + 999) / 1000);
}

#endif
