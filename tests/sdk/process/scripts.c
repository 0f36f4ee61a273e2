/* Our own scripts, which the sandbox's settings must not steer and its user must not meet. */
#include "scene.h"

static void check_job_prints(scene *test, const char *line, const char *output) {
    e2b_job_options options = {.read.wait_ms = E2B_NO_TIMEOUT};
    e2b_job_report *report;
    SUCCEEDS(test, e2b_job_start(test->sandbox, line, &options, &report, &test->error));
    CHECK_TEXT(report->out.data, output);
    e2b_free(report);
}

TEST(the_sandbox_s_variables_reach_a_job_and_do_not_steer_its_script) {
    e2b_sandbox_options options = {
        .env_vars = E2B_STRING_MAP({"PATH", "/nowhere"}, {"BASH_ENV", "$(echo x >>sourced)"},
                                   {"POSIXLY_CORRECT", "1"}, {"LC_ALL", "C.UTF-8"}, {"TMOUT", "1"},
                                   {"arguments", "é"})};
    scene test = scene_open_with(NULL, &options);
    check_job_prints(&test, "echo $LC_ALL $TMOUT $arguments ${!E2B_SCRIPT*}", "C.UTF-8 1 é\n");
    FAILS(&test, e2b_sandbox_wait_for_port(test.sandbox, 1, 100, &test.error),
          E2B_ERROR_PORT_CLOSED, "nothing listened");
    bool exists;
    SUCCEEDS(&test, e2b_file_exists(test.sandbox, "sourced", NULL, &exists, &test.error));
    CHECK(!exists);
    scene_close(&test);
}

TEST(a_script_runs_after_the_workdir_has_gone) {
    scene test = scene_open_with(JSON({"workdir" : "/home/user/app"}), NULL);
    check_job_prints(&test, "echo ${PWD##*/}; rmdir \"$PWD\"", "app\n");
    e2b_job_info_list *jobs;
    SUCCEEDS(&test, e2b_job_list(test.sandbox, NULL, &jobs, &test.error));
    CHECK(jobs->count == 1);
    e2b_free(jobs);
    FAILS(&test, e2b_sandbox_wait_for_port(test.sandbox, 1, 0, &test.error), E2B_ERROR_PORT_CLOSED,
          "nothing listened");
    scene_close(&test);
}
