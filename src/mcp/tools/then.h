/* Waiting, in a task, for one of the SDK's `_async` functions:
 *
 *     E2B__AWAIT(task, e2b_file_read_async(sandbox, path, NULL, MCP_THEN(task, e2b_file_content)));
 *
 * `task->reply` is then of the type named, which is `void` if there is no result. */
#ifndef E2B_MCP_TOOLS_THEN_H
#define E2B_MCP_TOOLS_THEN_H

#include "sdk/task/task.h"

#include <e2b/e2b.h>

#define MCP_THEN(task, type) mcp_resume_with_##type, (task), &(task)->child, &(task)->error

/* Ends the wait of a task that began something with `&task->child` as its handle. */
static inline void mcp_resume(e2b__task *task, void *result, const e2b_error *error) {
    e2b__listener listener = e2b__child(task);
    listener.notify(listener.done, listener.context, result, error);
}

static inline void mcp_resume_with_void(void *task, const e2b_error *error) {
    mcp_resume(task, NULL, error);
}

/* C lets no function be called through a pointer of another type, so each type needs its own. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a type cannot be in brackets. */
#define MCP_AWAITABLE(type)                                                                       \
    static inline void mcp_resume_with_##type(void *task, type *result, const e2b_error *error) { \
        mcp_resume(task, result, error);                                                          \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

MCP_AWAITABLE(char)
MCP_AWAITABLE(e2b_api_listed_sandbox_list)
MCP_AWAITABLE(e2b_api_sandbox_detail)
MCP_AWAITABLE(e2b_api_snapshot_info)
MCP_AWAITABLE(e2b_code_result)
MCP_AWAITABLE(e2b_file_content)
MCP_AWAITABLE(e2b_filesystem_entry_info_list)
MCP_AWAITABLE(e2b_job_info_list)
MCP_AWAITABLE(e2b_job_report)
MCP_AWAITABLE(e2b_lookup_result)
MCP_AWAITABLE(e2b_file_change)
MCP_AWAITABLE(e2b_edit_report)
MCP_AWAITABLE(e2b_file_lines)
MCP_AWAITABLE(e2b_screenshot)
MCP_AWAITABLE(e2b_file_search_result)
MCP_AWAITABLE(e2b_tree_totals)
MCP_AWAITABLE(e2b_workspace_diff_result)
MCP_AWAITABLE(e2b_workspace_pull_result)
MCP_AWAITABLE(e2b_workspace_push_result)

#endif
