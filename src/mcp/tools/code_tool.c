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

MCP_DEFINE_WAKE(wake_with_result, e2b_code_result)

static void put_output(e2b__buffer *out, const char *name, const e2b_output *output) {
    size_t cut = output->omitted > 0 ? output->omitted_at : output->size;
    e2b_bytes head = {output->data, cut};
    e2b_bytes tail = mcp_skip_remains((e2b_bytes){output->data + cut, output->size - cut});
    head.size = output->omitted > 0 ? mcp_whole_characters(head) : head.size;
    e2b__json_key(out, name);
    mcp_write_abridged(out, head, output->omitted + output->size - head.size - tail.size, tail);
}

static void put_bounded(e2b__buffer *out, const char *name, const char *text, size_t limit) {
    e2b__json_key(out, name);
    mcp_write_bounded(out, text, limit);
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

static void write_shown(mcp_work *work, const e2b_code_result *result) {
    e2b__buffer *out = &work->call->result;
    e2b__buffer displays = {0};
    const char *value = NULL;
    int64_t images = 0, shown_count = 0, omitted = (int64_t)result->results_omitted;
    for (size_t i = 0; i < result->result_count; i++) {
        const e2b_interpreter_result *shown = &result->results[i];
        if (*shown->png || *shown->jpeg) {
            ++*(add_image(work, shown) ? &images : &omitted);
        } else if (!shown->is_main_result && shown_count++ < MOST_DISPLAYS) {
            mcp_write_bounded(&displays, plainest_form(shown), DISPLAY_SIZE);
        } else {
            omitted += !shown->is_main_result;
        }
        value = shown->is_main_result ? plainest_form(shown) : value;
    }
    if (value) {
        put_bounded(out, "value", value, VALUE_SIZE);
    }
    if (shown_count > 0) {
        e2b__json_put_open(out, "displays", '[');
        e2b__buffer_add_text(out, e2b__task_take(&work->task, &displays));
        e2b__json_close(out, ']');
    }
    if (images > 0) {
        e2b__json_put_int(out, "images", images);
    }
    if (omitted > 0) {
        e2b__json_put_int(out, "displaysOmitted", omitted);
    }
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

static void write_result(mcp_work *work, const e2b_code_result *result) {
    e2b__buffer *out = &work->call->result;
    e2b__json_open(out, '{');
    put_output(out, "stdout", &result->out);
    put_output(out, "stderr", &result->err);
    write_shown(work, result);
    if (result->has_error) {
        e2b__json_put_open(out, "error", '{');
        put_bounded(out, "name", result->error.name, DISPLAY_SIZE);
        put_bounded(out, "value", result->error.value, DISPLAY_SIZE);
        put_bounded(out, "traceback", without_colours(&work->task, result->error.traceback),
                    VALUE_SIZE);
        e2b__json_close(out, '}');
    }
    e2b__json_close(out, '}');
}

static int64_t limit_ms(const mcp_call *call) {
    return (int64_t)call->server->options->max_wait_ms;
}

static e2b_status step(e2b__task *task) {
    mcp_work *work = (mcp_work *)task;
    const e2b_tool_run_code_params *arguments = work->arguments;
    e2b_code_options options = {.language = arguments->language,
                                .timeout_ms = limit_ms(work->call),
                                .max_output = OUTPUT_SIZE,
                                .keep_partial = true};
    E2B__BEGIN(task);
    E2B__ATTEMPT(task, e2b_code_run_async(task->sandbox, arguments->code, &options,
                                          MCP_THEN(task, wake_with_result)));
    if (task->reply && (task->error.kind == E2B_OK || task->error.may_have_taken_effect)) {
        write_result(work, task->reply);
    }
    if (task->error.kind == E2B_ERROR_TIMEOUT) {
        work->call->advice = "Its variables are kept. For longer work, write a script with "
                             "write_file and run it with exec.";
    } else if (task->error.kind == E2B_ERROR_PORT_CLOSED) {
        work->call->advice = "Do that with create_sandbox, or run the code here with exec.";
    }
    E2B__TRY(task->error.kind);
    E2B__END(task);
}

const mcp_handler mcp_code_tools[] = {
    {"run_code", step, MCP_CHANGES_SANDBOX | MCP_WAKES_SANDBOX | MCP_USES_PORTS,
     .needs_ms = limit_ms},
    {0},
};
