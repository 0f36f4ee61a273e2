/* Giving up a creation, or a sandbox's owner, leaves nothing running. */
#include "scene.h"

DEFINE_KEEP(keep_forks, e2b_fork_list)

TEST(cancelled_creations_leave_no_sandbox) {
    scene test = scene_open();
    scene other = scene_join(&test);
    size_t before = count_sandboxes(&test);
    transcript seen[6] = {0};
    e2b_call *calls[COUNT(seen)];
    mock_fault(JSON({
        "operation" : "sandboxes.create",
        "action" : "delay",
        "ms" : 2000,
        "times" : 6,
        "afterEffect" : true
    }));
    for (size_t i = 0; i < COUNT(calls); i++) {
        SUCCEEDS(&test, e2b_sandbox_create_async(other.client, NULL, keep_sandbox, &seen[i],
                                                 &calls[i], &test.error));
    }
    drive_until_logged(other.client, "sandboxes.create", COUNT(calls));
    /* The last is left to the client's end. */
    for (size_t i = 0; i < COUNT(calls) - 1; i++) {
        e2b_call_cancel(calls[i]);
    }
    e2b_client_process(other.client, 0, NULL);
    CHECK(seen[0].end.count == 1 && mock_count_requests("sandboxes.kill") == 0);
    e2b_free(other.sandbox);
    e2b_client_free(other.client);
    for (size_t i = 0; i < COUNT(seen); i++) {
        CHECK_ERROR(seen[i].end.error, E2B_ERROR_CANCELLED, "may have taken effect");
    }
    CHECK(count_sandboxes(&test) == before);
    scene_close(&test);
}

TEST(a_cancelled_fork_leaves_no_sandbox) {
    scene test = scene_open();
    size_t before = count_sandboxes(&test);
    transcript seen = {0};
    e2b_call *call;
    mock_fault(JSON(
        {"operation" : "sandboxes.fork", "action" : "delay", "ms" : 1000, "afterEffect" : true}));
    SUCCEEDS(&test, e2b_sandbox_fork_async(
                        test.sandbox, &(e2b_api_sandbox_fork_request_params){.count = E2B_SOME(3)},
                        keep_forks, &seen, &call, &test.error));
    drive_until_logged(test.client, "sandboxes.fork", 1);
    e2b_call_cancel(call);
    drive_until_idle(test.client);
    CHECK_ERROR(seen.end.error, E2B_ERROR_CANCELLED, "");
    CHECK(mock_count_requests("sandboxes.kill") == 3);
    CHECK(count_sandboxes(&test) == before);
    scene_close_at_rest(&test);
}

TEST(a_creation_that_is_cancelled_in_time_is_never_sent) {
    scene test = scene_open();
    transcript seen = {0};
    e2b_call *call;
    SUCCEEDS(&test,
             e2b_sandbox_create_async(test.client, NULL, keep_sandbox, &seen, &call, &test.error));
    e2b_call_cancel(call);
    drive_until(test.client, &seen.end.count, 1);
    CHECK(!seen.end.error.may_have_taken_effect);
    drive_a_while(test.client);
    CHECK(mock_count_requests("sandboxes.create") == 0);
    scene_close_at_rest(&test);
}

/* As the destructor of a C++ object that a callback lets go of. */
static void kill_and_free(void *context, e2b_command_result *result, const e2b_error *error) {
    (void)error;
    e2b_sandbox *sandbox = context;
    e2b_free(result);
    CHECK_STATUS(e2b_sandbox_kill(sandbox, NULL), E2B_OK);
    e2b_free(sandbox);
}

TEST(a_blocking_kill_works_from_a_callback_even_as_the_client_ends) {
    for (int runs_to_its_end = 0; runs_to_its_end < 2; runs_to_its_end++) {
        scene test = scene_open();
        scene other = scene_join(&test);
        SUCCEEDS(&test, e2b_command_run_async(other.sandbox, "true", NULL, kill_and_free,
                                              other.sandbox, NULL, &test.error));
        while (runs_to_its_end && e2b_client_pending(other.client) > 0) {
            e2b_client_process(other.client, -1, NULL);
        }
        e2b_client_free(other.client);
        CHECK_STATUS(e2b_sandbox_get_info(test.sandbox, NULL, NULL), E2B_ERROR_NOT_FOUND);
        scene_close(&test);
    }
}

TEST(freeing_the_client_sees_a_kill_through) {
    scene test = scene_open();
    scene other = scene_join(&test);
    ending end = {0};
    SUCCEEDS(&test, e2b_sandbox_kill_async(other.sandbox, note_done, &end, NULL, &test.error));
    e2b_free(other.sandbox);
    e2b_client_free(other.client);
    CHECK(end.count == 1 && end.error.kind == E2B_OK);
    CHECK_STATUS(e2b_sandbox_get_info(test.sandbox, NULL, NULL), E2B_ERROR_NOT_FOUND);
    scene_close(&test);
}

TEST(a_kill_goes_on_after_its_caller_has_run_out_of_time) {
    scene test = scene_open();
    scene other = scene_join(&test);
    mock_fault(JSON({
        "operation" : "sandboxes.kill",
        "action" : "reply",
        "status" : 429,
        "headers" : {"Retry-After" : "1"}
    }));
    e2b_client_set_call_timeout(other.client, 300);
    FAILS(&other, e2b_sandbox_kill(other.sandbox, &other.error), E2B_ERROR_TIMEOUT,
          "may have taken effect");
    e2b_free(other.sandbox);
    e2b_client_free(other.client);
    CHECK_STATUS(e2b_sandbox_get_info(test.sandbox, NULL, NULL), E2B_ERROR_NOT_FOUND);
    scene_close(&test);
}

static void cancel_at_outcome(void *call, const e2b_log_event *event) {
    if (event->kind == E2B_LOG_OUTCOME && event->call == 1) {
        e2b_call_cancel(*(e2b_call **)call);
    }
}

TEST(a_creation_that_is_cancelled_as_its_reply_is_logged_leaves_no_sandbox) {
    scene test = scene_open();
    size_t before = count_sandboxes(&test);
    transcript seen = {0};
    e2b_client *client;
    e2b_call *call;
    SUCCEEDS(&test, e2b_client_new(
                        &(e2b_client_options){.on_log = cancel_at_outcome, .log_context = &call},
                        &client, &test.error));
    SUCCEEDS(&test,
             e2b_sandbox_create_async(client, NULL, keep_sandbox, &seen, &call, &test.error));
    drive_until_idle(client);
    CHECK_ERROR(seen.end.error, E2B_ERROR_CANCELLED, "");
    CHECK(count_sandboxes(&test) == before);
    e2b_client_free(client);
    scene_close(&test);
}
