#include "scene.h"

static void type(scene *test, uint32_t pid, const char *keys) {
    SUCCEEDS(test, e2b_terminal_send_input(test->sandbox, pid, keys, strlen(keys), &test->error));
}

TEST(a_terminal_is_typed_into_resized_and_joined) {
    scene test = scene_open();
    transcript seen = {0};
    e2b_command_options options = transcribing(&seen);
    e2b_command *terminal;
    SUCCEEDS(&test, e2b_terminal_create(test.sandbox, (e2b_terminal_size){0}, &options, &terminal,
                                        &test.error));
    uint32_t pid = e2b_command_pid(terminal);
    type(&test, pid, "echo \"$TERM $LANG $(stty size)\"\n");
    await_output(test.client, &seen, "xterm-256color C.UTF-8 24 80");
    e2b_command_detach(terminal);

    SUCCEEDS(&test, e2b_command_connect(test.sandbox, pid, &options, &terminal, &test.error));
    SUCCEEDS(&test,
             e2b_terminal_resize(test.sandbox, pid, (e2b_terminal_size){132, 50}, &test.error));
    type(&test, pid, "stty size; exit 4\n");
    e2b_command_result *result;
    SUCCEEDS(&test, e2b_command_wait(terminal, &result, &test.error));
    CHECK_HAS(seen.out, "50 132\r\n");
    CHECK(result->exit_code == 4);
    e2b_free(result);
    e2b_command_detach(terminal);
    CHECK_STATUS(e2b_terminal_resize(test.sandbox, pid, (e2b_terminal_size){0}, NULL),
                 E2B_ERROR_NOT_FOUND);
    scene_close(&test);
}

TEST(killing_a_terminal_ends_its_jobs) {
    scene test = scene_open();
    static const char keys[] = HOLD_THE_LOCK "nohup sleep 303 & echo \"$TERM$((6 * 7))\"\n";
    transcript seen = {0};
    e2b_command_options options = transcribing(&seen);
    e2b_string_entry variables[] = {{"TERM", "dumb"}};
    options.envs = (e2b_string_map)E2B_ARRAY(variables);
    options.input = (e2b_bytes){keys, sizeof keys - 1};
    SUCCEEDS(&test, e2b_terminal_run_async(test.sandbox, (e2b_terminal_size){200, 10}, &options,
                                           keep_command_result, &seen, NULL, &test.error));
    await_output(test.client, &seen, "dumb42");
    SUCCEEDS(&test, e2b_command_kill(test.sandbox, seen.pid, &test.error));
    drive_until(test.client, &seen.end.count, 1);
    CHECK_ERROR(seen.end.error, E2B_OK, "");
    e2b_free(seen.result);
    check_none_holds_the_lock(&test);
    scene_close(&test);
}
