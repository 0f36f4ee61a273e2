/* These need a network of the sandbox's own. */
#include "scene.h"

static e2b_command *serve(scene *test, const char *line) {
    e2b_command *server;
    SUCCEEDS(test, e2b_command_start(test->sandbox, line, NULL, &server, &test->error));
    return server;
}

TEST(port_80_is_not_ready_while_only_8080_listens) {
    scene test = scene_open();
    e2b_command *server = serve(&test, "echo served >page; python3 -m http.server 8080");
    SUCCEEDS(&test, e2b_sandbox_wait_for_port(test.sandbox, 8080, 60000, &test.error));
    FAILS(&test, e2b_sandbox_wait_for_port(test.sandbox, 80, 200, &test.error),
          E2B_ERROR_PORT_CLOSED, "port 80 ");
    /* In the kernel's hexadecimal, 8080 ends as 144 does. */
    FAILS(&test, e2b_sandbox_wait_for_port(test.sandbox, 144, 0, &test.error),
          E2B_ERROR_PORT_CLOSED, "port 144 ");

    char *origin, url[256];
    SUCCEEDS(&test, e2b_sandbox_url(test.sandbox, 8080, &origin, &test.error));
    snprintf(url, sizeof url, "%s/page", origin);
    http_reply reply = http_fetch(url, NULL);
    CHECK_TEXT(reply.body, "served\n");
    free(reply.body);
    e2b_free(origin);
    e2b_command_detach(server);
    scene_close(&test);
}

TEST(a_wait_sees_a_late_server_through_a_dropped_stream_without_connecting) {
    scene test = scene_open();
    e2b_command_detach(serve(&test, GATE "python3 -c \"import socket\n"
                                         "server = socket.create_server(('', 9000))\n"
                                         "server.accept(), open('accepted', 'w')\""));
    mock_fault(JSON({"operation" : "process.start", "action" : "reset", "afterFrames" : 1}));
    ending end = {0};
    SUCCEEDS(&test, e2b_sandbox_wait_for_port_async(test.sandbox, 9000, E2B_NO_TIMEOUT, note_done,
                                                    &end, NULL, &test.error));
    while (mock_count_streams("process.connect") == 0 && end.count == 0) {
        drive_a_while(test.client);
    }
    CHECK(end.count == 0);
    open_gate(&test);
    drive_until(test.client, &end.count, 1);
    CHECK_ERROR(end.error, E2B_OK, "");
    CHECK_PRINTS(&test, "ls", "gate\n");
    scene_close(&test);
}

TEST(a_wrong_port_or_timeout_is_refused) {
    scene test = scene_open();
    CHECK_STATUS(e2b_sandbox_wait_for_port(test.sandbox, 0, 0, NULL), E2B_ERROR_INVALID_ARGUMENT);
    CHECK_STATUS(e2b_sandbox_wait_for_port(test.sandbox, 80, -2, NULL), E2B_ERROR_INVALID_ARGUMENT);
    scene_close(&test);
}
