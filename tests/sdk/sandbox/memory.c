/* What a client remembers of the sandboxes that it has met. */
#include "scene.h"

#include <stdio.h>

static bool is_known(scene *test, const char *name) {
    e2b_lookup_result *found;
    e2b_lookup_options options = {.from_memory = true};
    SUCCEEDS(test, e2b_sandbox_lookup(test->client, name, &options, &found, &test->error));
    bool answer = found->is_remembered;
    CHECK(answer == (found->info == NULL));
    e2b_free(found);
    return answer;
}

TEST(a_sandbox_that_was_made_is_found_with_no_request_until_it_is_changed) {
    scene test = scene_open();
    e2b_lookup_result *made, *found;
    SUCCEEDS(&test, e2b_sandbox_create_labelled(test.client, "remembered",
                                                &(e2b_lookup_options){.cwd = "/tmp"}, NULL, &made,
                                                &test.error));
    const char *id = e2b_sandbox_id(made->sandbox);
    mock_forget_requests();
    SUCCEEDS(&test,
             e2b_sandbox_lookup(test.client, "remembered",
                                &(e2b_lookup_options){.from_memory = true}, &found, &test.error));
    CHECK_TEXT(e2b_sandbox_get_access(found->sandbox)->access_token,
               e2b_sandbox_get_access(made->sandbox)->access_token);
    CHECK_TEXT(found->cwd, "/tmp");
    CHECK_TEXT(found->owner, E2B_LOCAL_OWNER);
    e2b_free(found);
    CHECK(is_known(&test, id) && mock_count_requests("sandboxes.get") == 0);

    e2b_sandbox_forget(test.client, id);
    CHECK(!is_known(&test, "remembered") && is_known(&test, "remembered"));
    SUCCEEDS(&test, e2b_sandbox_set_timeout(made->sandbox, 100, &test.error));
    CHECK(!is_known(&test, id) && is_known(&test, id));
    SUCCEEDS(&test, e2b_sandbox_pause(made->sandbox, NULL, &test.error));
    CHECK(!is_known(&test, id) && !is_known(&test, id));
    SUCCEEDS(&test, e2b_sandbox_kill(made->sandbox, &test.error));
    e2b_free(made);
    scene_close(&test);
}

TEST(clients_share_no_memory) {
    scene test = scene_open(), other = scene_join(&test);
    const char *id = e2b_sandbox_id(test.sandbox);
    CHECK(!is_known(&test, id) && is_known(&test, id) && !is_known(&other, id));
    scene_leave(&other);
    scene_close(&test);
}

TEST(the_sandbox_longest_unused_gives_way_to_the_257th) {
    enum {
        MOST = 256
    };
    scene test = scene_open();
    char id[32], fault[512];
    for (int i = 0; i <= MOST; i++) {
        snprintf(id, sizeof id, "i%020d", i);
        snprintf(fault, sizeof fault,
                 "{\"operation\": \"sandboxes.get\", \"action\": \"reply\", \"status\": 200,"
                 " \"body\": {\"sandboxID\": \"%s\", \"state\": \"running\","
                 " \"endAt\": \"2999-01-01T00:00:00Z\"}}",
                 id);
        mock_fault(fault);
        CHECK(!is_known(&test, id) && is_known(&test, "i00000000000000000000"));
    }
    CHECK(is_known(&test, "i00000000000000000002"));
    CHECK_STATUS(e2b_sandbox_lookup(test.client, "i00000000000000000001",
                                    &(e2b_lookup_options){.from_memory = true}, NULL, NULL),
                 E2B_ERROR_NOT_FOUND);
    scene_close(&test);
}
