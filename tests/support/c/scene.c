#include "scene.h"

#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    PATIENCE_MS = 60000
};

scene scene_open_with(const char *settings, const e2b_sandbox_options *options) {
    const char *sandbox_url = getenv("E2B_SANDBOX_URL");
    REQUIRE(sandbox_url && strstr(sandbox_url, "://127.0.0.1:"));
    mock_send("DELETE", "faults", NULL);
    mock_configure(JSON({"profile" : "e2b"}));
    mock_need(settings ? settings : "{}");
    scene test = {0};
    SUCCEEDS(&test, e2b_client_new(NULL, &test.client, &test.error));
    SUCCEEDS(&test, e2b_sandbox_create(test.client, options, &test.sandbox, &test.error));
    mock_forget_requests();
    return test;
}

scene scene_open(void) {
    return scene_open_with(NULL, NULL);
}

scene scene_join(const scene *other) {
    scene test = {0};
    SUCCEEDS(&test, e2b_client_new(NULL, &test.client, &test.error));
    SUCCEEDS(&test, e2b_sandbox_connect(test.client, e2b_sandbox_id(other->sandbox), NULL,
                                        &test.sandbox, &test.error));
    return test;
}

void scene_leave(scene *test) {
    CHECK(!test->client || e2b_client_pending(test->client) == 0);
    e2b_free(test->sandbox);
    e2b_client_free(test->client);
}

void scene_close(scene *test) {
    e2b_status status = test->client ? e2b_sandbox_kill(test->sandbox, NULL) : E2B_OK;
    CHECK(status == E2B_OK || status == E2B_ERROR_NOT_FOUND);
    scene_leave(test);
    mock_forget_requests();
}

void scene_close_at_rest(scene *test) {
    if (test->client) {
        CHECK(e2b_client_pending(test->client) == 0);
        CHECK_STATUS(e2b_sandbox_kill(test->sandbox, NULL), E2B_OK);
    }
    scene_leave(test);
    mock_forget_requests();
}

e2b_sandbox_access scene_access(const scene *test) {
    return *e2b_sandbox_get_access(test->sandbox);
}

void drive_until(e2b_client *client, const int *counter, int wanted) {
    while (*counter < wanted) {
        REQUIRE(e2b_client_pending(client) > 0);
        struct pollfd watched = {.fd = e2b_client_fd(client), .events = POLLIN};
        int timeout = e2b_client_timeout(client);
        REQUIRE(poll(&watched, 1, timeout < 0 ? PATIENCE_MS : timeout) > 0 || timeout >= 0);
        REQUIRE(e2b_client_process(client, 0, NULL) == E2B_OK);
    }
}

void drive_a_while(e2b_client *client) {
    CHECK_STATUS(e2b_api_health(client, NULL, NULL, NULL), E2B_OK);
}

void make_local_file(const char *directory, int number, long size) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%d", directory, number);
    mkdir(directory, S_IRWXU);
    int fd = open(path, O_WRONLY | O_CREAT, S_IRUSR | S_IWUSR);
    REQUIRE(fd >= 0 && ftruncate(fd, size) == 0 && close(fd) == 0);
}

void ending_note(ending *end, void *result, const e2b_error *error) {
    CHECK(++end->count == 1);
    CHECK((result != NULL) == (error->kind == E2B_OK));
    end->error = *error;
    e2b_free(result);
}

DEFINE_DONE(on_script_done, e2b_process_start_result)

e2b_call *start_script(const scene *test, const char *script, e2b_process_start_request request) {
    e2b_process_config_params shell = {.cmd = "/bin/sh", .args = E2B_STRINGS("-c", script)};
    request.sandbox = scene_access(test);
    request.body.process = &shell;
    e2b_call *call;
    REQUIRE(e2b_process_start_async(test->client, &request, on_script_done, request.context, &call,
                                    NULL) == E2B_OK);
    return call;
}

void check_failure(e2b_status status, const e2b_error *error, e2b_status kind, const char *words,
                   const char *file, int line) {
    test_check_text(e2b_status_name(status), e2b_status_name(kind), file, line);
    test_check(error->kind == status, "the error has the status", file, line);
    check_has(error->message, words, file, line);
}

void check_has(const char *text, const char *part, const char *file, int line) {
    test_check_text(strstr(text, part) ? part : text, part, file, line);
}

void check_prints(scene *test, const char *command, const char *output, const char *file,
                  int line) {
    e2b_command_result *result;
    const char *argv[] = {"bash", "-c", command, NULL};
    check_success(e2b_command_run_argv(test->sandbox, argv, NULL, &result, &test->error),
                  &test->error, file, line);
    test_check_text(result->out.data, output, file, line);
    test_check_text(result->exit_code == 0 ? NULL : result->err.data, NULL, file, line);
    e2b_free(result);
}

void check_none_holds_the_lock(scene *test) {
    CHECK_PRINTS(test, "flock -w 30 lock echo free", "free\n");
}

void open_gate(scene *test) {
    SUCCEEDS(test, e2b_file_write(test->sandbox, "gate", "open", 4, NULL, &test->error));
}

void await_file(scene *test, const char *name) {
    const char *argv[] = {"sh", "-c", "until [ -e \"$0\" ]; do sleep 0.02; done", name, NULL};
    e2b_command_options options = {.timeout_ms = 60000};
    SUCCEEDS(test, e2b_command_run_argv(test->sandbox, argv, &options, NULL, &test->error));
}

e2b_flow transcribe(void *context, e2b_channel channel, const char *data, size_t size) {
    transcript *seen = context;
    char *text = channel == E2B_STDOUT ? seen->out : seen->err;
    size_t used = strlen(text);
    size_t room = (channel == E2B_STDOUT ? sizeof seen->out : sizeof seen->err) - used - 1;
    memcpy(text + used, data, size < room ? size : room);
    seen->size += (int)size;
    seen->pieces++;
    return seen->answer;
}

static void note_start(void *context, uint32_t pid) {
    ((transcript *)context)->pid = pid;
    ((transcript *)context)->starts++;
}

static void note_gap(void *context) {
    ((transcript *)context)->gaps++;
}

e2b_command_options transcribing(transcript *seen) {
    return (e2b_command_options){
        .on_start = note_start, .on_output = transcribe, .on_gap = note_gap, .context = seen};
}

void note_done(void *context, const e2b_error *error) {
    ending *end = context;
    CHECK(++end->count == 1);
    end->error = *error;
}

e2b_flow ignore_event(void *context, const e2b_filesystem_event *event) {
    (void)context, (void)event;
    return E2B_CONTINUE;
}

void await_output(e2b_client *client, const transcript *seen, const char *text) {
    while (!strstr(seen->out, text)) {
        drive_until(client, &seen->pieces, seen->pieces + 1);
    }
}

size_t count_sandboxes(scene *test) {
    e2b_api_listed_sandbox_list *listed;
    mock_let_lists_catch_up();
    SUCCEEDS(test, e2b_sandbox_list(test->client, NULL, &listed, &test->error));
    size_t count = listed->count;
    e2b_free(listed);
    return count;
}

void drive_until_sent(e2b_client *client, const char *operation, int count) {
    while (mock_count_streams(operation) < count) {
        e2b_client_process(client, 10, NULL);
    }
}

void drive_until_logged(e2b_client *client, const char *operation, int count) {
    while (mock_count_requests(operation) < count) {
        REQUIRE(e2b_client_pending(client) > 0 && e2b_client_process(client, 10, NULL) == E2B_OK);
    }
}

void drive_until_idle(e2b_client *client) {
    while (e2b_client_pending(client) > 0) {
        e2b_client_process(client, -1, NULL);
    }
}
