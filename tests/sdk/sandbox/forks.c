/* Forks, by id and under a label, and sandboxes whose time counts from their last use. */
#include "scene.h"

DEFINE_DONE(on_found, e2b_lookup_result)

static size_t count_snapshots(scene *test) {
    e2b_sandboxes_list_snapshots_request filter = {.sandbox_id = e2b_sandbox_id(test->sandbox),
                                                   .limit = E2B_SOME(1)};
    e2b_api_snapshot_info_list *listed;
    SUCCEEDS(test, e2b_sandbox_list_snapshots(test->client, &filter, &listed, &test->error));
    size_t count = listed->count;
    e2b_free(listed);
    return count;
}

TEST(a_forks_snapshot_goes_when_it_is_killed_alone_or_with_others) {
    scene test = scene_open();
    e2b_lookup_result *one, *other;
    e2b_sandbox_options tagged = {.metadata = E2B_STRING_MAP({"kind", "fork"})};
    SUCCEEDS(&test, e2b_sandbox_fork_labelled(test.sandbox, "one", NULL, NULL, &one, &test.error));
    SUCCEEDS(&test,
             e2b_sandbox_fork_labelled(test.sandbox, NULL, NULL, &tagged, &other, &test.error));
    CHECK_TEXT(one->parent, e2b_sandbox_id(test.sandbox));
    CHECK(one->created && count_snapshots(&test) == 2);

    SUCCEEDS(&test, e2b_sandbox_kill(one->sandbox, &test.error));
    drive_until_idle(test.client);
    CHECK(count_snapshots(&test) == 1);
    mock_let_lists_catch_up();
    e2b_sandboxes_list_request filter = {.metadata = tagged.metadata};
    SUCCEEDS(&test, e2b_sandbox_kill_matching(test.client, &filter, NULL, &test.error));
    drive_until_idle(test.client);
    CHECK(count_snapshots(&test) == 0);
    e2b_free(one);
    e2b_free(other);
    scene_close(&test);
}

/* E2B keeps a snapshot that a sandbox needs, so its going shows that the fork went too. */
static void cancel_during(const char *operation, const char *fault) {
    scene test = scene_open();
    ending seen = {0};
    e2b_call *call;
    mock_forget_requests();
    mock_fault(fault);
    SUCCEEDS(&test, e2b_sandbox_fork_labelled_async(test.sandbox, NULL, NULL, NULL, on_found, &seen,
                                                    &call, &test.error));
    drive_until_logged(test.client, operation, 1);
    e2b_call_cancel(call);
    drive_until_idle(test.client);
    CHECK(seen.error.kind == E2B_ERROR_CANCELLED && seen.error.may_have_taken_effect);
    CHECK(mock_count_requests("templates.delete") == 1 && count_snapshots(&test) == 0);
    scene_close(&test);
}

#define DELAY(name) "{\"operation\": \"" name "\", \"action\": \"delay\", \"ms\": 200}"

TEST(a_cancelled_fork_leaves_neither_a_snapshot_nor_a_sandbox) {
    cancel_during("sandboxes.createSnapshot", DELAY("sandboxes.createSnapshot"));
    cancel_during("sandboxes.create", DELAY("sandboxes.create"));
}

TEST(only_a_sandbox_with_keep_alive_is_touched_and_none_is_woken) {
    scene test = scene_open();
    e2b_lookup_result *made;
    e2b_lookup_options kept = {.keep_alive = true, .wake = true};
    SUCCEEDS(&test,
             e2b_sandbox_create_labelled(test.client, "kept", &kept, NULL, &made, &test.error));
    mock_forget_requests();
    SUCCEEDS(&test, e2b_sandbox_touch(test.sandbox, &test.error));
    CHECK(mock_count_requests("*") == 0);
    SUCCEEDS(&test, e2b_sandbox_touch(made->sandbox, &test.error));
    SUCCEEDS(&test, e2b_sandbox_lookup(test.client, "kept", &kept, NULL, &test.error));
    CHECK(mock_count_requests("sandboxes.refresh") == 2);

    SUCCEEDS(&test, e2b_sandbox_pause(made->sandbox, NULL, &test.error));
    SUCCEEDS(&test, e2b_sandbox_touch(made->sandbox, &test.error));
    CHECK(mock_count_requests("sandboxes.connect") == 0);
    SUCCEEDS(&test, e2b_sandbox_kill(made->sandbox, &test.error));
    e2b_free(made);
    scene_close(&test);
}

TEST(forks_are_made_by_id_and_outlast_their_list) {
    scene test = scene_open();
    e2b_fork_list *forks;
    scene copies[2] = {{0}};
    open_gate(&test);
    mock_forget_requests();
    SUCCEEDS(&test,
             e2b_sandbox_fork_by_id(test.client, e2b_sandbox_id(test.sandbox),
                                    &(e2b_api_sandbox_fork_request_params){.count = E2B_SOME(2)},
                                    &forks, &test.error));
    REQUIRE(forks->count == COUNT(copies) && mock_count_requests("sandboxes.*") == 1);
    for (size_t i = 0; i < COUNT(copies); i++) {
        SUCCEEDS(&test, e2b_fork_get_sandbox(&forks->items[i], &copies[i].sandbox, &test.error));
    }
    e2b_free(forks);
    for (size_t i = 0; i < COUNT(copies); i++) {
        CHECK_PRINTS(&copies[i], "cat gate", "open");
        SUCCEEDS(&test, e2b_sandbox_kill(copies[i].sandbox, &test.error));
        e2b_free(copies[i].sandbox);
    }
    FAILS(&test,
          e2b_fork_get_sandbox(&(e2b_fork){.failure = "no room"}, &copies[0].sandbox, &test.error),
          E2B_ERROR_SERVER, "no room");
    FAILS(&test,
          e2b_sandbox_fork_by_id(test.client, "i00000000000000000000", NULL, &forks, &test.error),
          E2B_ERROR_NOT_FOUND, "");
    FAILS(&test, e2b_sandbox_fork_by_id(test.client, NULL, NULL, &forks, &test.error),
          E2B_ERROR_INVALID_ARGUMENT, "sandboxID");
    scene_close(&test);
}
