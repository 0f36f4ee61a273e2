/* Commands whose streams stall, drop or are cut off. */
#include "scene.h"

#define RESET_AFTER_OUTPUT \
    JSON({"operation" : "process.start", "action" : "reset", "afterFrames" : 2})

static void start(scene *test, const char *line, transcript *seen) {
    e2b_command_options options = transcribing(seen);
    options.keep_partial = true;
    SUCCEEDS(test, e2b_command_run_async(test->sandbox, line, &options, keep_command_result, seen,
                                         NULL, &test->error));
}

TEST(silence_is_a_stall_unless_keepalives_come) {
    scene test = scene_open();
    CHECK_PRINTS(&test, "echo booted", "booted\n");
    transcript quiet = {0}, stalled = {0};
    e2b_command_options options = transcribing(&quiet);
    options.keepalive_seconds = 1;
    SUCCEEDS(&test, e2b_command_run_async(test.sandbox, GATE "echo done", &options,
                                          keep_command_result, &quiet, NULL, &test.error));
    drive_until(test.client, &quiet.starts, 1);

    mock_fault(JSON({"operation" : "process.start", "action" : "stall", "afterFrames" : 1}));
    options.context = &stalled;
    e2b_status status = e2b_command_run(test.sandbox, GATE, &options, NULL, &test.error);
    char process[32];
    snprintf(process, sizeof process, "process %u:", (unsigned)stalled.pid);
    FAILS(&test, status, E2B_ERROR_STALLED, process);

    open_gate(&test);
    drive_until(test.client, &quiet.end.count, 1);
    CHECK_ERROR(quiet.end.error, E2B_OK, "");
    CHECK_TEXT(quiet.out, "done\n");
    e2b_free(quiet.result);
    scene_close(&test);
}

TEST(a_command_that_has_closed_its_output_has_not_stalled) {
    scene test = scene_open_with(JSON({"keepalivesNeedOutput" : true}), NULL);
    transcript seen = {0};
    e2b_command_options options = transcribing(&seen);
    options.keepalive_seconds = 1;
    SUCCEEDS(&test, e2b_command_run_async(test.sandbox, "exec >log 2>&1; " GATE "exit 7", &options,
                                          keep_command_result, &seen, NULL, &test.error));
    while (mock_count_requests("process.connect") < 2 && seen.end.count == 0) {
        e2b_client_process(test.client, 100, NULL);
    }
    open_gate(&test);
    drive_until(test.client, &seen.end.count, 1);
    CHECK_ERROR(seen.end.error, E2B_OK, "");
    const e2b_command_result *result = seen.result;
    CHECK(result && result->exit_code == 7 && !result->has_gap && seen.gaps == 0);
    e2b_free(seen.result);
    scene_close(&test);
}

TEST(a_failure_to_start_gives_the_reason_and_not_the_line) {
    static char line[140000];
    memset(line, '#', sizeof line - 1);
    scene test = scene_open();
    FAILS(&test, e2b_command_run(test.sandbox, line, NULL, NULL, &test.error),
          E2B_ERROR_INVALID_ARGUMENT, "too long, at 128 KiB or more: write that text to a file");
    CHECK_PRINTS(&test, "mkdir -m 0 shut", "");
    e2b_command_options options = {.cwd = "shut"};
    line[2000] = '\0';
    FAILS(&test, e2b_command_run(test.sandbox, line, &options, NULL, &test.error),
          E2B_ERROR_INVALID_ARGUMENT, "can enter the working directory");
    CHECK(!strchr(test.error.message, '#') && !test.error.may_have_taken_effect);
    scene_close(&test);
}

TEST(a_dropped_stream_is_joined_again_and_the_gap_flagged) {
    scene test = scene_open();
    mock_fault(RESET_AFTER_OUTPUT);
    transcript seen = {0};
    start(&test, "echo x >>runs; echo 1; " GATE "echo 2", &seen);
    while (mock_count_streams("process.connect") == 0 && seen.end.count == 0) {
        drive_a_while(test.client);
    }
    open_gate(&test);
    drive_until(test.client, &seen.end.count, 1);
    const e2b_command_result *result = seen.result;
    REQUIRE(result);
    CHECK(result->has_gap && result->exit_code == 0 && seen.gaps == 1 && seen.starts == 1);
    CHECK_TEXT(seen.out, "1\n2\n");
    CHECK_PRINTS(&test, "cat runs", "x\n");
    e2b_free(seen.result);
    scene_close(&test);
}

TEST(a_command_is_rejoined_after_each_of_six_pauses) {
    scene test = scene_open();
    e2b_command *cat;
    e2b_command_options options = {.keep_input_open = true};
    SUCCEEDS(&test, e2b_command_start(test.sandbox, "cat", &options, &cat, &test.error));
    uint32_t pid = e2b_command_pid(cat);
    transcript seen;
    for (int turn = 0; turn < 6; turn++) {
        e2b_command_detach(cat);
        mock_await_streams("process.*", 0);
        SUCCEEDS(&test, e2b_sandbox_pause(test.sandbox, NULL, &test.error));
        SUCCEEDS(&test, e2b_sandbox_resume(test.sandbox, NULL, &test.error));
        char sent[8192 + 1] = "";
        memset(sent, 'a' + turn, sizeof sent - 1);
        seen = (transcript){0};
        options = transcribing(&seen);
        SUCCEEDS(&test, e2b_command_connect(test.sandbox, pid, &options, &cat, &test.error));
        SUCCEEDS(&test, e2b_command_send_input(test.sandbox, pid, sent, 8192, &test.error));
        drive_until(test.client, &seen.size, 8192);
        CHECK(strcmp(seen.out, sent) == 0);
    }
    e2b_command_detach(cat);
    mock_await_streams("process.*", 0);
    scene_close(&test);
}

TEST(a_pause_ends_the_stream_and_is_not_undone_by_rejoining) {
    e2b_sandbox_options wakeful = {
        .auto_pause = E2B_SOME(true),
        .auto_resume = &(e2b_api_sandbox_auto_resume_config_params){.enabled = E2B_SOME(true)}};
    scene test = scene_open_with(NULL, &wakeful);
    transcript seen = {0};
    start(&test, GATE, &seen);
    drive_until(test.client, &seen.starts, 1);
    SUCCEEDS(&test, e2b_sandbox_pause(test.sandbox, NULL, &test.error));
    drive_until(test.client, &seen.end.count, 1);
    CHECK_ERROR(seen.end.error, E2B_ERROR_SANDBOX_NOT_RUNNING, "was paused");
    CHECK(mock_count_requests("process.connect") == 0);
    e2b_free(seen.result);
    scene_close(&test);
}

TEST(an_end_that_cannot_be_learnt_is_an_error) {
    scene test = scene_open();
    mock_fault(JSON({"operation" : "process.start", "action" : "end", "afterFrames" : 2}));
    mock_fault(JSON({
        "operation" : "process.connect",
        "action" : "reply",
        "status" : 404,
        "body" : {"code" : "not_found"}
    }));
    e2b_command_result *result;
    e2b_command_options options = {.keep_partial = true};
    FAILS(&test, e2b_command_run(test.sandbox, "echo 1", &options, &result, &test.error),
          E2B_ERROR_INCOMPLETE, "exit code is lost");
    REQUIRE(result);
    CHECK(!result->ended && result->has_gap && test.error.may_have_taken_effect);
    CHECK_TEXT(result->out.data, "1\n");
    e2b_free(result);
    scene_close(&test);
}

TEST(rejoining_gives_up_in_the_end) {
    scene test = scene_open();
    mock_fault(RESET_AFTER_OUTPUT);
    mock_fault(JSON({
        "operation" : "process.connect",
        "action" : "reply",
        "status" : 503,
        "headers" : {"Should-Retry" : "false"},
        "times" : 99
    }));
    FAILS(&test, e2b_command_run(test.sandbox, "echo 1; " GATE, NULL, NULL, &test.error),
          E2B_ERROR_UNAVAILABLE, "process ");
    CHECK(mock_count_requests("process.connect") == 5);
    scene_close(&test);
}

TEST(a_start_whose_reply_is_lost_is_not_sent_again) {
    scene test = scene_open();
    mock_fault(JSON({"operation" : "process.start", "action" : "reset", "afterEffect" : true}));
    CHECK(e2b_command_run(test.sandbox, "true", NULL, NULL, &test.error) != E2B_OK);
    CHECK(test.error.may_have_taken_effect && mock_count_requests("*") == 1);
    scene_close(&test);
}
