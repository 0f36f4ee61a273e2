/* upload and download. A local path is checked before anyone is asked, and again when it is used,
 * since an answer may take minutes. */
#include "mcp/tools/local_path.h"
#include "mcp/tools/work.h"

#include <e2b/tree.h>

MCP_DEFINE_WAKE(wake_with_totals, e2b_tree_totals)

static e2b_status resolve(mcp_call *call, const char *given, mcp_local_path *local,
                          e2b_error *error) {
    e2b_status status =
        mcp_resolve_local(call->server->options, given, e2b__owner_arena(call), local, error);
    if (status == E2B_ERROR_PERMISSION) {
        call->advice = "Choose a path there, or ask the user to add a --root.";
    }
    return status;
}

static void write_totals(mcp_work *work) {
    const e2b_tree_totals *totals = work->task.reply;
    e2b__buffer *out = &work->call->result;
    e2b__json_open(out, '{');
    e2b__json_put_int(out, "files", (int64_t)totals->files);
    e2b__json_put_int(out, "bytes", (int64_t)totals->bytes);
    e2b__json_close(out, '}');
}

static e2b_status check_upload(mcp_call *call, e2b_error *error) {
    const e2b_tool_upload_params *arguments = call->arguments;
    return resolve(call, arguments->local_path, &(mcp_local_path){0}, error);
}

static e2b_status upload(mcp_work *work) {
    const e2b_tool_upload_params *arguments = work->arguments;
    e2b__task *task = &work->task;
    e2b_tree_options options = {.ignore = arguments->ignore};
    mcp_local_path local;
    E2B__TRY(resolve(work->call, arguments->local_path, &local, &task->error));
    if (!options.ignore.items) {
        E2B__TRY(mcp_read_gitignore(local.path, task->arena, &options.ignore, &task->error));
    }
    options.ignore_file = options.ignore.items ? NULL : ".dockerignore";
    return e2b_tree_upload_async(task->sandbox, local.path, arguments->path, &options,
                                 MCP_THEN(task, wake_with_totals));
}

static e2b_status upload_step(e2b__task *task) {
    E2B__BEGIN(task);
    E2B__AWAIT(task, upload((mcp_work *)task));
    write_totals((mcp_work *)task);
    E2B__END(task);
}

static e2b_status check_download(mcp_call *call, e2b_error *error) {
    const e2b_tool_download_params *arguments = call->arguments;
    return resolve(call, arguments->local_path, &(mcp_local_path){0}, error);
}

/* Until the call is cleared for more, it fails with a conflict where it would be destructive. */
static e2b_status download(mcp_work *work) {
    const e2b_tool_download_params *arguments = work->arguments;
    e2b__task *task = &work->task;
    bool is_guarded = !mcp_is_cleared(work->call, E2B__RISK_DESTRUCTIVE);
    e2b_tree_options options = {
        .ignore = arguments->ignore, .keep_existing = is_guarded, .refuse_hidden = is_guarded};
    mcp_local_path local;
    E2B__TRY(resolve(work->call, arguments->local_path, &local, &task->error));
    if (is_guarded && (local.is_file || local.is_hidden)) {
        return E2B__FAIL(&task->error, E2B_ERROR_CONFLICT, "%s %s", local.path,
                         local.is_file ? "exists" : "is hidden");
    }
    return e2b_tree_download_async(task->sandbox, arguments->path, local.path, &options,
                                   MCP_THEN(task, wake_with_totals));
}

static e2b_status download_step(e2b__task *task) {
    mcp_work *work = (mcp_work *)task;
    E2B__BEGIN(task);
    E2B__ATTEMPT(task, download(work));
    if (task->error.kind == E2B_ERROR_CONFLICT &&
        !mcp_is_cleared(work->call, E2B__RISK_DESTRUCTIVE)) {
        E2B__AWAIT(task,
                   mcp_await_clearance(
                       task, work->call, E2B__RISK_DESTRUCTIVE,
                       e2b__task_format(task,
                                        "This would replace local files or create hidden ones "
                                        "(the first: %s).",
                                        task->error.message)));
        E2B__ATTEMPT(task, download(work));
    }
    E2B__TRY(task->error.kind);
    write_totals(work);
    E2B__END(task);
}

const mcp_handler mcp_copy_tools[] = {
    {"upload", upload_step, MCP_CHANGES_SANDBOX | MCP_WAKES_SANDBOX, .check = check_upload},
    {"download", download_step, MCP_WAKES_SANDBOX, .check = check_download},
    {0},
};
