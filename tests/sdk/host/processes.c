/* In a program that starts others, forks, and has pipes that close. */
#include "scene.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

static int exit_code_of(pid_t child) {
    int status;
    REQUIRE(child > 0 && waitpid(child, &status, 0) == child);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

static void end_child(pid_t child) {
    REQUIRE(child > 0);
    kill(child, SIGKILL);
    exit_code_of(child);
}

static pid_t spawn_sleeper(void) {
    pid_t child = -1;
    posix_spawnp(&child, "sleep", NULL, NULL, (char *[]){"sleep", "60", NULL}, environ);
    return child;
}

static pid_t fork_sleeper(void) {
    pid_t child = fork();
    if (child == 0) {
        sleep(60);
        _exit(0);
    }
    return child;
}

/* The interpreter learns that a run was given up only from its connection's end. */
static void check_that_a_timeout_stops_code(pid_t (*start_child)(void)) {
    scene test = scene_open_with(NULL, &(e2b_sandbox_options){.template_id = E2B_CODE_TEMPLATE});
    SUCCEEDS(&test, e2b_code_run(test.sandbox, "import time", NULL, NULL, &test.error));
    pid_t child = start_child();
    FAILS(&test,
          e2b_code_run(test.sandbox, "time.sleep(50)", &(e2b_code_options){.timeout_ms = 1000},
                       NULL, &test.error),
          E2B_ERROR_TIMEOUT, "");
    CHECK_STATUS(
        e2b_code_run(test.sandbox, "1", &(e2b_code_options){.timeout_ms = 20000}, NULL, NULL),
        E2B_OK);
    end_child(child);
    scene_close(&test);
}

TEST(a_spawned_program_keeps_no_code_running) {
    check_that_a_timeout_stops_code(spawn_sleeper);
}

TEST(a_forked_child_keeps_no_code_running) {
    check_that_a_timeout_stops_code(fork_sleeper);
}

TEST(no_connection_is_inherited_across_exec) {
    scene test = scene_open();
    int connections = 0;
    for (int fd = STDERR_FILENO + 1; fd < 256; fd++) {
        struct sockaddr_storage peer;
        if (getpeername(fd, (struct sockaddr *)&peer, &(socklen_t){sizeof peer}) == 0 &&
            peer.ss_family == AF_INET) {
            connections++;
            CHECK(fcntl(fd, F_GETFD) & FD_CLOEXEC);
        }
    }
    CHECK(connections > 0);
    scene_close(&test);
}

TEST(a_forked_child_cannot_use_the_client) {
    scene test = scene_open();
    open_gate(&test);
    pid_t child = fork();
    if (child == 0) {
        e2b_error error;
        bool is_refused =
            e2b_file_read(test.sandbox, "gate", NULL, NULL, &error) == E2B_ERROR_MISUSE &&
            strstr(error.message, "fork") &&
            e2b_sandbox_kill_async(test.sandbox, NULL, NULL, NULL, NULL) == E2B_ERROR_MISUSE &&
            e2b_client_process(test.client, 0, NULL) == E2B_ERROR_MISUSE;
        e2b_client_free(test.client);
        _exit(is_refused ? 0 : 1);
    }
    CHECK(exit_code_of(child) == 0);
    CHECK_PRINTS(&test, "cat gate", "open");
    scene_close(&test);
}

TEST(freeing_in_a_forked_child_leaves_the_parents_calls_alone) {
    scene test = scene_open();
    e2b_command *command;
    e2b_command_result *result;
    e2b_command_options options = {.timeout_ms = 30000};
    SUCCEEDS(&test,
             e2b_command_start(test.sandbox, GATE "echo through", &options, &command, &test.error));
    pid_t child = fork();
    if (child == 0) {
        e2b_command_detach(command);
        e2b_client_free(test.client);
        _exit(0);
    }
    CHECK(exit_code_of(child) == 0);
    open_gate(&test);
    SUCCEEDS(&test, e2b_command_wait(command, &result, &test.error));
    CHECK_TEXT(result->out.data, "through\n");
    CHECK(!result->has_gap);
    e2b_free(result);
    e2b_command_detach(command);
    scene_close(&test);
}

static void check_closed_sink(scene *test, const int ends[2]) {
    close(ends[0]);
    FAILS(test,
          e2b_file_read(test->sandbox, "gate",
                        &(e2b_file_read_options){.sink.fd = E2B_SOME(ends[1])}, NULL, &test->error),
          E2B_ERROR_SYSTEM, "write to the sink");
    close(ends[1]);
}

TEST(a_sink_whose_reader_has_gone_is_an_error_and_no_signal) {
    scene test = scene_open();
    open_gate(&test);
    signal(SIGPIPE, SIG_DFL);
    int ends[2];
    REQUIRE(pipe(ends) == 0);
    check_closed_sink(&test, ends);
    REQUIRE(socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0);
    check_closed_sink(&test, ends);
    sigset_t blocked;
    REQUIRE(pthread_sigmask(SIG_BLOCK, NULL, &blocked) == 0);
    CHECK(!sigismember(&blocked, SIGPIPE));
    scene_close(&test);
}

/* As after daemon(3). */
TEST(a_client_that_was_never_used_works_in_a_forked_child) {
    scene test = scene_open();
    e2b_client *client;
    SUCCEEDS(&test, e2b_client_new(NULL, &client, &test.error));
    pid_t child = fork();
    if (child == 0) {
        e2b_status status = e2b_sandbox_list(client, NULL, NULL, NULL);
        e2b_client_free(client);
        _exit((int)status);
    }
    CHECK(exit_code_of(child) == 0);
    SUCCEEDS(&test, e2b_sandbox_list(client, NULL, NULL, &test.error));
    e2b_client_free(client);
    scene_close(&test);
}

TEST(the_wrong_end_of_a_pipe_is_an_error) {
    scene test = scene_open();
    int ends[2];
    open_gate(&test);
    REQUIRE(pipe(ends) == 0);
    e2b_client_set_call_timeout(test.client, 5000);
    FAILS(&test,
          e2b_file_read(test.sandbox, "gate",
                        &(e2b_file_read_options){.sink.fd = E2B_SOME(ends[0])}, NULL, &test.error),
          E2B_ERROR_SYSTEM, "write to the sink");
    FAILS(&test,
          e2b_file_write_parts(test.sandbox, &(e2b_part){"file", {.fd = E2B_SOME(ends[1])}}, 1,
                               NULL, NULL, &test.error),
          E2B_ERROR_SYSTEM, "read the source");
    close(ends[0]);
    close(ends[1]);
    scene_close(&test);
}
