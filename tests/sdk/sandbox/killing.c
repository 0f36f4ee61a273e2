/* Ending many sandboxes: those that match a filter, and those that a client has made. */
#include "scene.h"

static e2b_client *new_tracking_client(scene *test) {
    e2b_client *client;
    SUCCEEDS(test,
             e2b_client_new(&(e2b_client_options){.track_sandboxes = true}, &client, &test->error));
    return client;
}

static void create_in_batch(scene *test, const char *batch) {
    SUCCEEDS(test,
             e2b_sandbox_create(
                 test->client, &(e2b_sandbox_options){.metadata = E2B_STRING_MAP({"batch", batch})},
                 NULL, &test->error));
}

TEST(a_filter_kills_its_matches_and_goes_on_past_a_failure) {
    scene test = scene_open();
    size_t before = count_sandboxes(&test);
    e2b_string_list *killed;
    e2b_sandboxes_list_request filter = {.metadata = E2B_STRING_MAP({"batch", "spent"}),
                                         .limit = E2B_SOME(2)};
    for (int i = 0; i < 5; i++) {
        create_in_batch(&test, "spent");
    }
    mock_let_lists_catch_up();
    mock_fault(JSON({"operation" : "sandboxes.kill", "action" : "reply"}));
    FAILS(&test, e2b_sandbox_kill_matching(test.client, &filter, &killed, &test.error),
          E2B_ERROR_SERVER, "1 of 5 sandboxes");
    CHECK(!killed && test.error.may_have_taken_effect && count_sandboxes(&test) == before + 1);
    SUCCEEDS(&test, e2b_sandbox_kill_matching(test.client, &filter, &killed, &test.error));
    CHECK(killed->count == 1 && count_sandboxes(&test) == before);
    e2b_free(killed);
    scene_close_at_rest(&test);
}

TEST(a_filter_that_is_empty_or_ignored_kills_nothing) {
    scene test = scene_open();
    FAILS(&test, e2b_sandbox_kill_matching(test.client, NULL, NULL, &test.error),
          E2B_ERROR_INVALID_ARGUMENT, "the filter is empty");
    const e2b_sandboxes_list_request filters[] = {
        {.metadata = E2B_STRING_MAP({"batch", "other"})},
        {.template_ = "other"},
        {.state = E2B_LIST(e2b_api_sandbox_state, E2B_API_SANDBOX_STATE_PAUSED)},
        {.started_after = E2B_SOME({.seconds = 2000000000})},
    };
    for (size_t i = 0; i < COUNT(filters); i++) {
        mock_fault(JSON({
            "operation" : "sandboxes.list",
            "action" : "reply",
            "status" : 200,
            "body" : [ {
                "sandboxID" : "bystander",
                "templateID" : "base",
                "state" : "running",
                "startedAt" : "2026-01-01T00:00:00Z"
            } ]
        }));
        SUCCEEDS(&test, e2b_sandbox_kill_matching(test.client, &filters[i], NULL, &test.error));
    }
    CHECK(mock_count_requests("sandboxes.kill") == 0);
    scene_close_at_rest(&test);
}

static void check_that_all_it_made_are_killed(bool list_lags) {
    scene test =
        scene_open_with(list_lags ? JSON({"listLagMs" : 1000}) : JSON({"listLagMs" : 0}), NULL);
    size_t before = count_sandboxes(&test);
    e2b_client *client = new_tracking_client(&test);
    e2b_sandbox *parent;
    transcript in_flight = {0};
    SUCCEEDS(&test, e2b_sandbox_create(client, NULL, &parent, &test.error));
    SUCCEEDS(&test, e2b_sandbox_fork(parent, NULL, NULL, &test.error));
    SUCCEEDS(&test, e2b_sandbox_pause(parent, NULL, &test.error));
    mock_fault(JSON({"operation" : "sandboxes.create", "action" : "reset", "afterEffect" : true}));
    FAILS(&test, e2b_sandbox_create(client, NULL, NULL, &test.error), E2B_ERROR_NETWORK,
          "may have taken effect");
    mock_fault(JSON({"operation" : "sandboxes.create", "action" : "delay", "ms" : 1000}));
    SUCCEEDS(&test,
             e2b_sandbox_create_async(client, NULL, keep_sandbox, &in_flight, NULL, &test.error));
    drive_until_logged(client, "sandboxes.create", 3);
    SUCCEEDS(&test, e2b_sandbox_kill_tracked(client, &test.error));
    CHECK_ERROR(in_flight.end.error, E2B_ERROR_CANCELLED, "");
    CHECK(count_sandboxes(&test) == before && e2b_client_pending(client) == 0);

    mock_forget_requests();
    SUCCEEDS(&test, e2b_sandbox_kill_tracked(client, &test.error));
    CHECK(mock_count_requests("sandboxes.list") == 1);
    /* A list that lags may still show some that are dead, and only a kill can tell. */
    CHECK(list_lags || mock_count_requests("sandboxes.kill") == 0);
    e2b_free(parent);
    e2b_client_free(client);
    scene_close_at_rest(&test);
}

TEST(a_client_kills_all_that_it_made_and_nothing_else) {
    check_that_all_it_made_are_killed(false);
    check_that_all_it_made_are_killed(true);
}

TEST(a_known_sandbox_is_not_taken_for_the_lost_one_that_is_not_yet_listed) {
    scene test = scene_open_with(JSON({"listLagMs" : 0}), NULL);
    size_t before = count_sandboxes(&test);
    e2b_client *client = new_tracking_client(&test);
    mock_fault(JSON({"operation" : "sandboxes.create", "action" : "reset", "afterEffect" : true}));
    CHECK_STATUS(e2b_sandbox_create(client, NULL, NULL, NULL), E2B_ERROR_NETWORK);
    mock_fault(JSON({"operation" : "sandboxes.create", "action" : "delay", "ms" : 300}));
    SUCCEEDS(&test, e2b_sandbox_create_async(client, NULL, NULL, NULL, NULL, &test.error));
    drive_until_logged(client, "sandboxes.create", 2);
    mock_fault(JSON({"operation" : "sandboxes.kill", "action" : "reply"}));
    mock_fault(
        JSON({"operation" : "sandboxes.list", "action" : "reply", "status" : 200, "body" : []}));
    SUCCEEDS(&test, e2b_sandbox_kill_tracked(client, &test.error));
    CHECK(count_sandboxes(&test) == before);
    e2b_client_free(client);
    scene_close_at_rest(&test);
}

TEST(a_failed_sweep_can_be_repeated_and_needs_the_option) {
    scene test = scene_open();
    size_t before = count_sandboxes(&test);
    e2b_client *client = new_tracking_client(&test);
    SUCCEEDS(&test, e2b_sandbox_create(client, NULL, NULL, &test.error));
    mock_fault(JSON({"operation" : "sandboxes.kill", "action" : "reply", "times" : 100}));
    FAILS(&test, e2b_sandbox_kill_tracked(client, &test.error), E2B_ERROR_SERVER, "1 of 1");
    mock_send("DELETE", "faults", NULL);
    SUCCEEDS(&test, e2b_sandbox_kill_tracked(client, &test.error));
    CHECK(count_sandboxes(&test) == before);
    e2b_client_free(client);
    FAILS(&test, e2b_sandbox_kill_tracked(test.client, &test.error), E2B_ERROR_MISUSE,
          "track_sandboxes");
    scene_close_at_rest(&test);
}

TEST(an_idempotency_key_gets_a_lost_sandbox_back) {
    scene test = scene_open();
    size_t before = count_sandboxes(&test);
    e2b_sandbox *sandbox;
    e2b_sandboxes_create_request request = {.idempotency_key = "task-7"};
    mock_fault(JSON({"operation" : "sandboxes.create", "action" : "reset", "afterEffect" : true}));
    FAILS(&test, e2b_sandbox_create_with(test.client, &request, NULL, &test.error),
          E2B_ERROR_NETWORK, "");
    mock_fault(JSON(
        {"operation" : "sandboxes.create", "action" : "delay", "ms" : 1000, "afterEffect" : true}));
    e2b_client_set_call_timeout(test.client, 300);
    FAILS(&test, e2b_sandbox_create_with(test.client, &request, NULL, &test.error),
          E2B_ERROR_TIMEOUT, "");
    e2b_client_set_call_timeout(test.client, 0);
    drive_until_idle(test.client);
    SUCCEEDS(&test, e2b_sandbox_create_with(test.client, &request, &sandbox, &test.error));
    CHECK(count_sandboxes(&test) == before + 1);
    SUCCEEDS(&test, e2b_sandbox_kill(sandbox, &test.error));
    e2b_free(sandbox);
    scene_close_at_rest(&test);
}

TEST(a_creation_whose_reply_stalls_is_searched_for_meanwhile_and_past_a_failure) {
    scene test = scene_open();
    size_t before = count_sandboxes(&test);
    e2b_client *client = new_tracking_client(&test);
    ending end = {0};
    mock_fault(JSON({"operation" : "sandboxes.create", "action" : "stall", "afterEffect" : true}));
    mock_fault(JSON({"operation" : "sandboxes.list", "action" : "reply"}));
    SUCCEEDS(&test, e2b_sandbox_create_async(client, NULL, NULL, NULL, NULL, &test.error));
    drive_until_sent(client, "sandboxes.create", 1);
    SUCCEEDS(&test, e2b_sandbox_kill_tracked_async(client, note_done, &end, NULL, &test.error));
    while (mock_count_requests("sandboxes.kill") == 0 && end.count == 0) {
        e2b_client_process(client, 50, NULL);
    }
    CHECK(end.count == 0 && mock_count_streams("sandboxes.create") == 1);
    mock_drop_streams();
    drive_until(client, &end.count, 1);
    CHECK_ERROR(end.error, E2B_OK, "");
    CHECK(count_sandboxes(&test) == before);

    /* What was never accounted for costs each later sweep one look, and no wait. */
    mock_forget_requests();
    SUCCEEDS(&test, e2b_sandbox_kill_tracked(client, &test.error));
    CHECK(mock_count_requests("sandboxes.list") == 1);
    e2b_client_free(client);
    scene_close_at_rest(&test);
}

TEST(an_idempotency_key_works_from_one_tracking_client_to_the_next) {
    scene test = scene_open();
    size_t before = count_sandboxes(&test);
    e2b_sandboxes_create_request request = {.idempotency_key = "task-8"};
    for (int i = 0; i < 2; i++) {
        e2b_client *client = new_tracking_client(&test);
        SUCCEEDS(&test, e2b_sandbox_create_with(client, &request, NULL, &test.error));
        CHECK_STATUS(i == 0 ? E2B_OK : e2b_sandbox_kill_tracked(client, NULL), E2B_OK);
        e2b_client_free(client);
    }
    CHECK(count_sandboxes(&test) == before);
    scene_close_at_rest(&test);
}
