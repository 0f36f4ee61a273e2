#include "scene.h"

#define TWO_SLEEPS HOLD_THE_LOCK "sleep 301 & sleep 302 & echo ready; wait"

static e2b_command_result *run(scene *test, const char *line, const e2b_command_options *options) {
    e2b_command_result *result;
    SUCCEEDS(test, e2b_command_run(test->sandbox, line, options, &result, &test->error));
    return result;
}

static e2b_command *start(scene *test, const char *line, const e2b_command_options *options) {
    e2b_command *command;
    SUCCEEDS(test, e2b_command_start(test->sandbox, line, options, &command, &test->error));
    return command;
}

static e2b_command_result *finish(scene *test, e2b_command *command) {
    e2b_command_result *result;
    SUCCEEDS(test, e2b_command_wait(command, &result, &test->error));
    e2b_command_detach(command);
    return result;
}

static bool is_listed(scene *test, uint32_t pid) {
    e2b_process_info_list *processes;
    SUCCEEDS(test, e2b_command_list(test->sandbox, &processes, &test->error));
    bool found = false;
    for (size_t i = 0; i < processes->count; i++) {
        found = found || processes->items[i].pid == pid;
    }
    e2b_free(processes);
    return found;
}

TEST(any_exit_is_a_result) {
    scene test = scene_open();
    e2b_command_result *result = run(&test, "cat; echo out; echo err >&2; exit 3", NULL);
    CHECK(result->ended && result->exit_code == 3 && result->pid > 0 && !result->has_gap);
    CHECK_TEXT(result->out.data, "out\n");
    CHECK_TEXT(result->err.data, "err\n");
    CHECK_TEXT(result->status, "exit status 3");
    CHECK(mock_count_requests("*") == 1);
    e2b_free(result);

    result = run(&test, "kill -TERM $$", NULL);
    CHECK(result->ended && result->exit_code == -1);
    CHECK_TEXT(result->status, "signal: terminated");
    e2b_free(result);
    result = run(&test, "--no-such-program", NULL);
    CHECK(result->exit_code == 127);
    e2b_free(result);
    scene_close(&test);
}

TEST(a_signal_has_its_number_however_envd_words_it) {
    static const struct {
        const char *line;
        const char *status;
        int32_t signal;
    } ends[] = {{"ulimit -c 0; kill -XCPU $$", "signal: CPU time limit exceeded", 24},
                {"kill -IO $$", "signal: I/O possible", 29},
                {"kill -40 $$", "signal: signal 40", 40}};
    scene test = scene_open();
    for (size_t i = 0; i < sizeof ends / sizeof *ends; i++) {
        e2b_command_result *result = run(&test, ends[i].line, NULL);
        CHECK_TEXT(result->status, ends[i].status);
        CHECK(result->signal == ends[i].signal);
        e2b_free(result);
    }
    scene_close(&test);
}

TEST(arguments_variables_and_the_directory_are_only_data) {
    scene test = scene_open();
    e2b_command_result *result;
    const char *argv[] = {"printf", "[%s]", AWKWARD, "", "two\nlines", NULL};
    SUCCEEDS(&test, e2b_command_run_argv(test.sandbox, argv, NULL, &result, &test.error));
    CHECK_TEXT(result->out.data, "[" AWKWARD "][][two\nlines]");
    e2b_free(result);

    e2b_file_options root = {.user = "root"};
    SUCCEEDS(&test, e2b_file_make_dir(test.sandbox, AWKWARD, &root, &test.error));
    e2b_command_options options = {
        .cwd = AWKWARD, .user = "root", .envs = E2B_STRING_MAP({"VALUE", AWKWARD})};
    result = run(&test, "printf '%s|' \"$USER\" \"${PWD##*/}\" \"$VALUE\"", &options);
    CHECK_TEXT(result->out.data, "root|" AWKWARD "|" AWKWARD "|");
    e2b_free(result);
    scene_close(&test);
}

TEST(a_command_that_cannot_start_is_an_error) {
    scene test = scene_open();
    e2b_command *command;
    FAILS(&test,
          e2b_command_start(test.sandbox, "true", &(e2b_command_options){.cwd = "missing"},
                            &command, &test.error),
          E2B_ERROR_INVALID_ARGUMENT, "missing");
    CHECK(command == NULL);
    CHECK_STATUS(
        e2b_command_run(test.sandbox, "true", &(e2b_command_options){.user = "who"}, NULL, NULL),
        E2B_ERROR_AUTHENTICATION);
    CHECK_STATUS(e2b_command_connect(test.sandbox, 0, NULL, &command, NULL), E2B_ERROR_NOT_FOUND);
    scene_close(&test);
}

TEST(a_missing_command_or_a_wrong_option_is_refused_unsent) {
    scene test = scene_open();
    const char *const *lists[] = {NULL, (const char *[]){NULL}, (const char *[]){"", NULL}};
    for (size_t i = 0; i < COUNT(lists); i++) {
        FAILS(&test, e2b_command_run_argv(test.sandbox, lists[i], NULL, NULL, &test.error),
              E2B_ERROR_INVALID_ARGUMENT, "the command is missing");
    }
    CHECK_STATUS(e2b_command_run(test.sandbox, NULL, NULL, NULL, NULL), E2B_ERROR_INVALID_ARGUMENT);
    const e2b_command_options *wrong[] = {
        &(e2b_command_options){.timeout_ms = -2},
        &(e2b_command_options){.keepalive_seconds = -1},
        &(e2b_command_options){.input.size = 1},
        &(e2b_command_options){.envs = E2B_STRING_MAP({"NAME", NULL})},
        &(e2b_command_options){.envs = E2B_STRING_MAP({NULL, "value"})},
    };
    for (size_t i = 0; i < COUNT(wrong); i++) {
        e2b_command *terminal;
        CHECK_STATUS(e2b_command_run(test.sandbox, "true", wrong[i], NULL, NULL),
                     E2B_ERROR_INVALID_ARGUMENT);
        CHECK_STATUS(
            e2b_terminal_create(test.sandbox, (e2b_terminal_size){0}, wrong[i], &terminal, NULL),
            E2B_ERROR_INVALID_ARGUMENT);
    }
    CHECK_STATUS(e2b_command_send_input(test.sandbox, 1, NULL, 1, NULL),
                 E2B_ERROR_INVALID_ARGUMENT);
    CHECK(mock_count_requests("*") == 0);
    scene_close(&test);
}

TEST(a_background_command_has_no_hidden_deadline) {
    scene test = scene_open();
    e2b_command *command = start(&test, GATE "echo alive", NULL);
    CHECK(!mock_saw_header("process.start", "connect-timeout-ms", ""));
    mock_send("POST", "clock", JSON({"advance" : 120}));
    CHECK(is_listed(&test, e2b_command_pid(command)));
    open_gate(&test);
    e2b_command_result *result;
    SUCCEEDS(&test, e2b_command_wait(command, &result, &test.error));
    CHECK_TEXT(result->out.data, "alive\n");
    CHECK(!is_listed(&test, result->pid));
    e2b_free(result);
    CHECK_STATUS(e2b_command_wait(command, NULL, NULL), E2B_ERROR_MISUSE);
    e2b_command_detach(command);
    scene_close(&test);
}

TEST(a_kill_ends_the_descendants) {
    scene test = scene_open();
    transcript seen = {0};
    e2b_command_options options = transcribing(&seen);
    e2b_command *command = start(&test, TWO_SLEEPS, &options);
    await_output(test.client, &seen, "ready");
    SUCCEEDS(&test, e2b_command_kill(test.sandbox, seen.pid, &test.error));
    e2b_command_result *result = finish(&test, command);
    CHECK_TEXT(result->status, "signal: killed");
    e2b_free(result);
    check_none_holds_the_lock(&test);
    CHECK_STATUS(e2b_command_kill(test.sandbox, seen.pid, NULL), E2B_ERROR_NOT_FOUND);
    scene_close(&test);
}

TEST(a_timeout_ends_the_descendants) {
    scene test = scene_open();
    CHECK_PRINTS(&test, "echo booted", "booted\n");
    e2b_command_options options = {.timeout_ms = 1000, .keep_partial = true};
    e2b_command_result *result;
    FAILS(&test, e2b_command_run(test.sandbox, TWO_SLEEPS, &options, &result, &test.error),
          E2B_ERROR_TIMEOUT, "1000 ms, and was killed");
    CHECK(result && !result->ended && result->exit_code == -1);
    e2b_free(result);
    check_none_holds_the_lock(&test);
    scene_close(&test);
}

TEST(a_kill_ends_orphans_too_but_not_those_of_another_command) {
    scene test = scene_open();
    e2b_free(run(&test, "exec 9>other; flock 9; sleep 300 >&- 2>&- &", NULL));
    transcript seen = {0};
    e2b_command_options options = transcribing(&seen);
    e2b_command *command = start(
        &test, HOLD_THE_LOCK "(sleep 301 &); setsid -f sleep 302; echo ready; " GATE, &options);
    await_output(test.client, &seen, "ready");
    e2b_command_detach(command);
    scene other = scene_join(&test);
    SUCCEEDS(&other, e2b_command_kill(other.sandbox, seen.pid, &other.error));
    scene_leave(&other);
    check_none_holds_the_lock(&test);
    CHECK_PRINTS(&test, "flock -n other true || echo held", "held\n");
    scene_close(&test);
}

TEST(a_kill_that_is_cut_short_leaves_nothing_frozen) {
    scene test = scene_open();
    transcript seen = {0};
    e2b_command_options options = transcribing(&seen);
    e2b_command *command = start(&test, TWO_SLEEPS, &options);
    await_output(test.client, &seen, "ready");
    mock_fault(JSON({"operation" : "process.sendSignal", "action" : "reply"}));
    CHECK_STATUS(e2b_command_kill(test.sandbox, seen.pid, NULL), E2B_ERROR_SERVER);
    check_none_holds_the_lock(&test);
    e2b_command_detach(command);
    scene_close(&test);
}

TEST(output_is_the_exact_bytes_however_it_is_framed) {
    scene test = scene_open_with(JSON({"maxFrameBytes" : 2}), NULL);
    static const char expected[] = "a😀\xff\xfe\0z";
    transcript seen = {0};
    e2b_command_options options = transcribing(&seen);
    options.max_output = 100;
    e2b_command_result *result = run(&test, "printf 'a😀\\377\\376\\0z'", &options);
    REQUIRE(result->out.size == sizeof expected - 1);
    CHECK(memcmp(result->out.data, expected, sizeof expected) == 0);
    CHECK(seen.pieces >= 5 && seen.size == sizeof expected - 1 && seen.starts == 1);
    e2b_free(result);
    scene_close(&test);
}

TEST(too_much_output_keeps_its_head_its_tail_and_a_count) {
    scene test = scene_open();
    e2b_command_options options = {.max_output = 13};
    e2b_command_result *result =
        run(&test, "yes | head -c 3000000; echo END; printf 0123456789abc >&2", &options);
    CHECK_TEXT(result->out.data, "y\ny\ny\n\ny\nEND\n");
    CHECK(result->out.omitted == 3000004 - 13 && result->out.omitted_at == 6);
    CHECK_TEXT(result->err.data, "0123456789abc");
    CHECK(result->err.omitted == 0);
    e2b_free(result);
    scene_close(&test);
}

TEST(streamed_output_is_not_kept_and_can_be_stopped_or_aborted) {
    scene test = scene_open();
    transcript seen = {0};
    e2b_command_options options = transcribing(&seen);
    e2b_command_result *result = run(&test, "echo out; echo err >&2", &options);
    CHECK_TEXT(seen.out, "out\n");
    CHECK_TEXT(seen.err, "err\n");
    CHECK(result->out.size == 0 && result->out.omitted == 4 && result->pid == seen.pid);
    e2b_free(result);

    seen.answer = E2B_STOP;
    result = run(&test, "echo first; " GATE, &options);
    CHECK(!result->ended && is_listed(&test, result->pid));
    e2b_free(result);
    seen.answer = E2B_ABORT;
    CHECK_STATUS(e2b_command_run(test.sandbox, "echo first; " GATE, &options, NULL, NULL),
                 E2B_ERROR_CANCELLED);
    scene_close(&test);
}

TEST(only_a_call_that_can_be_resumed_may_pause) {
    scene test = scene_open();
    transcript seen = {.answer = E2B_PAUSE};
    e2b_command_options options = transcribing(&seen);
    CHECK_STATUS(e2b_command_run(test.sandbox, "echo", &options, NULL, NULL), E2B_ERROR_MISUSE);
    e2b_command *command = start(&test, "echo", &options);
    FAILS(&test, e2b_command_wait(command, NULL, &test.error), E2B_ERROR_MISUSE, "cannot pause");
    e2b_command_detach(command);

    seen = (transcript){.answer = E2B_PAUSE};
    options.may_pause = true;
    e2b_call *call;
    SUCCEEDS(&test, e2b_command_run_async(test.sandbox, "head -c 200000 <(yes)", &options,
                                          keep_command_result, &seen, &call, &test.error));
    drive_until(test.client, &seen.pieces, 1);
    drive_a_while(test.client);
    CHECK(seen.pieces == 1);
    seen.answer = E2B_CONTINUE;
    e2b_call_resume(call);
    drive_until(test.client, &seen.end.count, 1);
    CHECK(seen.result && seen.size == 200000);
    e2b_free(seen.result);
    scene_close(&test);
}

TEST(input_of_any_size_is_sent_and_closed_and_need_not_be_read) {
    scene test = scene_open();
    static char input[700000];
    for (size_t i = 0; i < sizeof input; i++) {
        input[i] = (char)(i % 251);
    }
    e2b_command_options options = {.input = {input, sizeof input}};
    e2b_command_result *result = run(&test, "cat", &options);
    CHECK(result->out.size == sizeof input && memcmp(result->out.data, input, sizeof input) == 0);
    e2b_free(result);
    result = run(&test, "exec <&-; sleep 0.1; echo deaf", &options);
    CHECK_TEXT(result->out.data, "deaf\n");
    e2b_free(result);

    mock_fault(JSON({"operation" : "process.sendInput", "action" : "reset"}));
    FAILS(&test, e2b_command_run(test.sandbox, "cat", &options, NULL, &test.error),
          E2B_ERROR_NETWORK, "cannot send its input");
    scene_close(&test);
}

TEST(another_client_feeds_a_command_and_follows_it_to_its_end) {
    scene test = scene_open();
    e2b_command *command =
        start(&test, "tr a-z A-Z; exit 5", &(e2b_command_options){.keep_input_open = true});
    uint32_t pid = e2b_command_pid(command);
    e2b_command_detach(command);

    scene other = scene_join(&test);
    SUCCEEDS(&other, e2b_command_connect(other.sandbox, pid, NULL, &command, &other.error));
    SUCCEEDS(&other, e2b_command_send_input(other.sandbox, pid, "quiet", 5, &other.error));
    SUCCEEDS(&other, e2b_command_close_input(other.sandbox, pid, &other.error));
    e2b_command_result *result = finish(&other, command);
    CHECK_TEXT(result->out.data, "QUIET");
    e2b_free(result);
    scene_leave(&other);

    SUCCEEDS(&test, e2b_command_follow(test.sandbox, pid, NULL, &result, &test.error));
    CHECK(result->exit_code == 5 && result->out.size == 0);
    e2b_free(result);
    CHECK_STATUS(e2b_command_send_input(test.sandbox, pid, "x", 1, NULL), E2B_ERROR_NOT_FOUND);
    mock_send("POST", "clock", JSON({"advance" : 31}));
    CHECK_STATUS(e2b_command_follow(test.sandbox, pid, NULL, NULL, NULL), E2B_ERROR_NOT_FOUND);
    scene_close(&test);
}

TEST(a_follower_that_times_out_kills_nothing) {
    scene test = scene_open();
    e2b_command *command = start(&test, GATE, NULL);
    e2b_command_options options = {.timeout_ms = 100};
    CHECK_STATUS(e2b_command_follow(test.sandbox, e2b_command_pid(command), &options, NULL, NULL),
                 E2B_ERROR_TIMEOUT);
    CHECK(is_listed(&test, e2b_command_pid(command)));
    e2b_command_detach(command);
    scene_close(&test);
}

TEST(detaching_hangs_up_at_once_even_while_input_is_being_sent) {
    scene test = scene_open();
    mock_fault(JSON({"operation" : "process.sendInput", "action" : "stall"}));
    e2b_command_detach(start(&test, "cat", &(e2b_command_options){.input = {"x", 1}}));
    CHECK(e2b_client_pending(test.client) == 0);
    mock_await_streams("process.start", 0);
    scene_close(&test);
}
