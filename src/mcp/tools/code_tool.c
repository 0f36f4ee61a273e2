/* run_code. */
#include "mcp/tools/text.h"
#include "mcp/tools/work.h"

#include <string.h>

enum {
    OUTPUT_SIZE = 8000,
    VALUE_SIZE = 8000,
    DISPLAY_SIZE = 2000,
    MOST_DISPLAYS = 10
};

static const char *output_text(e2b__task *task, const e2b_output *output) {
    size_t cut = output->omitted > 0 ? output->omitted_at : output->size;
    e2b_bytes head = {output->data, cut};
    e2b_bytes tail = mcp_skip_remains((e2b_bytes){output->data + cut, output->size - cut});
    head.size = output->omitted > 0 ? mcp_whole_characters(head) : head.size;
    return mcp_abridged(task, head, output->omitted + output->size - head.size - tail.size, tail);
}

static const char *plainest_form(const e2b_interpreter_result *shown) {
    const char *const forms[] = {shown->markdown, shown->text, shown->latex, shown->html,
                                 shown->svg};
    for (size_t i = 0; i < E2B__COUNT(forms); i++) {
        if (*forms[i]) {
            return forms[i];
        }
    }
    return shown->has_json ? shown->json : "";
}

/* Jupyter may break base64 into lines, which clients refuse. False if there is no room for it. */
static bool add_image(mcp_work *work, const e2b_interpreter_result *shown) {
    const char *lines = *shown->png ? shown->png : shown->jpeg;
    if (work->call->images.size + strlen(lines) > work->call->server->options->max_output) {
        return false;
    }
    e2b__buffer base64 = {0};
    for (size_t size; *lines; lines += size + (lines[size] != '\0')) {
        size = strcspn(lines, "\r\n");
        e2b__buffer_add(&base64, lines, size);
    }
    mcp_call_add_image(work->call, *shown->png ? "image/png" : "image/jpeg",
                       e2b__task_take(&work->task, &base64));
    return true;
}

static void add_shown(mcp_work *work, const e2b_code_result *ran, mcp_run_code_result *result) {
    const char **displays = mcp_array(work, MOST_DISPLAYS, sizeof *displays);
    const char *value = NULL;
    size_t count = 0;
    uint64_t images = 0, omitted = ran->results_omitted;
    for (size_t i = 0; displays && i < ran->result_count; i++) {
        const e2b_interpreter_result *shown = &ran->results[i];
        if (*shown->png || *shown->jpeg) {
            ++*(add_image(work, shown) ? &images : &omitted);
        } else if (!shown->is_main_result && count < MOST_DISPLAYS) {
            displays[count++] = mcp_bounded(&work->task, plainest_form(shown), DISPLAY_SIZE);
        } else {
            omitted += !shown->is_main_result;
        }
        value = shown->is_main_result ? plainest_form(shown) : value;
    }
    result->value = value ? mcp_bounded(&work->task, value, VALUE_SIZE) : NULL;
    result->displays = (e2b_string_list){count > 0 ? displays : NULL, count};
    result->images = mcp_count_if(images > 0, images);
    result->displays_omitted = mcp_count_if(omitted > 0, omitted);
}

/* A traceback comes coloured for a terminal, which is only noise to a model. */
static const char *without_colours(e2b__task *task, const char *text) {
    e2b__buffer plain = {0};
    for (const char *escape; (escape = strstr(text, "\x1B[")); text += *text == 'm') {
        e2b__buffer_add(&plain, text, (size_t)(escape - text));
        text = escape + 2 + strspn(escape + 2, "0123456789;");
    }
    e2b__buffer_add_text(&plain, text);
    return e2b__task_take(task, &plain);
}

static e2b_status give_result(mcp_work *work, const e2b_code_result *ran) {
    e2b__task *task = &work->task;
    mcp_run_code_result result = {.stdout_ = output_text(task, &ran->out),
                                  .stderr_ = output_text(task, &ran->err)};
    mcp_run_code_result_error raised;
    if (ran->has_error) {
        raised = (mcp_run_code_result_error){
            .name = mcp_bounded(task, ran->error.name, DISPLAY_SIZE),
            .value = mcp_bounded(task, ran->error.value, DISPLAY_SIZE),
            .traceback =
                mcp_bounded(task, without_colours(task, ran->error.traceback), VALUE_SIZE)};
        result.error = &raised;
    }
    add_shown(work, ran, &result);
    return mcp_run_code_give(work, &result);
}

static int64_t limit_ms(const mcp_call *call) {
    return (int64_t)call->server->options->max_wait_ms;
}

static e2b_status check(mcp_call *call, e2b_error *error) {
    const mcp_run_code_arguments *arguments = call->arguments;
    if (arguments->restart.value) {
        return mcp_approval_screen_use(call, "interpreter.restartContext",
                                       "With restart it restarts a context.", error);
    }
    return arguments->code ? E2B_OK
                           : E2B__FAIL_AT(error, E2B_ERROR_INVALID_ARGUMENT,
                                          &(e2b__path){.name = "code"}, "is required");
}

static e2b_status advise(mcp_work *work) {
    if (work->task.error.kind == E2B_ERROR_PORT_CLOSED) {
        work->call->advice = "Do that with create_sandbox, or run the code here with exec.";
    }
    return work->task.error.kind;
}

static e2b_status step(e2b__task *task) {
    mcp_work *work = (mcp_work *)task;
    const mcp_run_code_arguments *arguments = work->arguments;
    e2b_code_options options = {.language = arguments->language,
                                .timeout_ms = limit_ms(work->call),
                                .max_output = OUTPUT_SIZE,
                                .keep_partial = true};
    E2B__BEGIN(task);
    if (arguments->restart.value) {
        E2B__ATTEMPT(
            task, e2b_code_restart_async(task->sandbox, arguments->language, MCP_THEN(task, void)));
        E2B__TRY(advise(work));
    }
    if (!arguments->code) {
        return mcp_run_code_give(work, &(mcp_run_code_result){.stdout_ = "", .stderr_ = ""});
    }
    E2B__ATTEMPT(task, e2b_code_run_async(task->sandbox, arguments->code, &options,
                                          MCP_THEN(task, e2b_code_result)));
    if (task->reply && (task->error.kind == E2B_OK || task->error.may_have_taken_effect)) {
        E2B__TRY(give_result(work, task->reply));
    }
    if (task->error.kind == E2B_ERROR_TIMEOUT) {
        work->call->advice = "Its variables are kept. For longer work, write a script with "
                             "write_file and run it with exec.";
    }
    E2B__TRY(advise(work));
    E2B__END(task);
}

const mcp_handler mcp_run_code_handler = {.step = step,
                                          .traits = MCP_CHANGES_SANDBOX | MCP_WAKES_SANDBOX |
                                                    MCP_USES_PORTS,
                                          .check = check,
                                          .needs_ms = limit_ms};
