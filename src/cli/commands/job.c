/* `job list`, `logs` and `kill`: what an agent has run, or is running. */
#include "cli/commands/commands.h"

#include "common/loop/driver.h"
#include "common/loop/ending.h"
#include "common/loop/streams.h"

#include <inttypes.h>
#include <string.h>

typedef struct reading {
    e2b_call *call; /* NULL once it has completed. */
    e2b_job_report *report;
    e2b_error error;
    int output_failure; /* As from libuv. */
    reader_watch reader;
} reading;

static const char *state_name(e2b_job_state state) {
    static const char *const names[] = {[E2B_JOB_RUNNING] = "running",
                                        [E2B_JOB_EXITED] = "exited",
                                        [E2B_JOB_KILLED] = "killed",
                                        [E2B_JOB_TIMED_OUT] = "timed out",
                                        [E2B_JOB_LOST] = "lost"};
    return names[state];
}

/* The time comes from the sandbox, so it may be any number. */
static bool has_start(const e2b_job_info *job) {
    return e2b__time_is_valid((e2b_time){job->started_at, 0});
}

static e2b_status print_as_json(cli *self, e2b_job_info_list jobs) {
    e2b__buffer json = {0};
    e2b__json_open(&json, '[');
    for (size_t i = 0; i < jobs.count; i++) {
        const e2b_job_info *job = &jobs.items[i];
        e2b__json_open(&json, '{');
        e2b__json_put_string(&json, "jobId", job->id);
        e2b__json_put_string(&json, "state", state_name(job->state));
        if (job->exit_code >= 0) {
            e2b__json_put_int(&json, "exitCode", job->exit_code);
        }
        if (has_start(job)) {
            cli_put_time(&json, "startedAt", (e2b_time){job->started_at, 0});
        }
        e2b__json_put_string(&json, "command", job->command);
        e2b__json_close(&json, '}');
    }
    e2b__json_close(&json, ']');
    return cli_print_json(self, &json, true);
}

static void print_as_table(cli *self, e2b_job_info_list jobs) {
    cli_table table = {.headers = "JOB ID|STATE|EXIT|STARTED AT|COMMAND",
                       .if_empty = "This user has no jobs.",
                       .spare = "STARTED AT"};
    for (size_t i = 0; i < jobs.count; i++) {
        const e2b_job_info *job = &jobs.items[i];
        CLI_ADD_ROW(self, &table, job->id, state_name(job->state),
                    job->exit_code >= 0 ? cli_format(self, "%" PRId32, job->exit_code) : "",
                    has_start(job) ? cli_time_text(self, (e2b_time){job->started_at, 0}) : "",
                    job->command);
    }
    cli_print_table(self, &table);
}

static e2b_status list_jobs(cli *self, const e2b_sandbox *sandbox, e2b_job_info_list **jobs) {
    e2b_status status = e2b_job_list(sandbox, cli_value(self, "--user"), jobs, &self->error);
    cli_keep(self, *jobs);
    return status;
}

e2b_status cli_job_list(cli *self) {
    bool wants_json;
    const e2b_sandbox *sandbox;
    e2b_job_info_list *jobs;
    E2B__TRY(cli_wants_json(self, &wants_json));
    E2B__TRY(cli_connect(self, self->operands[0], &sandbox));
    E2B__TRY(list_jobs(self, sandbox, &jobs));
    if (wants_json) {
        return print_as_json(self, *jobs);
    }
    print_as_table(self, *jobs);
    return E2B_OK;
}

/* With no id it is the user's latest. An id names its user, so --user can only be checked. */
static e2b_status choose_job(cli *self, const e2b_sandbox *sandbox, const char **id) {
    *id = self->operands[1];
    if (*id && !cli_value(self, "--user")) {
        return E2B_OK;
    }
    e2b_job_info_list *jobs;
    E2B__TRY(list_jobs(self, sandbox, &jobs));
    for (size_t i = jobs->count; i > 0; i--) {
        if (!*id || strcmp(jobs->items[i - 1].id, *id) == 0) {
            *id = jobs->items[i - 1].id;
            return E2B_OK;
        }
    }
    return *id ? E2B__FAIL(&self->error, E2B_ERROR_NOT_FOUND, "this user has no job %s", *id)
               : E2B__FAIL(&self->error, E2B_ERROR_NOT_FOUND, "this user has no jobs");
}

e2b_status cli_job_kill(cli *self) {
    const e2b_sandbox *sandbox;
    const char *id;
    e2b_job_report *report;
    E2B__TRY(cli_connect(self, self->operands[0], &sandbox));
    E2B__TRY(choose_job(self, sandbox, &id));
    E2B__TRY(e2b_job_kill(sandbox, id, &(e2b_job_read_options){.limit = 1}, &report, &self->error));
    cli_say(report->job.state == E2B_JOB_KILLED ? "Killed %s." : "%s had ended already.", id);
    e2b_free(report);
    return E2B_OK;
}

static e2b_flow on_output(void *context, e2b_channel channel, const char *data, size_t size) {
    reading *logs = context;
    logs->output_failure =
        stream_write_all(channel == E2B_STDERR ? STREAM_ERRORS : STREAM_OUTPUT, data, size);
    return logs->output_failure == 0 ? E2B_CONTINUE : E2B_STOP;
}

static void on_dropped(void *context, e2b_channel channel, uint64_t size) {
    (void)context;
    cli_say("e2bc: warning: the sandbox no longer holds the next %" PRIu64 " bytes of standard %s",
            size, channel == E2B_STDERR ? "error" : "output");
}

static void on_done(void *context, e2b_job_report *report, const e2b_error *error) {
    reading *logs = context;
    logs->call = NULL;
    logs->report = report;
    logs->error = *error;
}

/* A quiet job gives nothing to write, so a reader that has gone is watched for too. */
static e2b_status await_end(cli *self, reading *logs, event_loop *loop) {
    client_driver *driver;
    E2B__TRY(driver_start(loop, self->client, &driver, &self->error));
    reader_watch_start(&logs->reader, loop);
    while (logs->call && !logs->reader.has_gone && ending_signal() == 0) {
        loop_turn(loop, E2B__NEVER);
    }
    if (logs->call && logs->reader.has_gone) {
        ending_note_lost_reader();
    }
    reader_watch_stop(&logs->reader);
    driver_stop(driver);
    return ending_signal() == 0 ? E2B_OK : E2B_ERROR_CANCELLED;
}

static e2b_status copy_output(cli *self, const e2b_sandbox *sandbox, const char *id,
                              reading *logs) {
    e2b_job_read_options options = {.wait_ms = cli_value(self, "--follow") ? E2B_NO_TIMEOUT : 0,
                                    .limit = 1,
                                    .on_output = on_output,
                                    .on_dropped = on_dropped,
                                    .context = logs,
                                    .may_pause = true};
    event_loop loop;
    E2B__TRY(e2b_job_read_async(sandbox, id, &options, on_done, logs, &logs->call, &self->error));
    E2B__TRY(loop_open(&loop, &self->error));
    e2b_status status = await_end(self, logs, &loop);
    loop_close(&loop);
    cli_keep(self, logs->report);
    E2B__TRY(status);
    E2B__TRY(loop_check(logs->output_failure, "write the output", &self->error));
    self->error = logs->error;
    return self->error.kind;
}

e2b_status cli_job_logs(cli *self) {
    const e2b_sandbox *sandbox;
    const char *id;
    /* Not on the stack: a call that is still in flight completes when the client is freed. */
    reading *logs = cli_array(self, 1, sizeof *logs);
    E2B__TRY(cli_connect(self, self->operands[0], &sandbox));
    E2B__TRY(choose_job(self, sandbox, &id));
    E2B__TRY(copy_output(self, sandbox, id, logs));
    const e2b_job_info *job = &logs->report->job;
    if (logs->report->has_gap) {
        cli_say("e2bc: warning: the sandbox's disk filled up, and output was lost");
    }
    if (!cli_value(self, "--follow")) {
        return E2B_OK;
    }
    self->exit_code = job->exit_code;
    return job->exit_code >= 0 ? E2B_OK
                               : E2B__FAIL(&self->error, E2B_ERROR_INCOMPLETE,
                                           "job %s is gone, and left no exit code", id);
}
