/* exec, job_output, job_input and job_kill. */
#include "base/utf8.h"
#include "mcp/tools/job_text.h"
#include "mcp/tools/text.h"
#include "mcp/tools/work.h"

#include <string.h>

/* A first look favours the end of a log, and one from an offset what follows it. Either is about
 * what the stingiest client shows its model. */
enum {
    DEFAULT_WAIT_MS = 45000,
    /* For a conversation that never goes quiet. */
    QUIET_WAIT_MS = 10000,
    GLANCE_SIZE = 8000,
    PAGING_SIZE = 10000,
    SMALLEST_HEAD = 4,
    LARGEST_SIZE = 1 << 28,
    /* Of each end of a terminal's output, most of which may be drawn over. */
    TERMINAL_SIZE = 128 << 10,
    LISTED_JOBS = 50,
    LISTED_COMMAND_SIZE = 200
};

/* What the tools' arguments have in common. */
typedef struct view {
    e2b_optional_int64 wait_ms, max_output;
    const char *until;
    bool is_conversation, is_paging;
    int64_t usual_wait_ms;
} view;

static mcp_job_budget budget_of(const mcp_call *call, view asked) {
    uint64_t size = asked.is_paging ? PAGING_SIZE : GLANCE_SIZE;
    if (asked.max_output.present) {
        uint64_t most = call->server->options->max_output;
        size = (uint64_t)asked.max_output.value < most ? (uint64_t)asked.max_output.value : most;
        size = size < LARGEST_SIZE ? size : LARGEST_SIZE;
    }
    size_t head = (size_t)(asked.is_paging ? size - size / 10 : size / 4);
    head = head > SMALLEST_HEAD ? head : SMALLEST_HEAD;
    return (mcp_job_budget){head, size > head ? (size_t)size - head : 0};
}

/* The budget is left in the work's state, for the answer. */
static e2b_job_read_options read_options(mcp_work *work, view asked) {
    mcp_job_budget budget = *(mcp_job_budget *)work->state = budget_of(work->call, asked);
    bool has_until = e2b__text_is_set(asked.until);
    bool until_quiet = asked.is_conversation && !has_until && !asked.wait_ms.present;
    int64_t usual = until_quiet ? QUIET_WAIT_MS : has_until ? DEFAULT_WAIT_MS : asked.usual_wait_ms;
    return (e2b_job_read_options){.wait_ms = mcp_wait_ms(work->call, asked.wait_ms, usual),
                                  .limit = budget.head,
                                  .tail = budget.tail,
                                  .until = asked.until,
                                  .until_quiet = until_quiet,
                                  .terminal_limit = TERMINAL_SIZE};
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

static mcp_job_report report_of(mcp_work *work, const char *until) {
    const e2b_job_report *report = work->task.reply;
    const mcp_job_budget *budget = work->state;
    bool is_running = report->job.state == E2B_JOB_RUNNING;
    mcp_job_text out = mcp_job_text_of(&work->task, &report->job, report->out, *budget);
    mcp_job_text err = mcp_job_text_of(&work->task, &report->job, report->err, *budget);
    return (mcp_job_report){
        .state = state_of(work, &report->job),
        .stdout_ = out.text,
        .stdout_omitted = mcp_count_if(out.omitted > 0, out.omitted),
        .stdout_size = mcp_count_if(out.omitted > 0, report->out.total),
        .stdout_next = mcp_count_if(out.omitted > 0 || is_running, out.next),
        .stdout_dropped = mcp_count_if(report->out.dropped > 0, report->out.dropped),
        .stderr_ = err.text,
        .stderr_omitted = mcp_count_if(err.omitted > 0, err.omitted),
        .stderr_size = mcp_count_if(err.omitted > 0, report->err.total),
        .stderr_next = mcp_count_if(err.omitted > 0 || is_running, err.next),
        .stderr_dropped = mcp_count_if(report->err.dropped > 0, report->err.dropped),
        .matched = {.value = report->matched, .present = e2b__text_is_set(until)},
        .cwd = report->cwd,
        .note = report->has_gap ? "The sandbox's disk filled up, and output was lost." : NULL};
}

static e2b_status start_job(mcp_work *work) {
    const mcp_exec_arguments *arguments = work->arguments;
    view asked = {arguments->wait_ms, arguments->max_output, arguments->until,
                  .is_conversation = arguments->interactive.value || arguments->tty.value,
                  .usual_wait_ms = DEFAULT_WAIT_MS};
    e2b_job_options options = {
        .cwd = arguments->cwd,
        .user = arguments->user,
        .envs = arguments->envs,
        .timeout_ms = arguments->timeout_ms.value,
        .read = read_options(work, asked),
        .auto_remove = true,
        .interactive = arguments->interactive.value,
        .terminal = arguments->tty.value,
    };
    E2B__TRY(mcp_bytes_of(&work->task, arguments->stdin_, &options.input));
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
    mcp_job_report report = report_of(work, ((const mcp_exec_arguments *)work->arguments)->until);
    E2B__TRY(mcp_exec_give(work, &report));
    E2B__END(task);
}

static int64_t exec_needs_ms(const mcp_call *call) {
    const mcp_exec_arguments *arguments = call->arguments;
    return arguments->timeout_ms.present ? arguments->timeout_ms.value
                                         : mcp_wait_ms(call, arguments->wait_ms, DEFAULT_WAIT_MS);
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
    view asked = {arguments->wait_ms, arguments->max_output, arguments->until,
                  .is_paging =
                      arguments->stdout_offset.value > 0 || arguments->stderr_offset.value > 0};
    e2b_job_read_options options = read_options(work, asked);
    options.out_offset = (uint64_t)arguments->stdout_offset.value;
    options.err_offset = (uint64_t)arguments->stderr_offset.value;
    return e2b_job_read_async(work->task.sandbox, arguments->job, &options,
                              MCP_THEN(&work->task, e2b_job_report));
}

static e2b_status output_step(e2b__task *task) {
    mcp_work *work = (mcp_work *)task;
    const mcp_job_output_arguments *arguments = work->arguments;
    E2B__BEGIN(task);
    if (e2b__text_is_set(arguments->job)) {
        E2B__AWAIT(task, read_job(work));
        mcp_job_report report = report_of(work, arguments->until);
        E2B__TRY(mcp_job_output_give(work, &(mcp_job_output_result){.report = &report}));
    } else {
        E2B__AWAIT(task, e2b_job_list_async(task->sandbox, arguments->user,
                                            MCP_THEN(task, e2b_job_info_list)));
        E2B__TRY(give_list(work, task->reply));
    }
    E2B__END(task);
}

static e2b_status check_output(mcp_call *call, e2b_error *error) {
    const mcp_job_output_arguments *arguments = call->arguments;
    return e2b__text_is_set(arguments->until) && !e2b__text_is_set(arguments->job)
               ? E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT, "until needs a job")
               : E2B_OK;
}

static e2b_status send_input(mcp_work *work) {
    const mcp_job_input_arguments *arguments = work->arguments;
    view asked = {arguments->wait_ms, arguments->max_output, arguments->until,
                  .is_conversation = true};
    e2b_job_input_options options = {.signal = arguments->signal,
                                     .eof = arguments->eof.value,
                                     .read = read_options(work, asked)};
    E2B__TRY(mcp_bytes_of(&work->task, arguments->text, &options.text));
    return e2b_job_input_async(work->task.sandbox, arguments->job, &options,
                               MCP_THEN(&work->task, e2b_job_report));
}

static e2b_status input_step(e2b__task *task) {
    mcp_work *work = (mcp_work *)task;
    const mcp_job_input_arguments *arguments = work->arguments;
    E2B__BEGIN(task);
    E2B__ATTEMPT(task, send_input(work));
    if (task->error.may_have_taken_effect) {
        work->call->advice =
            "It may have been sent: call job_input with no text before you send it again.";
    } else if (task->error.kind == E2B_ERROR_CONFLICT) {
        work->call->advice =
            "job_output gives what it printed. exec with interactive or tty keeps input open.";
    }
    E2B__TRY(task->error.kind);
    mcp_job_report report = report_of(work, arguments->until);
    E2B__TRY(mcp_job_input_give(work, &report));
    E2B__END(task);
}

/* What forbids commands forbids this too, but not the other way round. */
static e2b_status check_input(mcp_call *call, e2b_error *error) {
    const mcp_job_input_arguments *arguments = call->arguments;
    E2B__TRY(mcp_approval_screen_use(call, "exec", "Input to a job can run commands, as exec does.",
                                     error));
    return e2b__text_is_set(arguments->signal)
               ? mcp_approval_screen_use(call, "job_kill",
                                         "A signal can end a job, as job_kill does.", error)
               : E2B_OK;
}

static int64_t input_needs_ms(const mcp_call *call) {
    return mcp_wait_ms(call, ((const mcp_job_input_arguments *)call->arguments)->wait_ms,
                       DEFAULT_WAIT_MS);
}

static e2b_status kill_step(e2b__task *task) {
    mcp_work *work = (mcp_work *)task;
    const mcp_job_kill_arguments *arguments = work->arguments;
    e2b_job_read_options options = read_options(work, (view){.until = NULL});
    E2B__BEGIN(task);
    E2B__AWAIT(task, e2b_job_kill_async(task->sandbox, arguments->job, &options,
                                        MCP_THEN(task, e2b_job_report)));
    mcp_job_report report = report_of(work, NULL);
    E2B__TRY(mcp_job_kill_give(work, &report));
    E2B__END(task);
}

const mcp_handler mcp_exec_handler = {.step = exec_step,
                                      .state_size = sizeof(mcp_job_budget),
                                      .traits = MCP_CHANGES_SANDBOX | MCP_WAKES_SANDBOX,
                                      .needs_ms = exec_needs_ms};
const mcp_handler mcp_job_output_handler = {.step = output_step,
                                            .state_size = sizeof(mcp_job_budget),
                                            .check = check_output,
                                            .traits = MCP_WAKES_SANDBOX};
const mcp_handler mcp_job_kill_handler = {.step = kill_step,
                                          .state_size = sizeof(mcp_job_budget),
                                          .traits = MCP_CHANGES_SANDBOX | MCP_WAKES_SANDBOX};
const mcp_handler mcp_job_input_handler = {.step = input_step,
                                           .state_size = sizeof(mcp_job_budget),
                                           .traits = MCP_CHANGES_SANDBOX | MCP_WAKES_SANDBOX,
                                           .check = check_input,
                                           .needs_ms = input_needs_ms};
