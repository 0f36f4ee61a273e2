/* exec, job_output and job_kill. */
#include "base/utf8.h"
#include "mcp/tools/text.h"
#include "mcp/tools/work.h"

#include <string.h>

/* A first look favours the end of a log, and one from an offset what follows it. Either is about
 * what the stingiest client shows its model. */
enum {
    DEFAULT_WAIT_MS = 45000,
    GLANCE_HEAD = 2000,
    GLANCE_TAIL = 6000,
    PAGE_HEAD = 9000,
    PAGE_TAIL = 1000,
    LISTED_JOBS = 50,
    LISTED_COMMAND_SIZE = 200
};

MCP_DEFINE_WAKE(wake_with_report, e2b_job_report)
MCP_DEFINE_WAKE(wake_with_list, e2b_job_info_list)

static int64_t wait_ms(const mcp_call *call, e2b_optional_int64 asked, int64_t usual) {
    int64_t wanted = asked.present ? asked.value : usual;
    int64_t longest = (int64_t)call->server->options->max_wait_ms;
    return wanted < longest ? wanted : longest;
}

static void write_state(e2b__buffer *out, const e2b_job_info *job) {
    e2b__json_put_string(out, "job", job->id);
    e2b__json_put_bool(out, "running", job->state == E2B_JOB_RUNNING);
    if (job->exit_code >= 0) {
        e2b__json_put_int(out, "exitCode", job->exit_code);
    }
    if (job->state > E2B_JOB_EXITED) {
        e2b__json_put_string(out, "stopped",
                             job->state == E2B_JOB_KILLED      ? "killed"
                             : job->state == E2B_JOB_TIMED_OUT ? "timed out"
                                                               : "lost");
    }
}

static void put_count(mcp_work *work, const char *channel, const char *suffix, uint64_t count) {
    e2b__json_put_int(&work->call->result, e2b__task_format(&work->task, "%s%s", channel, suffix),
                      (int64_t)count);
}

/* With nothing between them, the head and the tail are one text, and a character may span both. */
static e2b_job_output join_if_adjacent(mcp_work *work, e2b_job_output output) {
    if (output.tail.size > 0 && output.offset + output.size + output.tail.size == output.total) {
        e2b__buffer text = {0};
        e2b__buffer_add(&text, output.data, output.size);
        e2b__buffer_add(&text, output.tail.data, output.tail.size);
        output.size = text.failed ? 0 : text.size;
        output.data = e2b__task_take(&work->task, &text);
        output.size = work->task.out_of_memory ? 0 : output.size;
        output.tail.size = 0;
    }
    return output;
}

static void write_channel(mcp_work *work, const char *name, e2b_job_output given, uint64_t asked,
                          bool is_running) {
    e2b_job_output output = join_if_adjacent(work, given);
    e2b_bytes head = {output.data, output.size};
    e2b_bytes tail = mcp_skip_remains(output.tail);
    bool reaches_end = output.offset + output.size >= output.total;
    if (is_running || !reaches_end) {
        head.size = mcp_whole_characters(head);
    }
    uint64_t next = output.offset + head.size;
    uint64_t omitted = reaches_end ? 0 : output.total - next - tail.size;
    e2b__json_key(&work->call->result, name);
    mcp_write_abridged(&work->call->result, head, omitted, tail);
    if (omitted > 0) {
        put_count(work, name, "Omitted", omitted);
        put_count(work, name, "Size", output.total);
    }
    if (omitted > 0 || is_running) {
        put_count(work, name, "Next", next);
    }
    if (output.offset > asked) {
        put_count(work, name, "Dropped", output.offset - asked);
    }
}

static void write_report(mcp_work *work, uint64_t out_offset, uint64_t err_offset) {
    const e2b_job_report *report = work->task.reply;
    bool is_running = report->job.state == E2B_JOB_RUNNING;
    e2b__buffer *out = &work->call->result;
    e2b__json_open(out, '{');
    write_state(out, &report->job);
    write_channel(work, "stdout", report->out, out_offset, is_running);
    write_channel(work, "stderr", report->err, err_offset, is_running);
    if (report->has_gap) {
        e2b__json_put_string(out, "note", "The sandbox's disk filled up, and output was lost.");
    }
    e2b__json_close(out, '}');
}

static e2b_status start_job(mcp_work *work) {
    const e2b_tool_exec_params *arguments = work->arguments;
    const char *text = arguments->stdin_ ? arguments->stdin_ : "";
    char *input = e2b__arena_alloc(work->task.arena, strlen(text));
    if (!input) {
        return E2B__FAIL_MEMORY(&work->task.error);
    }
    e2b_job_options options = {
        .cwd = arguments->cwd,
        .user = arguments->user,
        .envs = arguments->envs,
        .input = {input, e2b__text_to_bytes(input, text)},
        .timeout_ms = arguments->timeout_ms.value,
        .read = {wait_ms(work->call, arguments->wait_ms, DEFAULT_WAIT_MS), .limit = GLANCE_HEAD,
                 .tail = GLANCE_TAIL},
    };
    return e2b_job_start_async(work->task.sandbox, arguments->cmd, &options,
                               MCP_THEN(&work->task, wake_with_report));
}

static e2b_status exec_step(e2b__task *task) {
    mcp_work *work = (mcp_work *)task;
    E2B__BEGIN(task);
    E2B__ATTEMPT(task, start_job(work));
    if (task->error.may_have_taken_effect) {
        work->call->advice = "It may be running: look with job_output before you run it again.";
    }
    E2B__TRY(task->error.kind);
    write_report(work, 0, 0);
    E2B__END(task);
}

static int64_t exec_needs_ms(const mcp_call *call) {
    const e2b_tool_exec_params *arguments = call->arguments;
    return arguments->timeout_ms.present ? arguments->timeout_ms.value
                                         : wait_ms(call, arguments->wait_ms, DEFAULT_WAIT_MS);
}

static void write_list(mcp_work *work, const e2b_job_info_list *jobs) {
    e2b__buffer *out = &work->call->result;
    size_t first = jobs->count > LISTED_JOBS ? jobs->count - LISTED_JOBS : 0;
    e2b__json_open(out, '{');
    e2b__json_put_open(out, "items", '[');
    for (size_t i = first; i < jobs->count; i++) {
        e2b__json_open(out, '{');
        write_state(out, &jobs->items[i]);
        e2b__json_key(out, "cmd");
        mcp_write_bounded(out, jobs->items[i].command, LISTED_COMMAND_SIZE);
        e2b_time started = {jobs->items[i].started_at, 0};
        if (e2b__time_is_valid(started)) {
            mcp_put_time(out, "startedAt", started);
        }
        e2b__json_close(out, '}');
    }
    e2b__json_close(out, ']');
    if (first > 0) {
        e2b__json_put_int(out, "olderOmitted", (int64_t)first);
    }
    e2b__json_close(out, '}');
}

static e2b_status read_job(mcp_work *work) {
    const e2b_tool_job_output_params *arguments = work->arguments;
    bool is_paging = arguments->stdout_offset.value > 0 || arguments->stderr_offset.value > 0;
    e2b_job_read_options options = {.wait_ms = wait_ms(work->call, arguments->wait_ms, 0),
                                    .out_offset = (uint64_t)arguments->stdout_offset.value,
                                    .err_offset = (uint64_t)arguments->stderr_offset.value,
                                    .limit = is_paging ? PAGE_HEAD : GLANCE_HEAD,
                                    .tail = is_paging ? PAGE_TAIL : GLANCE_TAIL};
    return e2b_job_read_async(work->task.sandbox, arguments->job, &options,
                              MCP_THEN(&work->task, wake_with_report));
}

static e2b_status output_step(e2b__task *task) {
    mcp_work *work = (mcp_work *)task;
    const e2b_tool_job_output_params *arguments = work->arguments;
    E2B__BEGIN(task);
    if (e2b__text_is_set(arguments->job)) {
        E2B__AWAIT(task, read_job(work));
        write_report(work, (uint64_t)arguments->stdout_offset.value,
                     (uint64_t)arguments->stderr_offset.value);
    } else {
        E2B__AWAIT(task, e2b_job_list_async(task->sandbox, arguments->user,
                                            MCP_THEN(task, wake_with_list)));
        write_list(work, task->reply);
    }
    E2B__END(task);
}

static e2b_status kill_step(e2b__task *task) {
    mcp_work *work = (mcp_work *)task;
    const e2b_tool_job_kill_params *arguments = work->arguments;
    e2b_job_read_options options = {.limit = GLANCE_HEAD, .tail = GLANCE_TAIL};
    E2B__BEGIN(task);
    E2B__AWAIT(task, e2b_job_kill_async(task->sandbox, arguments->job, &options,
                                        MCP_THEN(task, wake_with_report)));
    write_report(work, 0, 0);
    E2B__END(task);
}

const mcp_handler mcp_job_tools[] = {
    {"exec", exec_step, MCP_CHANGES_SANDBOX | MCP_WAKES_SANDBOX, .needs_ms = exec_needs_ms},
    {"job_output", output_step, .traits = MCP_WAKES_SANDBOX},
    {"job_kill", kill_step, .traits = MCP_CHANGES_SANDBOX | MCP_WAKES_SANDBOX},
    {0},
};
