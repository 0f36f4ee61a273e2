/* Shows a command's output as it comes, and then a job's, which the sandbox keeps.
 *
 * With no account: e2b-mock run -- build/examples/stream_output */
#include <e2b/e2b.h>

#include <stdio.h>

#define COUNTDOWN "for n in 3 2 1; do echo $n; sleep 0.1; done"

static e2b_flow show(void *context, e2b_channel channel, const char *data, size_t size) {
    (void)context;
    FILE *stream = channel == E2B_STDOUT ? stdout : stderr;
    return fwrite(data, 1, size, stream) == size && fflush(stream) == 0 ? E2B_CONTINUE : E2B_ABORT;
}

static e2b_status stream_command(const e2b_sandbox *sandbox, e2b_error *error) {
    e2b_command_options options = {.on_output = show, .timeout_ms = 60000};
    e2b_command_result *result;
    e2b_status status = e2b_command_run(sandbox, COUNTDOWN, &options, &result, error);
    if (status == E2B_OK) {
        printf("command: exit code %d%s\n", (int)result->exit_code,
               result->has_gap ? ", with output missing" : "");
        e2b_free(result);
    }
    return status;
}

/* Another process could take over at any point, given the job's id and the offsets. */
static e2b_status follow_job(const e2b_sandbox *sandbox, e2b_error *error) {
    e2b_job_report *report;
    e2b_status status = e2b_job_start(sandbox, COUNTDOWN, NULL, &report, error);
    while (status == E2B_OK) {
        show(NULL, E2B_STDOUT, report->out.data, report->out.size);
        show(NULL, E2B_STDERR, report->err.data, report->err.size);
        e2b_job_read_options next = {.wait_ms = 100,
                                     .out_offset = report->out.offset + report->out.size,
                                     .err_offset = report->err.offset + report->err.size};
        if (report->job.state != E2B_JOB_RUNNING && next.out_offset >= report->out.total &&
            next.err_offset >= report->err.total) {
            printf("job: exit code %d\n", (int)report->job.exit_code);
            break;
        }
        e2b_job_report *previous = report;
        status = e2b_job_read(sandbox, previous->job.id, &next, &report, error);
        e2b_free(previous);
    }
    e2b_free(report);
    return status;
}

int main(void) {
    e2b_error error;
    e2b_client *client;
    e2b_sandbox *sandbox;
    if (e2b_client_new(NULL, &client, &error) == E2B_OK &&
        e2b_sandbox_create(client, NULL, &sandbox, &error) == E2B_OK) {
        if (stream_command(sandbox, &error) == E2B_OK) {
            follow_job(sandbox, &error);
        }
        e2b_sandbox_kill(sandbox, NULL);
        e2b_free(sandbox);
    }
    e2b_client_free(client);
    if (error.kind != E2B_OK) {
        fprintf(stderr, "stream_output: %s\n", error.message);
    }
    return error.kind == E2B_OK ? 0 : 1;
}
