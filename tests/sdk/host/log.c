/* The hook that hears of each request, retry and outcome. */
#include "scene.h"

typedef struct heard_log {
    char kinds[32];
    char text[4096];
    e2b_client *client;
    e2b_log_kind frees_at;
} heard_log;

static void note(void *context, const e2b_log_event *event) {
    heard_log *self = context;
    size_t size = strlen(self->text);
    snprintf(self->text + size, sizeof self->text - size, "%s\n", event->text);
    self->kinds[strlen(self->kinds)] = (char)('0' + event->kind);
    CHECK((event->error != NULL) == (event->kind == E2B_LOG_RETRY) ||
          event->kind == E2B_LOG_OUTCOME);
    if (event->kind == self->frees_at) {
        e2b_client_free(self->client);
    }
}

static e2b_sandbox *through_logged_client(scene *test, heard_log *self) {
    e2b_sandbox *sandbox;
    SUCCEEDS(test, e2b_client_new(&(e2b_client_options){.on_log = note, .log_context = self},
                                  &self->client, &test->error));
    SUCCEEDS(test, e2b_sandbox_copy_handle(test->sandbox, self->client, &sandbox, &test->error));
    return sandbox;
}

TEST(it_tells_of_each_attempt_and_holds_no_secret) {
    scene test = scene_open();
    heard_log log = {0};
    e2b_sandbox *sandbox = through_logged_client(&test, &log);
    char fault[512];
    snprintf(fault, sizeof fault, "{\"action\": \"reply\", \"status\": 502, \"body\": \"no %s\"}",
             e2b_client_get_options(test.client)->api_key);
    mock_fault(fault);
    SUCCEEDS(&test, e2b_sandbox_get_info(sandbox, NULL, &test.error));
    CHECK_STATUS(e2b_file_read(sandbox, "absent", NULL, NULL, NULL), E2B_ERROR_NOT_FOUND);
    CHECK_TEXT(log.kinds, "121313");
    CHECK_HAS(log.text, "#1 sandboxes.get attempt 2: GET http://127.0.0.1:");
    CHECK_HAS(log.text, "no [redacted] (HTTP 502)");
    CHECK_HAS(log.text, "#1 sandboxes.get ok after ");
    CHECK_HAS(log.text, "/files in ");
    CHECK_HAS(log.text, "#2 files.download not_found after ");
    CHECK(!strstr(log.text, e2b_client_get_options(test.client)->api_key) &&
          !strchr(log.text, '?'));
    CHECK(!strstr(log.text, e2b_sandbox_get_access(sandbox)->access_token));
    e2b_free(sandbox);
    e2b_client_free(log.client);
    scene_close_at_rest(&test);
}

TEST(it_may_free_the_client) {
    static const char *const heard[] = {
        [E2B_LOG_REQUEST] = "13", [E2B_LOG_RETRY] = "123", [E2B_LOG_OUTCOME] = "1213"};
    for (e2b_log_kind kind = E2B_LOG_REQUEST; kind <= E2B_LOG_OUTCOME; kind++) {
        scene test = scene_open();
        heard_log log = {.frees_at = kind};
        e2b_sandbox *sandbox = through_logged_client(&test, &log);
        mock_fault(JSON({"operation" : "sandboxes.get", "action" : "reply", "status" : 502}));
        CHECK_STATUS(e2b_sandbox_get_info(sandbox, NULL, NULL), E2B_ERROR_CANCELLED);
        CHECK_TEXT(log.kinds, heard[kind]);
        e2b_free(sandbox);
        scene_close(&test);
    }
}
