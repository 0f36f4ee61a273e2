/* What only the SDK's form of a forward shows. tests/cli/test_forward.py has the traffic. */
#include "scene.h"

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

typedef struct forwarded {
    ending end;
    int listening;
    int failures;
    int port;
    e2b_error failure;
} forwarded;

static void on_listening(void *context, e2b_port_pair ports) {
    forwarded *seen = context;
    seen->listening++;
    seen->port = ports.local;
}

static void on_failure(void *context, e2b_port_pair ports, const e2b_error *error) {
    forwarded *seen = context;
    CHECK(ports.local == seen->port);
    seen->failures++;
    seen->failure = *error;
}

/* Nothing listens on the sandbox's port 1. */
static e2b_call *begin(scene *test, forwarded *seen, int local, e2b_forward_options options) {
    e2b_port_pair ports[] = {{local, 1}};
    options.on_listening = on_listening;
    options.on_failure = on_failure;
    options.context = seen;
    e2b_call *call;
    SUCCEEDS(test, e2b_sandbox_forward_async(test->sandbox, (e2b_port_pair_list)E2B_ARRAY(ports),
                                             &options, note_done, seen, &call, &test->error));
    drive_until(test->client, &seen->listening, 1);
    return call;
}

static int dial(int port) {
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)port),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    int fd = socket(AF_INET, SOCK_STREAM, 0);
    REQUIRE(fd >= 0 && connect(fd, (struct sockaddr *)&address, sizeof address) == 0);
    return fd;
}

static void check_reset(int fd) {
    CHECK(read(fd, &(char){0}, 1) < 0);
    close(fd);
}

static void check_refusal(scene *test, forwarded *seen) {
    int fd = dial(seen->port);
    drive_until(test->client, &seen->failures, seen->failures + 1);
    CHECK_ERROR(seen->failure, E2B_ERROR_PORT_CLOSED, "port 1");
    check_reset(fd);
}

static void await_no_process(scene *test) {
    for (size_t count = 1; count > 0;) {
        e2b_process_info_list *processes;
        SUCCEEDS(test, e2b_command_list(test->sandbox, &processes, &test->error));
        count = processes->count;
        e2b_free(processes);
        SUCCEEDS(test, e2b_client_process(test->client, 50, &test->error));
    }
}

TEST(a_cancel_frees_the_port_and_leaves_nothing) {
    scene test = scene_open();
    forwarded first = {0};
    e2b_call *call = begin(&test, &first, 0, (e2b_forward_options){.lease_seconds = 3600});
    check_refusal(&test, &first);
    e2b_port_pair same[] = {{first.port, 1}};
    FAILS(&test,
          e2b_sandbox_forward(test.sandbox, (e2b_port_pair_list)E2B_ARRAY(same), NULL, &test.error),
          E2B_ERROR_CONFLICT, "in use");
    e2b_call_cancel(call);
    drive_until(test.client, &first.end.count, 1);
    CHECK_ERROR(first.end.error, E2B_ERROR_CANCELLED, "");
    CHECK(mock_count_requests("sandboxes.refresh") == 0);

    forwarded second = {0};
    scene other = scene_join(&test);
    begin(&other, &second, first.port, (e2b_forward_options){.lease_seconds = 3600});
    mock_fault(JSON({"operation" : "process.start", "action" : "stall"}));
    int fd = dial(second.port);
    drive_until_sent(other.client, "process.start", 2);
    e2b_free(other.sandbox);
    e2b_client_free(other.client);
    CHECK_ERROR(second.end.error, E2B_ERROR_CANCELLED, "");
    check_reset(fd);
    await_no_process(&test);
    scene_close(&test);
}

TEST(a_lease_is_renewed_and_runs_out_and_is_taken_again) {
    scene test = scene_open();
    scene other = scene_join(&test);
    forwarded seen = {0};
    begin(&other, &seen, 0, (e2b_forward_options){.lease_seconds = 2, .min_seconds = 3000});
    while (mock_count_requests("process.sendInput") < 1 ||
           mock_count_requests("sandboxes.refresh") < 2) {
        SUCCEEDS(&other, e2b_client_process(other.client, 100, &other.error));
    }
    cJSON *refresh = mock_latest_body("sandboxes.refresh");
    CHECK_JSON(refresh, JSON({"duration" : 3000}));
    cJSON_Delete(refresh);
    /* Its client is not driven meanwhile. */
    await_no_process(&test);
    check_refusal(&other, &seen);
    e2b_free(other.sandbox);
    e2b_client_free(other.client);
    scene_close(&test);
}

TEST(what_cannot_work_is_refused_at_the_start) {
    scene test = scene_open();
    e2b_port_pair ports[] = {{0, 1}, {0, 0}};
    FAILS(&test, e2b_sandbox_forward(test.sandbox, (e2b_port_pair_list){0}, NULL, &test.error),
          E2B_ERROR_INVALID_ARGUMENT, "no ports");
    FAILS(&test,
          e2b_sandbox_forward(test.sandbox, (e2b_port_pair_list){ports, 2}, NULL, &test.error),
          E2B_ERROR_INVALID_ARGUMENT, "0:0");
    SUCCEEDS(&test, e2b_sandbox_pause(test.sandbox, NULL, &test.error));
    FAILS(&test,
          e2b_sandbox_forward(test.sandbox, (e2b_port_pair_list){ports, 1}, NULL, &test.error),
          E2B_ERROR_SANDBOX_NOT_RUNNING, "");
    scene_close_at_rest(&test);
}
