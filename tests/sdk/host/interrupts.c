/* Ending a wait early: from a signal handler, from another thread, or by a timeout. */
#include "scene.h"

#include <pthread.h>
#include <signal.h>
#include <unistd.h>

static e2b_client *volatile interrupted_client;

static void on_signal(int number) {
    (void)number;
    e2b_client_interrupt(interrupted_client); /* NOLINT(bugprone-signal-handler,cert-sig30-c) */
}

static void *send_signal(void *operation) {
    mock_await_streams(operation, 1);
    kill(getpid(), SIGUSR1);
    return NULL;
}

static void *interrupt(void *operation) {
    mock_await_streams(operation, 1);
    e2b_client_interrupt(interrupted_client);
    return NULL;
}

static pthread_t once_sent(const scene *test, char *operation, void *(*act)(void *)) {
    pthread_t thread;
    interrupted_client = test->client;
    signal(SIGUSR1, on_signal);
    REQUIRE(pthread_create(&thread, NULL, act, operation) == 0);
    return thread;
}

TEST(a_signal_handler_interrupts_a_command) {
    scene test = scene_open();
    pthread_t thread = once_sent(&test, "process.start", send_signal);
    FAILS(&test, e2b_command_run(test.sandbox, "sleep 600", NULL, NULL, &test.error),
          E2B_ERROR_CANCELLED, "interrupted");
    CHECK(test.error.may_have_taken_effect);
    pthread_join(thread, NULL);
    CHECK_PRINTS(&test, "echo again", "again\n");
    scene_close_at_rest(&test);
}

TEST(a_thread_interrupts_a_binding) {
    scene test = scene_open();
    mock_fault(JSON({"operation" : "sandboxes.list", "action" : "stall"}));
    pthread_t thread = once_sent(&test, "sandboxes.list", interrupt);
    FAILS(&test, e2b_sandboxes_list(test.client, NULL, NULL, &test.error), E2B_ERROR_CANCELLED,
          "interrupted");
    pthread_join(thread, NULL);
    scene_close_at_rest(&test);
}

TEST(an_interrupted_creation_returns_before_its_reply_and_leaves_no_sandbox) {
    scene test = scene_open();
    mock_fault(JSON(
        {"operation" : "sandboxes.create", "action" : "delay", "ms" : 2000, "afterEffect" : true}));
    pthread_t thread = once_sent(&test, "sandboxes.create", send_signal);
    FAILS(&test, e2b_sandbox_create(test.client, NULL, NULL, &test.error), E2B_ERROR_CANCELLED,
          "interrupted");
    CHECK(mock_count_streams("sandboxes.create") == 1);
    pthread_join(thread, NULL);
    drive_until_idle(test.client);
    CHECK(mock_count_requests("sandboxes.kill") == 1);
    scene_close_at_rest(&test);
}

TEST(an_early_interrupt_ends_the_next_call_unless_that_is_a_kill) {
    scene test = scene_open();
    e2b_client_interrupt(test.client);
    FAILS(&test, e2b_file_make_dir(test.sandbox, "never", NULL, &test.error), E2B_ERROR_CANCELLED,
          "interrupted");
    CHECK(!test.error.may_have_taken_effect && mock_count_requests("*") == 0);
    CHECK(!e2b_client_take_interrupt(test.client));
    e2b_client_interrupt(test.client);
    CHECK(e2b_client_take_interrupt(test.client));
    CHECK_PRINTS(&test, "test ! -e never", "");
    e2b_client_interrupt(test.client);
    SUCCEEDS(&test, e2b_sandbox_kill(test.sandbox, &test.error));
    CHECK(e2b_client_take_interrupt(test.client));
    scene_close(&test);
}

TEST(the_call_timeout_bounds_calls_that_have_no_options) {
    scene test = scene_open();
    ending end = {0};
    mock_fault(JSON({"action" : "stall", "times" : 3}));
    CHECK(e2b_client_set_call_timeout(test.client, 200) == 0);
    FAILS(&test, e2b_sandbox_get_info(test.sandbox, NULL, &test.error), E2B_ERROR_TIMEOUT,
          "within 200 ms");
    FAILS(&test, e2b_sandboxes_list(test.client, NULL, NULL, &test.error), E2B_ERROR_TIMEOUT,
          "within 200 ms");
    SUCCEEDS(&test,
             e2b_sandbox_set_timeout_async(test.sandbox, 60, note_done, &end, NULL, &test.error));
    CHECK(e2b_client_set_call_timeout(test.client, 0) == 200);
    drive_until(test.client, &end.count, 1);
    CHECK_ERROR(end.error, E2B_ERROR_TIMEOUT, "within 200 ms");
    CHECK(end.error.may_have_taken_effect);
    CHECK_PRINTS(&test, "sleep 0.3; echo unhurried", "unhurried\n");
    scene_close_at_rest(&test);
}

TEST(a_command_outlasts_polls_timeouts_and_interrupts) {
    scene test = scene_open();
    e2b_command *command;
    e2b_command_result *result;
    bool is_over = true;
    SUCCEEDS(&test,
             e2b_command_start(test.sandbox, GATE "echo through", NULL, &command, &test.error));
    SUCCEEDS(&test, e2b_command_poll(command, 0, &is_over, &test.error));
    CHECK(!is_over);
    SUCCEEDS(&test, e2b_command_poll(command, 100, &is_over, &test.error));
    CHECK(!is_over);
    e2b_client_set_call_timeout(test.client, 100);
    FAILS(&test, e2b_command_wait(command, NULL, &test.error), E2B_ERROR_TIMEOUT, "still running");
    FAILS(&test, e2b_command_poll(command, 2000, &is_over, &test.error), E2B_ERROR_TIMEOUT,
          "still running");
    e2b_client_set_call_timeout(test.client, 0);
    e2b_client_interrupt(test.client);
    FAILS(&test, e2b_command_wait(command, NULL, &test.error), E2B_ERROR_CANCELLED, "interrupted");
    open_gate(&test);
    while (!is_over) {
        SUCCEEDS(&test, e2b_command_poll(command, 0, &is_over, &test.error));
    }
    SUCCEEDS(&test, e2b_command_wait(command, &result, &test.error));
    CHECK_TEXT(result->out.data, "through\n");
    e2b_free(result);
    e2b_free(command);
    scene_close_at_rest(&test);
}

TEST(a_cancel_owns_up_to_the_steps_before_it) {
    static char input[600 * 1024];
    scene test = scene_open();
    e2b_command *command;
    SUCCEEDS(&test, e2b_command_start(test.sandbox, "cat >/dev/null",
                                      &(e2b_command_options){.keep_input_open = true}, &command,
                                      &test.error));
    mock_fault(JSON({
        "operation" : "process.sendInput",
        "skip" : 1,
        "action" : "reply",
        "status" : 429,
        "headers" : {"Retry-After" : "30"}
    }));
    e2b_client_set_call_timeout(test.client, 1500);
    FAILS(&test,
          e2b_command_send_input(test.sandbox, e2b_command_pid(command), input, sizeof input,
                                 &test.error),
          E2B_ERROR_TIMEOUT, "");
    CHECK(test.error.may_have_taken_effect);
    e2b_client_set_call_timeout(test.client, 0);
    e2b_free(command);
    scene_close_at_rest(&test);
}

static void *use_in_a_thread(void *sandbox) {
    e2b_client *client;
    e2b_sandbox *mine = NULL;
    bool works = e2b_client_new(NULL, &client, NULL) == E2B_OK &&
                 e2b_sandbox_copy_handle(sandbox, client, &mine, NULL) == E2B_OK &&
                 e2b_file_write(mine, "moved", "here", 4, NULL, NULL) == E2B_OK;
    e2b_free(mine);
    e2b_client_free(client);
    return works ? sandbox : NULL;
}

TEST(a_handle_moves_to_another_client_with_no_request) {
    scene test = scene_open();
    scene gone = scene_join(&test);
    pthread_t thread;
    void *answer;
    e2b_client_free(gone.client);
    mock_forget_requests();
    REQUIRE(pthread_create(&thread, NULL, use_in_a_thread, gone.sandbox) == 0);
    pthread_join(thread, &answer);
    CHECK(answer == gone.sandbox && mock_count_requests("*") == 1);
    CHECK_PRINTS(&test, "cat moved", "here");
    e2b_free(gone.sandbox);
    FAILS(&test,
          e2b_sandbox_from_access(test.client, &(e2b_sandbox_access){0}, NULL, &gone.sandbox,
                                  &test.error),
          E2B_ERROR_INVALID_ARGUMENT, "id");
    scene_close_at_rest(&test);
}
