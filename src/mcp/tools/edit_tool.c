/* edit_file, with one edit or several. */
#include "base/utf8.h"
#include "mcp/tools/text.h"
#include "mcp/tools/turn.h"

#include <string.h>

static e2b_status start_edits(mcp_work *work) {
    const mcp_edit_file_arguments *arguments = work->arguments;
    e2b__task *task = &work->task;
    size_t count = arguments->old ? 1 : arguments->edits.count;
    e2b_path_edit *edits = mcp_array(work, count, sizeof *edits);
    for (size_t i = 0; edits && i < count; i++) {
        mcp_edit_file_edits_item given =
            arguments->old
                ? (mcp_edit_file_edits_item){.old = arguments->old, .new_ = arguments->new_}
                : arguments->edits.items[i];
        edits[i].path =
            given.path ? mcp_from_cwd(task, work->found->cwd, given.path) : arguments->path;
        edits[i].edit.all = given.all.present ? given.all.value : arguments->all.value;
        E2B__TRY(mcp_bytes_of(task, given.old, &edits[i].edit.old_text));
        E2B__TRY(mcp_bytes_of(task, given.new_, &edits[i].edit.new_text));
    }
    e2b_file_edit_many_options options = {.user = arguments->user, .explain_mismatch = true};
    return task->out_of_memory ? E2B__FAIL_MEMORY(&task->error)
                               : e2b_file_edit_many_async(task->sandbox, edits, count, &options,
                                                          MCP_THEN(task, e2b_edit_report));
}

static const char *advice_on_miss(mcp_call *call, const e2b_edit_report *report) {
    static const char plain[] = "Read the file, and copy the text exactly, spaces too.";
    if (!report || !*report->text) {
        return plain;
    }
    e2b__buffer text = {0};
    e2b__buffer_format(&text, "Copy the text exactly, without the line numbers:\n%s", report->text);
    const char *advice = e2b__arena_take(e2b__owner_arena(call), &text);
    return advice ? advice : plain;
}

static const char *advice_on_edit(mcp_work *work) {
    const e2b_error *error = &work->task.error;
    if (strcmp(error->code, E2B_EDIT_NO_MATCH) == 0) {
        return advice_on_miss(work->call, work->task.reply);
    }
    if (strcmp(error->code, E2B_EDIT_MANY_MATCHES) == 0) {
        return "Add the lines around the one that you mean to old, or set all.";
    }
    return error->kind == E2B_ERROR_LIMIT
               ? "Change it with exec, or ask the user to raise --max-reply-size."
               : NULL;
}

static e2b_status step(e2b__task *task) {
    mcp_work *work = (mcp_work *)task;
    const mcp_edit_file_arguments *arguments = work->arguments;
    const e2b_edit_report *report = task->reply;
    E2B__BEGIN(task);
    E2B__AWAIT(task, mcp_await_turn(work));
    E2B__ATTEMPT(task, start_edits(work));
    work->call->advice = advice_on_edit(work);
    E2B__TRY(task->error.kind);
    mcp_edit_file_result result = {.replaced = E2B_SOME((int64_t)report->replaced),
                                   .text = report->text};
    E2B__TRY(mcp_edit_file_give(work, &result));
    /* Programs that make one edit read its structuredContent. */
    work->call->sets_text_apart = !arguments->old;
    E2B__END(task);
}

static e2b_status refuse(e2b_error *error, const char *field, const char *fault) {
    return E2B__FAIL_AT(error, E2B_ERROR_INVALID_ARGUMENT, &(e2b__path){.name = field}, "%s",
                        fault);
}

static e2b_status check(mcp_call *call, e2b_error *error) {
    const mcp_edit_file_arguments *arguments = call->arguments;
    if (arguments->edits.count == 0) {
        const char *missing = !arguments->old    ? "old"
                              : !arguments->new_ ? "new"
                              : !arguments->path ? "path"
                                                 : NULL;
        return missing ? refuse(error, missing, "is required, unless edits has some") : E2B_OK;
    }
    if (arguments->old || e2b__text_is_set(arguments->new_)) {
        return refuse(error, "edits", "takes the place of old and new, so put those in it");
    }
    for (size_t i = 0; !arguments->path && i < arguments->edits.count; i++) {
        if (!arguments->edits.items[i].path) {
            return refuse(error, "path",
                          "is required, either for the call or in each of its edits");
        }
    }
    return E2B_OK;
}

const mcp_handler mcp_edit_file_handler = {
    .step = step, .traits = MCP_CHANGES_SANDBOX | MCP_WAKES_SANDBOX, .check = check};
