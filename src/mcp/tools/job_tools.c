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

/* What a report says of standard output, or of standard error. */
typedef struct channel {
    const char *text;
    e2b_optional_int64 omitted, size, next, dropped;
} channel;

static int64_t wait_ms(const mcp_call *call, e2b_optional_int64 asked, int64_t usual) {
    int64_t wanted = asked.present ? asked.value : usual;
    int64_t longest = (int64_t)call->server->options->max_wait_ms;
    return wanted < longest ? wanted : longest;
}

static const mcp_job_state *state_of(mcp_work *work, const e2b_job_info *job) {
    mcp_job_state *state = mcp_array(work, 1, sizeof *state);
    if (state) {
        state->job = job->id;
        E2B_SET(state->running, job->state == E2B_JOB_RUNNING);
        state->exit_code = mcp_count_if(job->exit_code >= 0, (uint64_t)job->exit_code);
        state->stopped = job->state == E2B_JOB_KILLED      ? MCP_JOB_STATE_STOPPED_KILLED
                         : job->state == E2B_JOB_TIMED_OUT ? MCP_JOB_STATE_STOPPED_TIMED_OUT
                         : job->state == E2B_JOB_LOST      ? MCP_JOB_STATE_STOPPED_LOST
                                                           : MCP_JOB_STATE_STOPPED_UNSPECIFIED;
    }
    return state;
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

static channel channel_of(mcp_work *work, e2b_job_output given, uint64_t asked, bool is_running) {
    e2b_job_output output = join_if_adjacent(work, given);
    e2b_bytes head = {output.data, output.size};
    e2b_bytes tail = mcp_skip_remains(output.tail);
    bool reaches_end = output.offset + output.size >= output.total;
    if (is_running || !reaches_end) {
        head.size = mcp_whole_characters(head);
    }
    uint64_t next = output.offset + head.size;
    uint64_t omitted = reaches_end ? 0 : output.total - next - tail.size;
    return (channel){.text = mcp_abridged(&work->task, head, omitted, tail),
                     .omitted = mcp_count_if(omitted > 0, omitted),
                     .size = mcp_count_if(omitted > 0, output.total),
                     .next = mcp_count_if(omitted > 0 || is_running, next),
                     .dropped = mcp_count_if(output.offset > asked, output.offset - asked)};
}

static mcp_job_report report_of(mcp_work *work, uint64_t out_offset, uint64_t err_offset) {
    const e2b_job_report *report = work->task.reply;
    bool is_running = report->job.state == E2B_JOB_RUNNING;
    channel out = channel_of(work, report->out, out_offset, is_running);
    channel err = channel_of(work, report->err, err_offset, is_running);
    return (mcp_job_report){
        .state = state_of(work, &report->job),
        .stdout_ = out.text,
        .stdout_omitted = out.omitted,
        .stdout_size = out.size,
        .stdout_next = out.next,
        .stdout_dropped = out.dropped,
        .stderr_ = err.text,
        .stderr_omitted = err.omitted,
        .stderr_size = err.size,
        .stderr_next = err.next,
        .stderr_dropped = err.dropped,
        .cwd = report->cwd,
        .note = report->has_gap ? "The sandbox's disk filled up, and output was lost." : NULL};
}

static e2b_status start_job(mcp_work *work) {
    const mcp_exec_arguments *arguments = work->arguments;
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
        .auto_remove = true,
    };
    return e2b_job_start_async(work->task.sandbox, arguments->cmd, &options,
                               MCP_THEN(&work->task, e2b_job_report));
}

static e2b_status exec_step(e2b__task *task) {
    mcp_work *work = (mcp_work *)task;
    E2B__BEGIN(task);
    E2B__ATTEMPT(task, start_job(work));
    if (task->error.may_have_taken_effect) {
        work->call->advice = "It may be running: look with job_output before you run it again.";
    }
    E2B__TRY(task->error.kind);
    mcp_job_report report = report_of(work, 0, 0);
    E2B__TRY(mcp_exec_give(work, &report));
    E2B__END(task);
}

static int64_t exec_needs_ms(const mcp_call *call) {
    const mcp_exec_arguments *arguments = call->arguments;
    return arguments->timeout_ms.present ? arguments->timeout_ms.value
                                         : wait_ms(call, arguments->wait_ms, DEFAULT_WAIT_MS);
}

static e2b_status give_list(mcp_work *work, const e2b_job_info_list *jobs) {
    size_t older = jobs->count > LISTED_JOBS ? jobs->count - LISTED_JOBS : 0;
    size_t count = jobs->count - older;
    mcp_listed_job *items = mcp_array(work, count, sizeof *items);
    for (size_t i = 0; items && i < count; i++) {
        const e2b_job_info *job = &jobs->items[older + i];
        e2b_time started = {job->started_at, 0};
        items[i].state = state_of(work, job);
        items[i].cmd = mcp_bounded(&work->task, job->command, LISTED_COMMAND_SIZE);
        if (e2b__time_is_valid(started)) {
            E2B_SET(items[i].started_at, started);
        }
    }
    mcp_job_output_result result = {.items = {items, count},
                                    .older_omitted = mcp_count_if(older > 0, older)};
    return mcp_job_output_give(work, &result);
}

static e2b_status read_job(mcp_work *work) {
    const mcp_job_output_arguments *arguments = work->arguments;
    bool is_paging = arguments->stdout_offset.value > 0 || arguments->stderr_offset.value > 0;
    e2b_job_read_options options = {.wait_ms = wait_ms(work->call, arguments->wait_ms, 0),
                                    .out_offset = (uint64_t)arguments->stdout_offset.value,
                                    .err_offset = (uint64_t)arguments->stderr_offset.value,
                                    .limit = is_paging ? PAGE_HEAD : GLANCE_HEAD,
                                    .tail = is_paging ? PAGE_TAIL : GLANCE_TAIL};
    return e2b_job_read_async(work->task.sandbox, arguments->job, &options,
                              MCP_THEN(&work->task, e2b_job_report));
}

static e2b_status output_step(e2b__task *task) {
    mcp_work *work = (mcp_work *)task;
    const mcp_job_output_arguments *arguments = work->arguments;
    E2B__BEGIN(task);
    if (e2b__text_is_set(arguments->job)) {
        E2B__AWAIT(task, read_job(work));
        mcp_job_report report = report_of(work, (uint64_t)arguments->stdout_offset.value,
                                          (uint64_t)arguments->stderr_offset.value);
        E2B__TRY(mcp_job_output_give(work, &(mcp_job_output_result){.report = &report}));
    } else {
        E2B__AWAIT(task, e2b_job_list_async(task->sandbox, arguments->user,
                                            MCP_THEN(task, e2b_job_info_list)));
        E2B__TRY(give_list(work, task->reply));
    }
    E2B__END(task);
}

static e2b_status kill_step(e2b__task *task) {
    mcp_work *work = (mcp_work *)task;
    const mcp_job_kill_arguments *arguments = work->arguments;
    e2b_job_read_options options = {.limit = GLANCE_HEAD, .tail = GLANCE_TAIL};
    E2B__BEGIN(task);
    E2B__AWAIT(task, e2b_job_kill_async(task->sandbox, arguments->job, &options,
                                        MCP_THEN(task, e2b_job_report)));
    mcp_job_report report = report_of(work, 0, 0);
    E2B__TRY(mcp_job_kill_give(work, &report));
    E2B__END(task);
}

const mcp_handler mcp_exec_handler = {.step = exec_step,
                                      .traits = MCP_CHANGES_SANDBOX | MCP_WAKES_SANDBOX,
                                      .needs_ms = exec_needs_ms};
const mcp_handler mcp_job_output_handler = {.step = output_step, .traits = MCP_WAKES_SANDBOX};
const mcp_handler mcp_job_kill_handler = {.step = kill_step,
                                          .traits = MCP_CHANGES_SANDBOX | MCP_WAKES_SANDBOX};
