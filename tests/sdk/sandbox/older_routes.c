/* Hosts that create and connect only by the older routes. */
#include "scene.h"

/* With a client that has yet to learn it. */
static scene open_on_older_host(void) {
    scene test = scene_open();
    mock_configure(JSON({"olderRoutesOnly" : true}));
    return test;
}

static void check_body(const char *operation, const char *expected) {
    cJSON *body = mock_latest_body(operation);
    CHECK_JSON(body, expected);
    cJSON_Delete(body);
}

static e2b_status create_and_kill(scene *test, const e2b_sandboxes_create_request *request) {
    e2b_sandbox *made;
    e2b_status status = e2b_sandbox_create_with(test->client, request, &made, &test->error);
    CHECK(!made || e2b_sandbox_kill(made, NULL) == E2B_OK);
    e2b_free(made);
    return status;
}

TEST(the_newer_routes_are_tried_once_and_the_defaults_are_kept) {
    scene test = open_on_older_host();
    for (int turn = 0; turn < 2; turn++) {
        SUCCEEDS(&test, create_and_kill(&test, NULL));
        SUCCEEDS(&test, e2b_sandbox_pause(test.sandbox, NULL, &test.error));
        SUCCEEDS(&test, e2b_sandbox_resume(test.sandbox, NULL, &test.error));
    }
    CHECK(mock_count_requests("sandboxes.create") == 1);
    CHECK(mock_count_requests("sandboxes.createV1") == 2);
    CHECK(mock_count_requests("sandboxes.connect") == 1);
    check_body("sandboxes.createV1",
               JSON({"templateID" : "base", "timeout" : 300, "secure" : true}));
    check_body("sandboxes.connectV1", JSON({"timeout" : 300}));
    scene other = scene_join(&test);
    CHECK_PRINTS(&other, "echo in", "in\n");
    scene_leave(&other);
    scene_close(&test);
}

TEST(every_option_reaches_the_older_route) {
    scene test = scene_open();
    e2b_sandboxes_create_request request = {
        .options.headers = E2B_STRING_MAP({"X-Trace", "seven"}),
        .body = {
            .timeout = E2B_SOME(90),
            .auto_pause = E2B_SOME(true),
            .auto_pause_memory = E2B_SOME(true),
            .auto_resume = &(e2b_api_sandbox_auto_resume_config_params){.enabled = E2B_SOME(true)},
            .allow_internet_access = E2B_SOME(false),
            .network =
                &(e2b_api_sandbox_network_config_params){.allow_public_traffic = E2B_SOME(false)},
            .metadata = E2B_STRING_MAP({"key", "value"}),
            .env_vars = E2B_STRING_MAP({"NAME", "text"}),
            .mcp_is_null = true,
            .cpu_count = E2B_SOME(4),
            .memory_mb = E2B_SOME(1024)}};
    SUCCEEDS(&test, create_and_kill(&test, &request));
    cJSON *newer = mock_latest_body("sandboxes.create");
    mock_configure(JSON({"olderRoutesOnly" : true}));
    SUCCEEDS(&test, create_and_kill(&test, &request));
    cJSON *older = mock_latest_body("sandboxes.createV1");
    CHECK(cJSON_GetArraySize(newer) == 12);
    cJSON_DeleteItemFromObject(older, "secure");
    CHECK(cJSON_Compare(newer, older, true));
    CHECK(mock_saw_header("sandboxes.createV1", "x-trace", "seven"));
    cJSON_Delete(newer);
    cJSON_Delete(older);
    scene_close(&test);
}

TEST(an_option_that_the_older_route_lacks_is_named) {
    scene test = open_on_older_host();
    e2b_sandbox_connect_options larger = {.cpu_count = E2B_SOME(4)};
    e2b_sandboxes_create_request keyed = {.idempotency_key = "once"};
    /* Before the client has learned of the host, and after. */
    for (int turn = 0; turn < 2; turn++) {
        FAILS(&test, e2b_sandbox_resume(test.sandbox, &larger, &test.error), E2B_ERROR_UNSUPPORTED,
              "cpuCount");
        FAILS(&test, create_and_kill(&test, &keyed), E2B_ERROR_UNSUPPORTED, "dempotency");
        CHECK(mock_count_requests("*V1") == 2 * turn);
        SUCCEEDS(&test, e2b_sandbox_resume(test.sandbox, NULL, &test.error));
        SUCCEEDS(&test, create_and_kill(&test, NULL));
    }
    scene_close(&test);
}

TEST(a_missing_template_or_sandbox_is_not_taken_for_a_missing_route) {
    scene test = scene_open();
    e2b_sandboxes_create_request unknown = {.body.template_id = "no-such"};
    for (int is_older = 0; is_older < 2; is_older++) {
        FAILS(&test, create_and_kill(&test, &unknown), E2B_ERROR_NOT_FOUND, "no-such");
        FAILS(&test, e2b_sandbox_connect(test.client, "gone", NULL, NULL, &test.error),
              E2B_ERROR_NOT_FOUND, "gone");
        CHECK(mock_count_requests("*V1") == 2 * is_older);
        mock_configure(JSON({"olderRoutesOnly" : true}));
    }
    scene_close(&test);
}

TEST(a_404_that_repeats_the_path_is_the_routes) {
    scene test = scene_open();
    char fault[256];
    snprintf(fault, sizeof fault,
             "{\"operation\": \"sandboxes.connect\", \"action\": \"reply\", \"status\": 404,"
             " \"body\": \"Cannot POST /v2/sandboxes/%s/connect\"}",
             e2b_sandbox_id(test.sandbox));
    mock_fault(fault);
    SUCCEEDS(&test, e2b_sandbox_resume(test.sandbox, NULL, &test.error));
    CHECK(mock_count_requests("sandboxes.connectV1") == 1);
    scene_close(&test);
}

TEST(a_create_that_may_have_worked_is_not_sent_to_the_older_route) {
    scene test = open_on_older_host();
    mock_fault(JSON({"operation" : "sandboxes.create", "action" : "reset"}));
    CHECK(create_and_kill(&test, NULL) != E2B_OK && test.error.may_have_taken_effect);
    CHECK(mock_count_requests("sandboxes.createV1") == 0);
    mock_fault(JSON({"operation" : "sandboxes.createV1", "action" : "reset"}));
    CHECK(create_and_kill(&test, NULL) != E2B_OK && test.error.may_have_taken_effect);
    CHECK(mock_count_requests("sandboxes.createV1") == 1);
    scene_close(&test);
}

/* Cancels a create while the mock holds its request to that route. */
static void cancel_during(scene *test, const char *operation, const char *fault) {
    mock_fault(fault);
    transcript seen = {0};
    e2b_call *call;
    SUCCEEDS(test, e2b_sandbox_create_async(test->client, NULL, keep_sandbox, &seen, &call,
                                            &test->error));
    drive_until_logged(test->client, operation, 1);
    e2b_call_cancel(call);
    drive_until_idle(test->client);
    CHECK_STATUS(seen.end.error.kind, E2B_ERROR_CANCELLED);
}

TEST(a_cancelled_create_leaves_no_sandbox_by_either_route) {
    scene test = open_on_older_host();
    cancel_during(&test, "sandboxes.create",
                  JSON({"operation" : "sandboxes.create", "action" : "delay", "ms" : 500}));
    CHECK(mock_count_requests("sandboxes.createV1") == 0);
    cancel_during(&test, "sandboxes.createV1",
                  JSON({"operation" : "sandboxes.createV1", "action" : "delay", "ms" : 500}));
    CHECK(mock_count_requests("sandboxes.kill") == 1);
    scene_close(&test);
}
