/* What a sandbox prints of its jobs, read as a report and as a list. */
#include "fuzz.h"

#include "sdk/process/job_report.h"

#include <string.h>

static void check_output(const e2b_job_output *output) {
    REQUIRE(output->data && !output->data[output->size]);
}

void fuzz(e2b_bytes input) {
    e2b__arena arena = {0};
    e2b__job_records records = {
        {e2b__arena_copy(&arena, input.data, input.size), input.size}, "user", &arena};
    e2b_error error;
    e2b_job_report report = {0};
    e2b_status status = e2b__job_parse_report(records, &report, &error);
    fuzz_check_error(status, &error);
    if (status == E2B_OK) {
        REQUIRE(strlen(report.job.id) > 0 && report.job.command);
        check_output(&report.out);
        check_output(&report.err);
    }
    fuzz_check_error(e2b__job_parse_list(records, &(e2b_job_info_list){0}, &error), &error);
    e2b__arena_release(&arena);
}
