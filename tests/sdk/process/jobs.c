#include "scene.h"

#define TO_THE_END .wait_ms = E2B_NO_TIMEOUT
/* One child leaves the process group and the tree, and another drops its environment. */
#define SCATTERED_SLEEPS \
    HOLD_THE_LOCK "sleep 301 & setsid -f sleep 302; env -i sleep 303 & touch ready; wait"

static e2b_job_report *start(scene *test, const char *line, e2b_job_options options) {
    e2b_job_report *report;
    SUCCEEDS(test, e2b_job_start(test->sandbox, line, &options, &report, &test->error));
    return report;
}

static e2b_job_report *run(scene *test, const char *line) {
    return start(test, line, (e2b_job_options){.read = {TO_THE_END}});
}

static e2b_job_report *read_job(scene *test, const e2b_job_report *earlier,
                                e2b_job_read_options options) {
    e2b_job_report *report;
    SUCCEEDS(test, e2b_job_read(test->sandbox, earlier->job.id, &options, &report, &test->error));
    return report;
}

/* It frees the report. */
static void check_report(e2b_job_report *report, e2b_job_state state, int code, const char *out) {
    CHECK(report->job.state == state);
    CHECK(report->job.exit_code == code && !report->has_gap);
    CHECK_TEXT(report->out.data, out);
    e2b_free(report);
}

TEST(a_short_job_is_one_request) {
    scene test = scene_open();
    const char *line = "cat; printf 'é\\0\\377'; echo err >&2; exit 7";
    e2b_job_report *report = run(&test, line);
    CHECK(mock_count_requests("*") == 1);
    CHECK_TEXT(report->job.command, line);
    CHECK_TEXT(report->err.data, "err\n");
    CHECK(report->out.total == 4 && memcmp(report->out.data, "é\0\377", 5) == 0);
    CHECK(report->job.started_at > 1700000000);
    check_report(report, E2B_JOB_EXITED, 7, "é");
    check_report(run(&test, "kill -INT $$"), E2B_JOB_EXITED, 130, "");
    check_report(run(&test, "kill 0"), E2B_JOB_EXITED, 143, "");
    check_report(run(&test, ""), E2B_JOB_EXITED, 0, "");
    scene_close(&test);
}

TEST(variables_input_and_the_directory_are_only_data) {
    /* The lower-case names are also those of our script's variables. */
    e2b_sandbox_options sandbox = {
        .env_vars = E2B_STRING_MAP({"id", "1"}, {"dir", "2"}, {"input", "3"}, {"VALUE", "lost"})};
    scene test = scene_open_with(NULL, &sandbox);
    SUCCEEDS(&test, e2b_file_make_dir(test.sandbox, AWKWARD, NULL, &test.error));
    e2b_job_options options = {.cwd = AWKWARD,
                               .envs = E2B_STRING_MAP({"VALUE", AWKWARD "\n="}, {"HOME", "."}),
                               .input = {AWKWARD, strlen(AWKWARD)},
                               .read = {TO_THE_END}};
    const char *line = "printf '%s|' \"$id$dir$input$HOME\" \"${PWD##*/}\" \"$VALUE\"; cat";
    check_report(start(&test, line, options), E2B_JOB_EXITED, 0,
                 "123.|" AWKWARD "|" AWKWARD "\n=|" AWKWARD);
    CHECK_PRINTS(&test, "stat -c %a " JOB_STORE, "700\n");
    scene_close(&test);
}

TEST(every_byte_comes_back_from_a_small_input_and_a_large_one) {
    static char input[300000];
    for (size_t i = 0; i < sizeof input; i++) {
        input[i] = (char)(1 + i % 256);
    }
    e2b_sandbox_options sandbox = {.env_vars = E2B_STRING_MAP({"HOME", "/tmp"})};
    scene test = scene_open_with(NULL, &sandbox);
    const size_t sizes[] = {1, 255, 256, 30000, sizeof input};
    for (size_t i = 0; i < COUNT(sizes); i++) {
        e2b_job_options options = {.input = {input, sizes[i]}, .read = {TO_THE_END}};
        e2b_job_report *report = start(&test, "cat", options);
        CHECK(report->out.size == sizes[i] && memcmp(report->out.data, input, sizes[i]) == 0);
        SUCCEEDS(&test, e2b_job_remove(test.sandbox, report->job.id, &test.error));
        e2b_free(report);
    }
    scene_close(&test);
}

TEST(a_large_input_is_not_left_behind) {
    static const char input[40000];
    scene test = scene_open();
    e2b_job_options options = {.input = {input, sizeof input}, .read = {TO_THE_END}};
    check_report(start(&test, "wc -c", options), E2B_JOB_EXITED, 0, "40000\n");
    mock_fault(
        JSON({"operation" : "process.start", "action" : "reply", "status" : 403, "skip" : 1}));
    CHECK_STATUS(e2b_job_start(test.sandbox, "cat", &options, NULL, &test.error),
                 E2B_ERROR_PERMISSION);
    CHECK(!test.error.may_have_taken_effect && mock_count_requests("files.upload") == 2);
    drive_until_idle(test.client);
    CHECK_PRINTS(&test, "ls " JOB_STORE " | wc -l", "1\n");
    scene_close(&test);
}

TEST(a_job_of_root_s_is_waited_for_and_killed_by_later_calls) {
    scene test = scene_open();
    e2b_job_report *report, *first = start(&test, "sleep 300", (e2b_job_options){.user = "root"});
    check_report(read_job(&test, first, (e2b_job_read_options){.wait_ms = 50}), E2B_JOB_RUNNING, -1,
                 "");
    SUCCEEDS(&test, e2b_job_kill(test.sandbox, first->job.id, NULL, &report, &test.error));
    check_report(report, E2B_JOB_KILLED, 137, "");
    e2b_free(first);
    scene_close(&test);
}

TEST(a_background_child_does_not_delay_the_end) {
    scene test = scene_open();
    e2b_job_report *report = run(&test, HOLD_THE_LOCK "sleep 300 & echo hi");
    CHECK_PRINTS(&test, "flock -n lock true || echo held", "held\n");
    e2b_job_report *killed;
    SUCCEEDS(&test, e2b_job_kill(test.sandbox, report->job.id, NULL, &killed, &test.error));
    check_none_holds_the_lock(&test);
    check_report(report, E2B_JOB_EXITED, 0, "hi\n");
    check_report(killed, E2B_JOB_EXITED, 0, "hi\n");

    /* Small segments keep the collector busy long after the last write. */
    e2b_job_options options = {.max_kept = 1, .read = {TO_THE_END}};
    report = start(&test, "sleep 300 & head -c 100000 <(yes)", options);
    CHECK(report->out.total == 100000);
    e2b_free(report);
    scene_close(&test);
}

TEST(another_client_reads_any_offset_after_a_dropped_stream_and_a_pause) {
    scene test = scene_open();
    mock_fault(JSON({"operation" : "process.start", "action" : "reset", "afterFrames" : 1}));
    e2b_job_report *first =
        start(&test, "echo x >>runs; echo abc; " GATE "echo def; echo ghi >&2; exit 7",
              (e2b_job_options){0});
    CHECK(first->job.state == E2B_JOB_RUNNING && first->job.exit_code == -1);
    SUCCEEDS(&test, e2b_sandbox_pause(test.sandbox, NULL, &test.error));

    scene later = scene_join(&test);
    open_gate(&later);
    mock_fault(JSON({"operation" : "process.start", "action" : "reset", "afterFrames" : 2}));
    check_report(read_job(&later, first, (e2b_job_read_options){TO_THE_END}), E2B_JOB_EXITED, 7,
                 "abc\ndef\n");
    mock_send("POST", "clock", JSON({"advance" : 31}));
    const char *parts[] = {"abc", "\nde", "f\n", ""};
    for (uint64_t i = 0; i < COUNT(parts); i++) {
        e2b_job_read_options view = {.out_offset = 3 * i, .err_offset = i, .limit = 3};
        e2b_job_report *report = read_job(&later, first, view);
        CHECK(report->out.offset == 3 * i && report->out.total == 8);
        CHECK(report->err.data[0] == "ghi\n"[i]);
        check_report(report, E2B_JOB_EXITED, 7, parts[i]);
    }
    CHECK_PRINTS(&later, "cat runs", "x\n");
    e2b_free(first);
    scene_leave(&later);
    scene_close(&test);
}

/* What `seq -w 0 19999` prints there. */
static void check_numbers(const e2b_job_output *output) {
    bool matches = true;
    for (uint64_t at = output->offset; at < output->offset + output->size; at++) {
        char line[32];
        snprintf(line, sizeof line, "%05u\n", (unsigned)(at / 6));
        matches = matches && output->data[at - output->offset] == line[at % 6];
    }
    CHECK(matches && output->total == 120000);
}

TEST(past_its_cap_a_job_keeps_its_head_and_its_tail) {
    scene test = scene_open();
    e2b_job_options options = {.max_kept = 65536, .read = {TO_THE_END, .tail = 12}};
    e2b_job_report *first = start(&test, "seq -w 0 19999", options);
    CHECK(first->out.offset == 0 && first->out.size == 8192);
    CHECK_TEXT(first->out.tail.data, "19998\n19999\n");
    check_numbers(&first->out);

    e2b_job_report *rest = read_job(&test, first, (e2b_job_read_options){.out_offset = 8192});
    CHECK(rest->out.offset == 8 * 8192 && rest->out.offset + rest->out.size == 120000);
    check_numbers(&rest->out);
    CHECK_PRINTS(&test, "cat " JOB_STORE "/*/out.* | wc -c", "62656\n");
    e2b_free(first);
    e2b_free(rest);
    scene_close(&test);
}

TEST(a_kill_ends_every_process_of_a_job) {
    scene test = scene_open();
    e2b_job_report *first = start(&test, "echo before; " SCATTERED_SLEEPS, (e2b_job_options){0});
    await_file(&test, "ready");
    FAILS(&test, e2b_job_remove(test.sandbox, first->job.id, &test.error), E2B_ERROR_CONFLICT,
          "still running");
    check_report(read_job(&test, first, (e2b_job_read_options){.wait_ms = 50, .out_offset = 7}),
                 E2B_JOB_RUNNING, -1, "");
    e2b_job_report *report;
    SUCCEEDS(&test, e2b_job_kill(test.sandbox, first->job.id, NULL, &report, &test.error));
    check_report(report, E2B_JOB_KILLED, 137, "before\n");
    check_none_holds_the_lock(&test);
    e2b_free(first);
    scene_close(&test);
}

TEST(a_timeout_ends_every_process_with_no_client_there) {
    scene test = scene_open();
    e2b_job_report *first = start(&test, SCATTERED_SLEEPS, (e2b_job_options){.timeout_ms = 1000});
    check_report(read_job(&test, first, (e2b_job_read_options){TO_THE_END}), E2B_JOB_TIMED_OUT, 137,
                 "");
    check_none_holds_the_lock(&test);
    e2b_free(first);
    check_report(start(&test, "true", (e2b_job_options){.timeout_ms = 60000, .read = {TO_THE_END}}),
                 E2B_JOB_EXITED, 0, "");
    scene_close(&test);
}

TEST(a_job_is_lost_after_a_cold_boot) {
    scene test = scene_open();
    e2b_job_report *first = start(&test, GATE, (e2b_job_options){0});
    e2b_api_sandbox_pause_request_params files_only = {.memory = E2B_SOME(false)};
    SUCCEEDS(&test, e2b_sandbox_pause(test.sandbox, &files_only, &test.error));
    SUCCEEDS(&test, e2b_sandbox_resume(test.sandbox, NULL, &test.error));
    check_report(read_job(&test, first, (e2b_job_read_options){TO_THE_END}), E2B_JOB_LOST, -1, "");
    SUCCEEDS(&test, e2b_job_remove(test.sandbox, first->job.id, &test.error));
    e2b_free(first);
    scene_close(&test);
}

static void check_list(scene *test, const char *user, const char *commands) {
    e2b_job_info_list *jobs;
    SUCCEEDS(test, e2b_job_list(test->sandbox, user, &jobs, &test->error));
    REQUIRE(jobs->count == strlen(commands));
    for (size_t i = 0; i < jobs->count; i++) {
        CHECK(jobs->items[i].command[1] == commands[i]);
        SUCCEEDS(test, e2b_job_remove(test->sandbox, jobs->items[i].id, &test->error));
        FAILS(test, e2b_job_read(test->sandbox, jobs->items[i].id, NULL, NULL, &test->error),
              E2B_ERROR_NOT_FOUND, jobs->items[i].id);
    }
    e2b_free(jobs);
}

TEST(each_user_s_jobs_are_listed_oldest_first_and_removed) {
    scene test = scene_open();
    check_list(&test, NULL, "");
    e2b_free(run(&test, "#a"));
    e2b_job_options as_root = {.user = "root", .read = {TO_THE_END}};
    check_report(start(&test, "#r\necho $USER", as_root), E2B_JOB_EXITED, 0, "root\n");
    e2b_free(run(&test, "#b"));
    check_list(&test, NULL, "ab");
    check_list(&test, "root", "r");
    scene_close(&test);
}

TEST(a_job_whose_records_go_during_a_wait_is_not_found) {
    scene test = scene_open();
    e2b_job_options options = {.read = {TO_THE_END}};
    FAILS(&test,
          e2b_job_start(test.sandbox, "sleep 0.1; mv " JOB_STORE " moved", &options, NULL,
                        &test.error),
          E2B_ERROR_NOT_FOUND, "no job");
    scene_close(&test);
}

TEST(a_removal_whose_stream_drops_still_succeeds) {
    scene test = scene_open();
    e2b_job_report *report = run(&test, "true");
    /* The cut falls inside the end event, so it is the first attempt that does the work. */
    mock_fault(JSON({"operation" : "process.start", "action" : "truncate", "afterBytes" : 20}));
    SUCCEEDS(&test, e2b_job_remove(test.sandbox, report->job.id, &test.error));
    CHECK(mock_count_requests("process.start") == 3);
    CHECK_STATUS(e2b_job_remove(test.sandbox, report->job.id, NULL), E2B_ERROR_NOT_FOUND);
    e2b_free(report);
    scene_close(&test);
}

/* `wanted` is how the call is to end, by a cancellation or else by a pause. */
static void check_interrupted_start_names_the_job(e2b_status wanted) {
    scene test = scene_open();
    transcript seen = {0};
    e2b_call *call;
    e2b_job_options options = {.read = {TO_THE_END}};
    SUCCEEDS(&test, e2b_job_start_async(test.sandbox, "touch ready; " GATE, &options,
                                        keep_job_report, &seen, &call, &test.error));
    await_file(&test, "ready");
    e2b_call_cancel(wanted == E2B_ERROR_CANCELLED ? call : NULL);
    SUCCEEDS(&test, e2b_sandbox_pause(test.sandbox, NULL, &test.error));
    drive_until(test.client, &seen.end.count, 1);
    SUCCEEDS(&test, e2b_sandbox_resume(test.sandbox, NULL, &test.error));
    e2b_job_info_list *jobs;
    SUCCEEDS(&test, e2b_job_list(test.sandbox, NULL, &jobs, &test.error));
    REQUIRE(jobs->count == 1);
    CHECK_ERROR(seen.end.error, wanted, jobs->items[0].id);
    CHECK(seen.end.error.may_have_taken_effect && jobs->items[0].state == E2B_JOB_RUNNING);
    e2b_free(jobs);
    scene_close(&test);
}

TEST(a_start_that_gives_no_report_names_the_job) {
    check_interrupted_start_names_the_job(E2B_ERROR_CANCELLED);
    check_interrupted_start_names_the_job(E2B_ERROR_SANDBOX_NOT_RUNNING);
}

TEST(a_wrong_id_or_option_is_refused_unsent) {
    scene test = scene_open();
    const char *ids[] = {NULL, "", "..", "j1/../j2", "*", "j1@", "@root", "j1 j2"};
    for (size_t i = 0; i < COUNT(ids); i++) {
        CHECK_STATUS(e2b_job_remove(test.sandbox, ids[i], NULL), E2B_ERROR_INVALID_ARGUMENT);
    }
    e2b_job_options wrong[] = {{.timeout_ms = -2},       {.read.wait_ms = -2},
                               {.read.limit = SIZE_MAX}, {.read.out_offset = UINT64_MAX},
                               {.input.size = 1},        {.envs = E2B_STRING_MAP({"A=B", "c"})}};
    for (size_t i = 0; i < COUNT(wrong); i++) {
        CHECK_STATUS(e2b_job_start(test.sandbox, "true", &wrong[i], NULL, NULL),
                     E2B_ERROR_INVALID_ARGUMENT);
    }
    CHECK_STATUS(e2b_job_start(test.sandbox, NULL, NULL, NULL, NULL), E2B_ERROR_INVALID_ARGUMENT);
    CHECK(mock_count_requests("*") == 0);
    scene_close(&test);
}
