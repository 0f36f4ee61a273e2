/* The soak tests run these, and watch their memory from outside. */
#include "scene.h"

#define OUTPUT_SIZE UINT64_C(1000000004)
#define FLOOD "yes | head -c 1000000000; echo END"

static scene open_for_an_hour(void) {
    return scene_open_with(NULL, &(e2b_sandbox_options){.timeout = E2B_SOME(3600)});
}

TEST(a_command_prints_1_gb) {
    scene test = open_for_an_hour();
    e2b_command_result *result;
    SUCCEEDS(&test, e2b_command_run(test.sandbox, FLOOD, NULL, &result, &test.error));
    REQUIRE(result->out.size + result->out.omitted == OUTPUT_SIZE);
    CHECK_TEXT(result->out.data + result->out.size - 6, "y\nEND\n");
    e2b_free(result);
    scene_close(&test);
}

TEST(a_job_prints_1_gb_while_it_is_read) {
    scene test = open_for_an_hour();
    e2b_job_report *first, *report = NULL;
    SUCCEEDS(&test, e2b_job_start(test.sandbox, FLOOD, NULL, &first, &test.error));
    e2b_job_read_options view = {.wait_ms = 100, .tail = 6};
    do {
        e2b_free(report);
        SUCCEEDS(&test, e2b_job_read(test.sandbox, first->job.id, &view, &report, &test.error));
        view.out_offset = report->out.offset + report->out.size;
    } while (report->job.state == E2B_JOB_RUNNING);
    CHECK(report->job.exit_code == 0 && report->out.total == OUTPUT_SIZE && !report->has_gap);
    CHECK_TEXT(report->out.tail.data, "y\nEND\n");
    CHECK_PRINTS(&test, "cat " JOB_STORE "/*/out.* | wc -c", "16435716\n");
    e2b_free(first);
    e2b_free(report);
    scene_close(&test);
}
