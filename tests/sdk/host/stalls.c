/* A connection that goes silent. Each message names the limit that ended the call. */
#include "scene.h"

static const char *const STALLS[] = {
    JSON({"operation" : "process.start", "action" : "stall"}),
    JSON({"operation" : "process.start", "action" : "stall", "afterFrames" : 1}),
};

/* Gives the scene a client whose timeout is short. */
static void become_impatient(scene *test) {
    e2b_client *client;
    e2b_sandbox *sandbox;
    SUCCEEDS(test,
             e2b_client_new(&(e2b_client_options){.timeout_ms = 2500}, &client, &test->error));
    SUCCEEDS(test, e2b_sandbox_find(client, e2b_sandbox_id(test->sandbox), &sandbox, &test->error));
    scene_leave(test);
    *test = (scene){.client = client, .sandbox = sandbox};
}

TEST(a_port_wait_ends_by_its_own_deadline) {
    scene test = scene_open();
    for (size_t i = 0; i < COUNT(STALLS); i++) {
        mock_fault(STALLS[i]);
        FAILS(&test, e2b_sandbox_wait_for_port(test.sandbox, 1, 100, &test.error),
              E2B_ERROR_TIMEOUT, "within 2");
        CHECK(!test.error.may_have_taken_effect);
    }
    scene_close(&test);
}

TEST(a_jobs_wait_ends_by_its_own_deadline) {
    scene test = scene_open();
    mock_fault(STALLS[1]);
    FAILS(&test,
          e2b_job_start(test.sandbox, "sleep 60", &(e2b_job_options){.read.wait_ms = 3000}, NULL,
                        &test.error),
          E2B_ERROR_STALLED, "silent for 5000 ms");
    CHECK(test.error.may_have_taken_effect);
    scene_close(&test);
}

TEST(a_call_with_no_deadline_ends_by_the_clients) {
    scene test = scene_open();
    become_impatient(&test);
    mock_fault(STALLS[1]);
    FAILS(&test, e2b_job_list(test.sandbox, NULL, NULL, &test.error), E2B_ERROR_STALLED,
          "silent for 2500 ms");
    mock_fault(STALLS[0]);
    FAILS(&test, e2b_command_run(test.sandbox, "true", NULL, NULL, &test.error), E2B_ERROR_STALLED,
          "silent for 2500 ms");
    scene_close(&test);
}
