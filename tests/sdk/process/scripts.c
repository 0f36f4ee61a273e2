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

TEST(a_job_has_the_variables_that_a_command_would) {
    const e2b_string_map cases[] = {
        {0},
        E2B_STRING_MAP({"IFS", "e"}, {"dir", "1"}, {"turn", "2"}, {"PATH", "/bin"}, {"A", "*\n="}),
        E2B_STRING_MAP({"channel", "an array of ours"}),
        E2B_STRING_MAP({"PATH", "/nowhere"}, {"UID", "5"}, {"no.name", "6"}),
    };
    const char *line = "PATH=/usr/bin:/bin; env | grep -v '^E2B_[CJ]' | sort";
    scene test = scene_open();
    for (size_t i = 0; i < COUNT(cases); i++) {
        e2b_command_result *plain;
        e2b_job_report *job;
        e2b_job_options options = {.envs = cases[i], .read.wait_ms = E2B_NO_TIMEOUT};
        SUCCEEDS(&test,
                 e2b_command_run(test.sandbox, line, &(e2b_command_options){.envs = cases[i]},
                                 &plain, &test.error));
        SUCCEEDS(&test, e2b_job_start(test.sandbox, line, &options, &job, &test.error));
        CHECK_HAS(job->out.data, "HOME=");
        CHECK_TEXT(job->out.data, plain->out.data);
        e2b_free(plain);
        e2b_free(job);
    }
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
