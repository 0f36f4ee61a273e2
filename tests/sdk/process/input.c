/* Queued input, a look at a command that runs, and stopping one. */
#include "scene.h"

enum {
    /* More than a pipe and a request hold together. */
    PLENTY = 1 << 20
};

static e2b_command *start(scene *test, const char *line) {
    e2b_command *command;
    e2b_command_options options = {.keep_input_open = true};
    SUCCEEDS(test, e2b_command_start(test->sandbox, line, &options, &command, &test->error));
    return command;
}

static e2b_command_input *open_input(scene *test, const e2b_command *command,
                                     e2b_command_input_options options) {
    e2b_command_input *input;
    SUCCEEDS(test, e2b_command_input_open(test->sandbox, e2b_command_pid(command), &options, &input,
                                          &test->error));
    return input;
}

static void check_end(scene *test, e2b_command *command, const char *output, int32_t signal) {
    e2b_command_result *result;
    SUCCEEDS(test, e2b_command_wait(command, &result, &test->error));
    CHECK_HAS(result->out.data, output);
    CHECK(result->signal == signal);
    e2b_free(result);
    e2b_command_detach(command);
}

static void await_peeked(scene *test, e2b_command *command, const char *text) {
    for (bool is_there = false, is_over; !is_there;) {
        e2b_command_result *so_far;
        SUCCEEDS(test, e2b_command_poll(command, 10, &is_over, &test->error));
        SUCCEEDS(test, e2b_command_peek(command, &so_far, &test->error));
        REQUIRE(!is_over && !so_far->ended && so_far->exit_code == -1);
        is_there = strstr(so_far->out.data, text);
        e2b_free(so_far);
    }
}

TEST(writes_arrive_in_order_though_the_first_is_slow) {
    scene test = scene_open();
    e2b_command *command = start(&test, "cmp - <(seq 500) && echo same");
    e2b_command_input *input = open_input(&test, command, (e2b_command_input_options){0});
    mock_fault(JSON({"operation" : "process.sendInput", "action" : "delay", "ms" : 100}));
    for (int i = 1; i <= 500; i++) {
        char line[16];
        size_t size = (size_t)snprintf(line, sizeof line, "%d\n", i);
        SUCCEEDS(&test,
                 e2b_command_input_write_async(input, line, size, NULL, NULL, NULL, &test.error));
    }
    SUCCEEDS(&test, e2b_command_input_close(input, &test.error));
    CHECK(mock_count_requests("process.sendInput") == 2);
    FAILS(&test, e2b_command_input_write(input, "x", 1, &test.error), E2B_ERROR_MISUSE, "closed");
    e2b_free(input);
    check_end(&test, command, "same", 0);
    scene_close_at_rest(&test);
}

TEST(a_process_that_does_not_read_holds_its_writer_back) {
    static const char data[PLENTY];
    scene test = scene_open();
    e2b_command *command = start(&test, GATE "wc -c");
    e2b_command_input *input =
        open_input(&test, command, (e2b_command_input_options){.max_queued = PLENTY / 4});
    ending second = {0};
    SUCCEEDS(&test,
             e2b_command_input_write_async(input, data, PLENTY, NULL, NULL, NULL, &test.error));
    SUCCEEDS(&test, e2b_command_input_write_async(input, data, PLENTY, note_done, &second, NULL,
                                                  &test.error));
    drive_until_sent(test.client, "process.sendInput", 1);
    CHECK(second.count == 0 && e2b_command_input_room(input) == 0);
    FAILS(&test, e2b_command_input_write_async(input, data, 1, NULL, NULL, NULL, &test.error),
          E2B_ERROR_LIMIT, "full");
    open_gate(&test);
    drive_until(test.client, &second.count, 1);
    CHECK_ERROR(second.error, E2B_OK, "");
    SUCCEEDS(&test, e2b_command_input_write(input, data, PLENTY, &test.error));
    SUCCEEDS(&test, e2b_command_input_close(input, &test.error));
    e2b_free(input);
    check_end(&test, command, "3145728", 0);
    scene_close_at_rest(&test);
}

TEST(a_write_that_is_cut_short_queues_all_or_nothing) {
    static const char data[PLENTY];
    scene test = scene_open();
    e2b_command *command = start(&test, GATE "wc -c");
    e2b_command_input *input =
        open_input(&test, command, (e2b_command_input_options){.max_queued = PLENTY / 4});
    e2b_client_set_call_timeout(test.client, 1);
    for (int i = 0; i < 2; i++) {
        FAILS(&test, e2b_command_input_write(input, data, PLENTY, &test.error), E2B_ERROR_TIMEOUT,
              "");
        CHECK(test.error.may_have_taken_effect == (i == 0));
    }
    e2b_client_set_call_timeout(test.client, 0);
    open_gate(&test);
    SUCCEEDS(&test, e2b_command_input_close(input, &test.error));
    e2b_free(input);
    check_end(&test, command, "1048576", 0);
    scene_close_at_rest(&test);
}

static void write_a_dot(void *input, const e2b_error *error) {
    CHECK_ERROR(*error, E2B_OK, "");
    CHECK(e2b_command_input_write_async(input, ".", 1, NULL, NULL, NULL, NULL) == E2B_OK);
}

static void close_at_once(void *input, const e2b_error *error) {
    CHECK_ERROR(*error, E2B_OK, "");
    CHECK(e2b_command_input_close_async(input, NULL, NULL, NULL, NULL) == E2B_OK);
}

TEST(a_callback_does_not_cut_into_a_write_that_blocks) {
    scene test = scene_open();
    e2b_command *command = start(&test, "cat");
    e2b_command_input *input =
        open_input(&test, command, (e2b_command_input_options){.max_queued = 2});
    SUCCEEDS(&test, e2b_command_input_write_async(input, "a", 1, NULL, NULL, NULL, &test.error));
    SUCCEEDS(&test,
             e2b_command_input_write_async(input, "bc", 2, write_a_dot, input, NULL, &test.error));
    SUCCEEDS(&test, e2b_command_input_write(input, "defg", 4, &test.error));
    SUCCEEDS(&test, e2b_command_input_flush(input, &test.error));
    SUCCEEDS(&test, e2b_command_input_flush_async(input, close_at_once, input, NULL, &test.error));
    SUCCEEDS(&test, e2b_command_input_write(input, "hijklmn", 7, &test.error));
    check_end(&test, command, "abcdefg.hijklmn", 0);
    SUCCEEDS(&test, e2b_command_input_flush(input, &test.error));
    e2b_free(input);
    scene_close_at_rest(&test);
}

TEST(nothing_follows_a_failure) {
    scene test = scene_open();
    e2b_command *command = start(&test, "exec <&-; echo shut; " GATE);
    await_peeked(&test, command, "shut");
    e2b_command_input *input = open_input(&test, command, (e2b_command_input_options){0});
    SUCCEEDS(&test, e2b_command_input_write_async(input, "a", 1, NULL, NULL, NULL, &test.error));
    SUCCEEDS(&test, e2b_command_input_write_async(input, "b", 1, NULL, NULL, NULL, &test.error));
    FAILS(&test, e2b_command_input_flush(input, &test.error), E2B_ERROR_CONFLICT, "is not open");
    FAILS(&test, e2b_command_input_write(input, "c", 1, &test.error), E2B_ERROR_CONFLICT, "");
    CHECK(mock_count_requests("process.sendInput") == 1);
    e2b_free(input);

    ending flushed = {0};
    input = open_input(&test, command, (e2b_command_input_options){0});
    SUCCEEDS(&test, e2b_command_input_write_async(input, "a", 1, NULL, NULL, NULL, &test.error));
    SUCCEEDS(&test, e2b_command_input_flush_async(input, note_done, &flushed, NULL, &test.error));
    e2b_free(input);
    drive_until(test.client, &flushed.count, 1);
    CHECK_ERROR(flushed.error, E2B_ERROR_CANCELLED, "freed");
    e2b_command_detach(command);
    scene_close(&test);
}

TEST(closing_a_terminals_input_ends_it_within_a_line) {
    scene test = scene_open();
    transcript seen = {0};
    e2b_command_options options = transcribing(&seen);
    SUCCEEDS(&test, e2b_terminal_run_command_async(test.sandbox, "echo \"got $(wc -c)\"",
                                                   (e2b_terminal_size){0}, &options,
                                                   keep_command_result, &seen, NULL, &test.error));
    drive_until(test.client, &seen.starts, 1);
    e2b_command_input *input;
    SUCCEEDS(&test, e2b_command_input_open(test.sandbox, seen.pid,
                                           &(e2b_command_input_options){.terminal = true}, &input,
                                           &test.error));
    SUCCEEDS(&test, e2b_command_input_write(input, "ab\ncd", 5, &test.error));
    SUCCEEDS(&test, e2b_command_input_close(input, &test.error));
    drive_until(test.client, &seen.end.count, 1);
    CHECK_HAS(seen.out, "got 5");
    e2b_free(seen.result);
    e2b_free(input);
    scene_close_at_rest(&test);
}

TEST(a_peek_leaves_the_result_for_the_wait) {
    scene test = scene_open();
    e2b_command *command = start(&test, "echo one; " GATE "echo two; kill -VTALRM $$");
    await_peeked(&test, command, "one\n");
    open_gate(&test);
    bool is_over;
    e2b_command_result *result;
    SUCCEEDS(&test, e2b_command_poll(command, E2B_NO_TIMEOUT, &is_over, &test.error));
    SUCCEEDS(&test, e2b_command_peek(command, &result, &test.error));
    check_end(&test, command, "one\ntwo\n", 26);
    CHECK(result->ended && strcmp(result->out.data, "one\ntwo\n") == 0);
    e2b_free(result);
    scene_close_at_rest(&test);
}

#define TIDY(name) \
    "trap 'sleep 0.1; echo tidied; exit' " name "; echo ready; while :; do sleep 0.05; done"
#define STUBBORN HOLD_THE_LOCK "trap '' TERM; sleep 300 & echo ready; wait"

static void stop_command(scene *test, const char *line, e2b_stop_options options,
                         const char *output, int32_t signal) {
    e2b_command *command = start(test, line);
    await_peeked(test, command, "ready");
    SUCCEEDS(test,
             e2b_command_stop(test->sandbox, e2b_command_pid(command), &options, &test->error));
    check_end(test, command, output, signal);
}

TEST(a_stop_gives_a_command_its_time_and_no_more) {
    scene test = scene_open();
    stop_command(&test, TIDY("USR1"), (e2b_stop_options){10, E2B_NO_TIMEOUT}, "tidied", 0);
    stop_command(&test, "(" TIDY("TERM") ") & wait", (e2b_stop_options){0, E2B_NO_TIMEOUT},
                 "tidied", 15);
    stop_command(&test, STUBBORN, (e2b_stop_options){.grace_ms = 1}, "", 9);
    check_none_holds_the_lock(&test);
    FAILS(&test, e2b_command_stop(test.sandbox, 1, &(e2b_stop_options){.signal = 65}, &test.error),
          E2B_ERROR_INVALID_ARGUMENT, "from 1 to 64");
    scene_close_at_rest(&test);
}

static void stop_job(scene *test, const char *line, e2b_stop_options options, const char *output,
                     e2b_job_state state) {
    e2b_job_report *started;
    e2b_job_options job = {.read = {.wait_ms = E2B_NO_TIMEOUT, .until = "ready"}};
    SUCCEEDS(test, e2b_job_start(test->sandbox, line, &job, &started, &test->error));
    for (int i = 0; i < 2; i++) {
        e2b_job_report *report;
        SUCCEEDS(test, e2b_job_stop(test->sandbox, started->job.id, &options, NULL, &report,
                                    &test->error));
        CHECK(report->job.state == state && strcmp(report->out.data, output) == 0);
        e2b_free(report);
    }
    e2b_free(started);
}

TEST(a_stop_gives_a_job_its_time_and_no_more) {
    scene test = scene_open();
    stop_job(&test, TIDY("HUP"), (e2b_stop_options){1, E2B_NO_TIMEOUT}, "ready\ntidied\n",
             E2B_JOB_EXITED);
    stop_job(&test, STUBBORN, (e2b_stop_options){.grace_ms = 1}, "ready\n", E2B_JOB_KILLED);
    check_none_holds_the_lock(&test);
    FAILS(
        &test,
        e2b_job_stop(test.sandbox, "j1", &(e2b_stop_options){.signal = 4}, NULL, NULL, &test.error),
        E2B_ERROR_INVALID_ARGUMENT, "1, 2, 3, 9");
    /* Had a signal been tried first, these would say that there is no such job. */
    const e2b_job_read_options bad[] = {{.until = "("}, {.wait_ms = -2}};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        FAILS(&test, e2b_job_stop(test.sandbox, "j1", NULL, &bad[i], NULL, &test.error),
              E2B_ERROR_INVALID_ARGUMENT, bad[i].until ? "until" : "wait_ms");
    }
    scene_close_at_rest(&test);
}
