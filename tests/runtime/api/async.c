/* Completion, cancellation, and what a callback may do. */
#include "scene.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

DEFINE_DONE(on_got, e2b_sandboxes_get_result)

static e2b_call *start_get(const scene *test, e2b_sandboxes_get_done *done, void *context) {
    /* The request is gone before anything is sent. */
    char *id = strdup(e2b_sandbox_id(test->sandbox));
    e2b_call *call = NULL;
    CHECK_STATUS(e2b_sandboxes_get_async(test->client,
                                         &(e2b_sandboxes_get_request){.sandbox_id = id}, done,
                                         context, &call, NULL),
                 E2B_OK);
    free(id);
    return call;
}

TEST(calls_complete_once_each_and_only_from_the_loop) {
    scene test = scene_open();
    ending ends[20] = {0};
    for (size_t i = 0; i < COUNT(ends); i++) {
        start_get(&test, on_got, &ends[i]);
    }
    CHECK(ends[0].count == 0 && e2b_client_pending(test.client) == COUNT(ends));
    for (size_t i = 0; i < COUNT(ends); i++) {
        drive_until(test.client, &ends[i].count, 1);
        CHECK_TEXT(ends[i].error.message, "");
    }
    scene_close_at_rest(&test);
}

TEST(a_call_that_cannot_start_never_calls_back) {
    scene test = scene_open();
    ending end = {0};
    e2b_error error;
    e2b_call *call = (e2b_call *)&end;
    CHECK_STATUS(e2b_sandboxes_get_async(test.client, NULL, on_got, &end, &call, &error),
                 E2B_ERROR_INVALID_ARGUMENT);
    CHECK_TEXT(error.field, "sandboxID");
    CHECK_STATUS(e2b_api_health(NULL, NULL, NULL, NULL), E2B_ERROR_MISUSE);
    drive_a_while(test.client);
    CHECK(!call && end.count == 0);
    scene_close_at_rest(&test);
}

TEST(a_call_needs_no_callback) {
    scene test = scene_open();
    start_get(&test, NULL, NULL);
    while (e2b_client_pending(test.client) > 0) {
        REQUIRE(e2b_client_process(test.client, -1, NULL) == E2B_OK);
    }
    scene_close_at_rest(&test);
}

TEST(a_call_cancelled_before_it_leaves_completes_later) {
    scene test = scene_open();
    ending end = {0};
    e2b_call *call = start_get(&test, on_got, &end);
    e2b_call_cancel(call);
    e2b_call_cancel(call);
    e2b_call_cancel(NULL);
    CHECK(end.count == 0);
    drive_until(test.client, &end.count, 1);
    CHECK_STATUS(end.error.kind, E2B_ERROR_CANCELLED);
    scene_close_at_rest(&test);
}

TEST(a_command_cancelled_before_it_leaves_is_not_sent) {
    scene test = scene_open();
    ending end = {0};
    e2b_call_cancel(start_script(&test, "cat", (e2b_process_start_request){.context = &end}));
    drive_until(test.client, &end.count, 1);
    CHECK_TEXT(end.error.message, "the call was cancelled");
    e2b_process_list_result *listed;
    REQUIRE(e2b_process_list(test.client,
                             &(e2b_process_list_request){.sandbox = scene_access(&test)}, &listed,
                             NULL) == E2B_OK);
    CHECK(listed->body.processes.count == 0);
    e2b_free(listed);
    scene_close_at_rest(&test);
}

typedef struct nested {
    ending end;
    scene *test;
    e2b_call *call;
    ending inner;
} nested;

static void try_everything(void *context, e2b_sandboxes_get_result *result,
                           const e2b_error *error) {
    nested *self = context;
    CHECK_STATUS(e2b_api_health(self->test->client, NULL, NULL, NULL), E2B_ERROR_MISUSE);
    CHECK_STATUS(e2b_client_process(self->test->client, 0, NULL), E2B_ERROR_MISUSE);
    e2b_call_cancel(self->call);
    e2b_call_resume(self->call);
    start_get(self->test, on_got, &self->inner);
    ending_note(&self->end, result, error);
}

TEST(a_callback_may_start_a_call_but_not_block) {
    scene test = scene_open();
    nested self = {.test = &test};
    self.call = start_get(&test, try_everything, &self);
    drive_until(test.client, &self.inner.count, 1);
    CHECK(self.end.error.kind == E2B_OK && self.inner.error.kind == E2B_OK);
    scene_close_at_rest(&test);
}

TEST(freeing_the_client_completes_its_calls) {
    scene test = scene_open();
    ending end = {0};
    start_get(&test, on_got, &end);
    e2b_client_free(test.client);
    test.client = NULL;
    CHECK_STATUS(end.error.kind, E2B_ERROR_CANCELLED);
    scene_close_at_rest(&test);
}

static void free_client(void *context, e2b_sandboxes_get_result *result, const e2b_error *error) {
    nested *self = context;
    e2b_client_free(self->test->client);
    CHECK_STATUS(e2b_api_health_async(self->test->client, NULL, NULL, NULL, NULL, NULL),
                 E2B_ERROR_MISUSE);
    self->test->client = NULL;
    ending_note(&self->end, result, error);
}

TEST(freeing_the_client_from_a_callback_ends_a_blocking_call) {
    scene test = scene_open();
    nested self = {.test = &test};
    start_get(&test, free_client, &self);
    e2b_filesystem_watch_dir_request endless = {.sandbox = scene_access(&test)};
    CHECK_STATUS(e2b_filesystem_watch_dir(test.client, &endless, NULL, NULL), E2B_ERROR_CANCELLED);
    CHECK(self.end.count == 1 && self.end.error.kind == E2B_OK);
    scene_close_at_rest(&test);
}

static void *wake(void *client) {
    e2b_client_wake(client);
    return NULL;
}

/* A client with no calls has no timers, so only the wake-up can end its wait. */
TEST(another_thread_can_end_a_wait) {
    e2b_client *client;
    REQUIRE(e2b_client_new(NULL, &client, NULL) == E2B_OK);
    CHECK(e2b_client_timeout(client) == -1);
    pthread_t thread;
    REQUIRE(pthread_create(&thread, NULL, wake, client) == 0);
    CHECK_STATUS(e2b_client_process(client, -1, NULL), E2B_OK);
    pthread_join(thread, NULL);
    e2b_client_free(client);
}
