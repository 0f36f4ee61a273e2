/* Freeing handles, in every way and from every callback. */
#include "scene.h"

#include <fcntl.h>

static int count_descriptors(void) {
    int count = 0;
    for (int fd = 0; fd < 256; fd++) {
        count += fcntl(fd, F_GETFD) >= 0;
    }
    return count;
}

static e2b_flow detach_on_output(void *command, e2b_channel channel, const char *data,
                                 size_t size) {
    (void)channel, (void)data, (void)size;
    e2b_command_detach(*(e2b_command **)command);
    return E2B_CONTINUE;
}

TEST(a_command_can_be_detached_while_it_is_waited_for) {
    scene test = scene_open();
    scene other = scene_join(&test);
    e2b_command *command;
    e2b_command_result *result;
    e2b_command_options options = {.on_output = detach_on_output, .context = &command};
    SUCCEEDS(&test, e2b_command_start(test.sandbox, GATE "echo now; sleep 60", &options, &command,
                                      &test.error));
    open_gate(&other);
    FAILS(&test, e2b_command_wait(command, &result, &test.error), E2B_ERROR_CANCELLED, "");
    CHECK(!result);
    scene_leave(&other);
    scene_close_at_rest(&test);
}

static e2b_flow free_client_on_output(void *context, e2b_channel channel, const char *data,
                                      size_t size) {
    (void)channel, (void)data, (void)size;
    scene *test = context;
    e2b_free(test->client);
    test->client = NULL;
    return E2B_CONTINUE;
}

TEST(the_client_can_be_freed_while_a_command_is_waited_for) {
    scene test = scene_open();
    scene other = scene_join(&test);
    e2b_command *command;
    e2b_command_options options = {.on_output = free_client_on_output, .context = &other};
    SUCCEEDS(&test, e2b_command_start(other.sandbox, GATE "echo now; sleep 60", &options, &command,
                                      &test.error));
    open_gate(&test);
    FAILS(&test, e2b_command_wait(command, NULL, &test.error), E2B_ERROR_CANCELLED, "");
    e2b_free(command);
    scene_leave(&other);
    scene_close_at_rest(&test);
}

TEST(e2b_free_releases_a_command_and_a_client) {
    scene test = scene_open();
    int before = count_descriptors();
    scene other = scene_join(&test);
    e2b_command *command;
    SUCCEEDS(&test, e2b_command_start(other.sandbox, "sleep 60", NULL, &command, &test.error));
    e2b_free(command);
    CHECK(e2b_client_pending(other.client) == 0);
    mock_await_streams("process.start", 0);
    e2b_free(other.sandbox);
    e2b_free(other.client);
    CHECK(count_descriptors() == before);
    scene_close_at_rest(&test);
}
