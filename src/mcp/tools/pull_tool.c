/* pull. It is a write until it would change a local file or create a hidden one. A person's yes is
 * for the files that they were shown, so if there are others by then, they are asked again. */
#include "mcp/tools/local_path.h"
#include "mcp/tools/text.h"
#include "mcp/tools/turn.h"

#include <string.h>

enum {
    LONGEST_LIST = 8000,
    MOST_QUESTIONS = 3
};

typedef struct pull_state {
    e2b_workspace_change_list approved;
    int questions;
} pull_state;

static const char ON_CONFLICTS[] =
    "Conflicts were left as they are, on both sides. For each, see the sandbox's change with diff, "
    "and work it into the local file, or download that one file to take it whole. Once all are "
    "settled, upload: that makes the sandbox's files equal to the local ones.";

static e2b_status check(mcp_call *call, e2b_error *error) {
    const mcp_pull_arguments *arguments = call->arguments;
    return mcp_call_resolve_local(call, arguments->local_path, &(mcp_local_path){0}, error);
}

static e2b_status pull(mcp_work *work) {
    const mcp_pull_arguments *arguments = work->arguments;
    const pull_state *state = work->state;
    e2b__task *task = &work->task;
    mcp_local_path local;
    E2B__TRY(mcp_call_resolve_local(work->call, arguments->local_path, &local, &task->error));
    const char **approved = mcp_array(work, state->approved.count, sizeof *approved);
    if (!approved) {
        return E2B__FAIL_MEMORY(&task->error);
    }
    for (size_t i = 0; i < state->approved.count; i++) {
        approved[i] = state->approved.items[i].path;
    }
    e2b_workspace_pull_options options = {.user = arguments->user,
                                          .needs_approval =
                                              !mcp_runs_unasked(work->call, E2B__RISK_DESTRUCTIVE),
                                          .approved = {approved, state->approved.count},
                                          .is_hidden = local.is_hidden};
    return e2b_workspace_pull_async(task->sandbox, arguments->path, local.path, &options,
                                    MCP_THEN(task, e2b_workspace_pull_result));
}

/* Each kind has its own room, so that a crowd of one cannot hide another. */
static void write_kind(e2b__buffer *out, e2b_workspace_change_list changes,
                       e2b_workspace_status status, const char *heading) {
    size_t start = out->size;
    size_t omitted = 0;
    for (size_t i = 0; i < changes.count; i++) {
        if (changes.items[i].status != status) {
            continue;
        }
        if (out->size - start > LONGEST_LIST / 3) {
            omitted++;
            continue;
        }
        e2b__buffer_add_text(out, out->size == start ? heading : ", ");
        mcp_write_name(out, changes.items[i].path);
    }
    if (omitted > 0) {
        e2b__buffer_format(out, " AND %zu MORE THAT ARE NOT SHOWN", omitted);
    }
    e2b__buffer_add_text(out, out->size > start ? "." : "");
}

static e2b_status ask(mcp_work *work) {
    pull_state *state = work->state;
    e2b__task *task = &work->task;
    if (state->questions++ == MOST_QUESTIONS) {
        work->call->advice = "Wait until the work in the sandbox has ended, and pull again.";
        return E2B__FAIL(&task->error, E2B_ERROR_CONFLICT,
                         "nothing was pulled, since more files had changed after each approval");
    }
    const e2b_workspace_pull_result *result = e2b__task_keep_reply(task, task);
    e2b_workspace_change_list files = state->approved = result->withheld;
    e2b__buffer reason = {0};
    e2b__buffer_format(&reason, "This would touch %zu local file%s.", files.count,
                       files.count == 1 ? "" : "s");
    write_kind(&reason, files, E2B_WORKSPACE_ADDED, " It creates the hidden ");
    write_kind(&reason, files, E2B_WORKSPACE_DELETED, " It deletes ");
    write_kind(&reason, files, E2B_WORKSPACE_CHANGED, " It changes ");
    e2b__buffer scope = {0};
    for (size_t i = 0; i < files.count; i++) {
        e2b__buffer_format(&scope, "%zu %s", strlen(files.items[i].path), files.items[i].path);
    }
    return mcp_await_scoped_clearance(task, work->call, e2b__task_take(task, &reason),
                                      e2b__task_take(task, &scope));
}

static e2b_status give(mcp_work *work, const e2b_workspace_pull_result *pulled) {
    const char **applied = mcp_array(work, pulled->applied.count, sizeof *applied);
    if (!applied) {
        return E2B__FAIL_MEMORY(&work->task.error);
    }
    for (size_t i = 0; i < pulled->applied.count; i++) {
        applied[i] = pulled->applied.items[i].path;
    }
    mcp_call_add_note(work->call, pulled->conflicts.count > 0 ? ON_CONFLICTS : NULL);
    mcp_call_add_note(work->call, pulled->note);
    mcp_pull_result result = {0};
    result.applied =
        mcp_short_list(work, (e2b_string_list){applied, pulled->applied.count}, "applied");
    result.conflicts = mcp_short_list(work, pulled->conflicts, "conflicts");
    return mcp_pull_give(work, &result);
}

static e2b_status step(e2b__task *task) {
    mcp_work *work = (mcp_work *)task;
    E2B__BEGIN(task);
    E2B__AWAIT(task, mcp_await_turn(work));
    for (;;) {
        E2B__ATTEMPT(task, pull(work));
        if (task->error.kind == E2B_ERROR_NOT_FOUND &&
            strstr(task->error.message, "not in a workspace")) {
            work->call->advice = "For files that no upload brought there, use download.";
        } else if (task->error.may_have_taken_effect) {
            work->call->advice = "Each local file is whole, old or new. Pull again to finish.";
        }
        E2B__TRY(task->error.kind);
        if (((const e2b_workspace_pull_result *)task->reply)->withheld.count == 0) {
            return give(work, task->reply);
        }
        E2B__AWAIT(task, ask(work));
    }
    E2B__END(task);
}

const mcp_handler mcp_pull_handler = {.step = step,
                                      .traits = MCP_WAKES_SANDBOX | MCP_USES_LOCAL_FILES,
                                      .state_size = sizeof(pull_state),
                                      .check = check};
