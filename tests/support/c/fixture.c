#include "fixture.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>

enum {
    PATIENCE_MS = 60000
};

static bool is_loopback(const char *variable) {
    const char *url = getenv(variable);
    return url && strstr(url, "://127.0.0.1:");
}

fixture fixture_open(void) {
    REQUIRE(is_loopback("E2B_API_URL") && is_loopback("E2B_SANDBOX_URL"));
    fixture test = {0};
    e2b_error error;
    e2b_sandboxes_create_request request = {.body.template_id = "base"};
    if (e2b_client_new(NULL, &test.client, &error) == E2B_OK) {
        e2b_sandboxes_create(test.client, &request, &test.created, &error);
    }
    CHECK_TEXT(error.message, "");
    REQUIRE(test.created);
    test.sandbox = (e2b_sandbox_access){.id = test.created->body.sandbox_id,
                                        .access_token = test.created->body.envd_access_token};
    return test;
}

void fixture_close(fixture *test) {
    if (test->client) {
        CHECK(e2b_client_pending(test->client) == 0);
        e2b_sandboxes_kill_request request = {.sandbox_id = test->sandbox.id};
        CHECK_STATUS(e2b_sandboxes_kill(test->client, &request, NULL, NULL), E2B_OK);
    }
    e2b_client_free(test->client);
    e2b_free(test->created);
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

void ending_note(ending *end, void *result, const e2b_error *error) {
    CHECK(++end->count == 1);
    CHECK((result != NULL) == (error->kind == E2B_OK));
    end->error = *error;
    e2b_free(result);
}

DEFINE_DONE(on_script_done, e2b_process_start_result)

e2b_call *start_script(const fixture *test, const char *script, e2b_process_start_request request) {
    e2b_process_config_params shell = {.cmd = "/bin/sh", .args = E2B_STRINGS("-c", script)};
    request.sandbox = test->sandbox;
    request.body.process = &shell;
    e2b_call *call;
    REQUIRE(e2b_process_start_async(test->client, &request, on_script_done, request.context, &call,
                                    NULL) == E2B_OK);
    return call;
}
