/* download. A local path is checked before anyone is asked, and again when it is used,
 * since an answer may take minutes. */
#include "mcp/tools/local_path.h"
#include "mcp/tools/text.h"
#include "mcp/tools/turn.h"

#include <e2b/tree.h>

#include <inttypes.h>
#include <string.h>

enum {
    MOST_NAMED = 10
};

static mcp_totals totals_of(const e2b_tree_totals *totals) {
    return (mcp_totals){.path = totals->remote,
                        .files = E2B_SOME((int64_t)totals->files),
                        .bytes = E2B_SOME((int64_t)totals->bytes)};
}

static e2b_status check_download(mcp_call *call, e2b_error *error) {
    const mcp_download_arguments *arguments = call->arguments;
    return mcp_call_resolve_local(call, arguments->local_path, &(mcp_local_path){0}, error);
}

static e2b_status download(mcp_work *work) {
    const mcp_download_arguments *arguments = work->arguments;
    e2b__task *task = &work->task;
    mcp_local_path local;
    E2B__TRY(mcp_call_resolve_local(work->call, arguments->local_path, &local, &task->error));
    e2b_tree_options options = {.user = arguments->user,
                                .ignore = arguments->ignore,
                                .spare_git = true,
                                .needs_approval =
                                    !mcp_is_cleared(work->call, E2B__RISK_DESTRUCTIVE),
                                .is_hidden = local.is_hidden};
    return e2b_tree_download_async(task->sandbox, arguments->path, local.path, &options,
                                   MCP_THEN(task, e2b_tree_totals));
}

static void write_withheld(e2b__buffer *out, const char *verb, const char *kind,
                           const e2b_tree_withheld *withheld) {
    if (withheld->count == 0) {
        return;
    }
    e2b__buffer_format(out, "This would %s %" PRIu64 " %s file%s: ", verb, withheld->count, kind,
                       withheld->count == 1 ? "" : "s");
    for (size_t i = 0; i < withheld->first.count; i++) {
        e2b__buffer_add_text(out, i > 0 ? ", " : "");
        mcp_write_name(out, withheld->first.items[i]);
    }
    e2b__buffer_add_text(out, withheld->count > withheld->first.count ? " and more. " : ". ");
}

/* Why the download in hand did nothing, or NULL. */
static const char *reason_to_ask(e2b__task *task) {
    const e2b_tree_totals *totals = task->reply;
    if (task->error.kind != E2B_OK ||
        totals->withheld_changes.count + totals->withheld_hidden.count == 0) {
        return NULL;
    }
    e2b__buffer text = {0};
    write_withheld(&text, "replace", "local", &totals->withheld_changes);
    write_withheld(&text, "create", "hidden", &totals->withheld_hidden);
    e2b__buffer_add_text(&text,
                         "For a folder that was uploaded, pull brings back only what changed "
                         "in the sandbox, and keeps local edits.");
    return e2b__task_take(task, &text);
}

static const char *describe_skipped(e2b__task *task, e2b_string_list names) {
    e2b__buffer text = {0};
    e2b__buffer_add_text(&text, "It skipped what no file on this machine can be named: ");
    for (size_t i = 0; i < names.count && i < MOST_NAMED; i++) {
        e2b__buffer_add_text(&text, i > 0 ? ", " : "");
        mcp_write_name(&text, names.items[i]);
    }
    e2b__buffer_add_text(&text, names.count > MOST_NAMED ? " and more." : ".");
    return e2b__task_take(task, &text);
}

static e2b_status download_step(e2b__task *task) {
    mcp_work *work = (mcp_work *)task;
    E2B__BEGIN(task);
    E2B__AWAIT(task, mcp_await_turn(work));
    E2B__ATTEMPT(task, download(work));
    const char *reason = reason_to_ask(task);
    if (reason) {
        /* A yes may be brought back minutes later, and is only for what the question said. */
        E2B__AWAIT(task, mcp_await_scoped_clearance(task, work->call, reason, reason));
        E2B__ATTEMPT(task, download(work));
    }
    if (task->error.kind == E2B_ERROR_PERMISSION && strstr(task->error.message, "in the sandbox")) {
        work->call->advice = "Set user to an account that may read it, such as root.";
    }
    E2B__TRY(task->error.kind);
    const e2b_tree_totals *copied = task->reply;
    if (copied->skipped.count > 0) {
        mcp_call_add_note(work->call, describe_skipped(task, copied->skipped));
    }
    if (copied->spared > 0) {
        mcp_call_add_note(work->call,
                          "It skipped .git, since nothing is written inside one that exists here.");
    }
    mcp_totals totals = totals_of(copied);
    E2B__TRY(mcp_download_give(work, &totals));
    E2B__END(task);
}

const mcp_handler mcp_download_handler = {.step = download_step,
                                          .traits = MCP_WAKES_SANDBOX | MCP_USES_LOCAL_FILES,
                                          .check = check_download};
