/* upload. A directory is pushed, as a workspace, and a file is copied. */
#include "mcp/tools/local_path.h"
#include "mcp/tools/turn.h"

#include "base/posix.h"

typedef struct upload_state {
    bool is_directory;
} upload_state;

static e2b_status check(mcp_call *call, e2b_error *error) {
    const mcp_upload_arguments *arguments = call->arguments;
    return mcp_call_resolve_local(call, arguments->local_path, &(mcp_local_path){0}, error);
}

/* It is checked again, since a person's answer may have taken minutes. */
static e2b_status upload(mcp_work *work) {
    const mcp_upload_arguments *arguments = work->arguments;
    upload_state *state = work->state;
    e2b__task *task = &work->task;
    mcp_local_path local;
    struct stat status;
    E2B__TRY(mcp_call_resolve_local(work->call, arguments->local_path, &local, &task->error));
    state->is_directory = stat(local.path, &status) == 0 && S_ISDIR(status.st_mode);
    if (!state->is_directory) {
        e2b_tree_options options = {.user = arguments->user};
        return e2b_tree_upload_async(task->sandbox, local.path, arguments->path, &options,
                                     MCP_THEN(task, e2b_tree_totals));
    }
    e2b_workspace_push_options options = {
        .user = arguments->user, .exclude = arguments->exclude, .ignore = arguments->ignore};
    return e2b_workspace_push_async(task->sandbox, local.path, arguments->path, &options,
                                    MCP_THEN(task, e2b_workspace_push_result));
}

static mcp_upload_result result_of_copy(const e2b_tree_totals *totals) {
    return (mcp_upload_result){.path = totals->remote,
                               .files = E2B_SOME((int64_t)totals->files),
                               .bytes = E2B_SOME((int64_t)totals->bytes)};
}

static mcp_upload_result result_of_push(mcp_work *work, const e2b_workspace_push_result *pushed) {
    mcp_upload_result result =
        result_of_copy(&(e2b_tree_totals){pushed->files, pushed->bytes, .remote = pushed->remote});
    result.deleted = mcp_count_if(true, pushed->deleted);
    result.ignored = mcp_count_if(true, pushed->ignored);
    mcp_call_add_note(work->call, pushed->note);
    result.overwritten = pushed->overwritten.count > 0
                             ? mcp_short_list(work, pushed->overwritten, "overwritten")
                             : (e2b_string_list){&pushed->remote, 0};
    return result;
}

static e2b_status step(e2b__task *task) {
    mcp_work *work = (mcp_work *)task;
    const upload_state *state = work->state;
    E2B__BEGIN(task);
    E2B__AWAIT(task, mcp_await_turn(work));
    E2B__AWAIT(task, upload(work));
    mcp_upload_result result =
        state->is_directory ? result_of_push(work, task->reply) : result_of_copy(task->reply);
    E2B__TRY(mcp_upload_give(work, &result));
    E2B__END(task);
}

const mcp_handler mcp_upload_handler = {.step = step,
                                        .traits = MCP_CHANGES_SANDBOX | MCP_WAKES_SANDBOX |
                                                  MCP_USES_LOCAL_FILES,
                                        .state_size = sizeof(upload_state),
                                        .check = check};
