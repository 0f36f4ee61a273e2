/* E2B's proxy says that the port is not open for any broken round trip, delivered or not. */
#include "scene.h"

#define BREAK JSON({"operation" : "process.start", "action" : "break", "afterEffect" : true})

TEST(a_command_may_have_run) {
    scene test = scene_open();
    mock_fault(BREAK);
    FAILS(&test, e2b_command_run(test.sandbox, "true", NULL, NULL, &test.error),
          E2B_ERROR_PORT_CLOSED, "may have taken effect");
    CHECK(test.error.may_have_taken_effect);
    scene_close(&test);
}

TEST(a_job_runs_once_and_is_reported) {
    scene test = scene_open();
    mock_fault(BREAK);
    SUCCEEDS(&test, e2b_job_start(test.sandbox, "echo x >>count",
                                  &(e2b_job_options){.read.wait_ms = 30000}, NULL, &test.error));
    CHECK_PRINTS(&test, "cat count", "x\n");
    scene_close(&test);
}
