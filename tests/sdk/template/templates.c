/* Builds from steps. */
#include "scene.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct watcher {
    ending end;
    int lines;
    e2b_call *call;
} watcher;

static void count_line(void *context, const e2b_api_build_log_entry *entry) {
    watcher *self = context;
    self->lines += strstr(entry->message, "[stdout]") != NULL;
    e2b_call_cancel(self->call);
}

DEFINE_DONE(on_built, e2b_template_build_info)

static bool exists(e2b_client *client, const char *name) {
    bool answer;
    CHECK_STATUS(e2b_template_exists(client, name, &answer, NULL), E2B_OK);
    return answer;
}

/* The current directory then holds `file`, and `link`, which points to it. */
static scene open_with_files(void) {
    if (access("link", F_OK) != 0) {
        FILE *file = fopen("file", "w");
        REQUIRE(file);
        CHECK(fputs("content", file) >= 0);
        CHECK(fclose(file) == 0 && symlink("file", "link") == 0);
    }
    return scene_open();
}

static void check_build_member(const char *name, const char *expected) {
    cJSON *sent = mock_latest_body("templates.startBuild");
    CHECK_TEXT(cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(sent, name)), expected);
    cJSON_Delete(sent);
}

static void check_every_part_was_sent(void) {
    // clang-format off
    cJSON *sent = mock_latest_body("templates.create");
    CHECK_JSON(sent, JSON({"name": "steps", "tags": ["text"], "cpuCount": 4, "memoryMB": 1024}));
    cJSON_Delete(sent);
    sent = mock_latest_body("templates.startBuild");
    cJSON_DeleteItemFromObject(cJSON_GetArrayItem(cJSON_GetObjectItemCaseSensitive(sent, "steps"), 2),
                               "filesHash");
    CHECK_JSON(sent, JSON({
        "fromImage": "text",
        "fromImageRegistry": {"type": "registry", "username": "text", "password": "text"},
        "force": false,
        "readyCmd": "true # remark",
        "steps": [
            {"type": "ENV", "args": ["text", "text"], "force": false},
            {"type": "RUN", "args": ["true", "root"], "force": false},
            {"type": "COPY", "args": ["link", "text", "root", "0640"], "force": false},
            {"type": "RUN", "args": ["test -f text -a ! -L text"], "force": true},
            {"type": "USER", "args": ["text"], "force": true}]}));
    // clang-format on
    cJSON_Delete(sent);
}

TEST(every_part_of_a_definition_is_copied_before_the_call_returns) {
    scene test = open_with_files();
    char *text = strdup("text");
    char owner[] = "root";
    REQUIRE(text);
    e2b_template_step steps[] = {
        {.envs = E2B_STRING_MAP({text, text})},
        {.run = "true", .user = "root"},
        {.copy = "link", .to = text, .user = owner, .mode = E2B_SOME(0640), .follow_links = true},
        {.run = "test -f text -a ! -L text", .skip_cache = true},
        {.user = text},
    };
    e2b_api_general_registry_params login = {text, text};
    e2b_template definition = {
        .from_image = text,
        .registry = &(e2b_api_from_image_registry_params){.registry = &login},
        .steps = E2B_ARRAY(steps),
        .ready = {.command = "true # remark"},
    };
    e2b_template_options options = {.ignore = E2B_STRINGS(text),
                                    .tags = E2B_STRINGS(text),
                                    .cpu_count = E2B_SOME(4),
                                    .memory_mb = E2B_SOME(1024)};
    ending end = {0};
    CHECK_STATUS(e2b_template_build_async(test.client, "steps", &definition, &options, on_built,
                                          &end, NULL, NULL),
                 E2B_OK);
    free(text);
    memset(steps, 0, sizeof steps);
    memset(owner, 0, sizeof owner);
    drive_until(test.client, &end.count, 1);
    CHECK_TEXT(end.error.message, "");
    check_every_part_was_sent();
    scene_close_at_rest(&test);
}

TEST(ready_checks_are_joined_and_their_words_quoted) {
    scene test = scene_open();
    e2b_template definition = {
        .from_template = "base",
        .start_command = "false",
        .ready = {80, "http://127.0.0.1:1/?a&b", 204, "it's", "a b", "true", 3},
    };
    e2b_error error;
    CHECK_STATUS(e2b_template_build(test.client, "ready", &definition, NULL, NULL, &error),
                 E2B_ERROR_SERVER);
    CHECK(strstr(error.message, "failed at step finalize: the start command failed"));
    CHECK_TEXT(error.code, "build_failed");
    check_build_member("fromTemplate", "base");
    check_build_member(
        "readyCmd",
        "[ -n \"$(ss -Htuln sport = :80)\" ] && "
        "curl -s -o /dev/null -w \"%{http_code}\" 'http://127.0.0.1:1/?a&b' | grep -q \"204\" && "
        "[ -f 'it'\"'\"'s' ] && pgrep 'a b' > /dev/null && ( true\n) && sleep 3");
    scene_close_at_rest(&test);
}

TEST(a_build_that_has_ended_still_gives_every_line) {
    scene test = scene_open();
    e2b_template definition = {.steps = E2B_LIST(e2b_template_step, {.run = "seq 250"})};
    e2b_template_build_info *build;
    REQUIRE(e2b_template_build(test.client, "long", &definition,
                               &(e2b_template_options){.in_background = true}, &build,
                               NULL) == E2B_OK);
    CHECK_STATUS(e2b_template_wait(test.client, build->template_id, build->build_id, NULL, NULL),
                 E2B_OK);
    watcher log = {0};
    e2b_template_options options = {.on_log = count_line, .context = &log};
    CHECK_STATUS(
        e2b_template_wait(test.client, build->template_id, build->build_id, &options, NULL),
        E2B_OK);
    CHECK(log.lines == 250);
    check_build_member("fromImage", "e2bdev/base");
    e2b_free(build);
    scene_close_at_rest(&test);
}

TEST(a_build_can_be_given_up_from_its_log_or_with_its_client) {
    scene test = open_with_files();
    e2b_template definition = {
        .steps = E2B_LIST(e2b_template_step, {.copy = "file", .to = "f"}, {.run = "seq 9"})};
    watcher log = {0};
    e2b_template_options options = {.on_log = count_line, .context = &log};
    REQUIRE(e2b_template_build_async(test.client, "given-up", &definition, &options, on_built, &log,
                                     &log.call, NULL) == E2B_OK);
    drive_until(test.client, &log.end.count, 1);
    CHECK(log.end.error.kind == E2B_ERROR_CANCELLED && log.lines == 0);

    ending end = {0};
    REQUIRE(e2b_template_build_async(test.client, "given-up", &definition, NULL, on_built, &end,
                                     NULL, NULL) == E2B_OK);
    e2b_client_free(test.client);
    test.client = NULL;
    CHECK_STATUS(end.error.kind, E2B_ERROR_CANCELLED);
    scene_close_at_rest(&test);
}

TEST(a_bad_step_is_refused_before_anything_is_made) {
    static const e2b_template_step bad[] = {
        {0},
        {.run = "true", .workdir = "/"},
        {.workdir = "/", .user = "root"},
        {.copy = "file"},
        {.copy = "/etc", .to = "x"},
        {.copy = "a/../../x", .to = "x"},
        {.copy = "[", .to = "x"},
        {.copy = "file", .to = "x", .mode = E2B_SOME(010000)},
        {.run = "\xFF"},
    };
    scene test = open_with_files();
    for (size_t i = 0; i < COUNT(bad); i++) {
        e2b_template definition = {.steps = {&bad[i], 1}};
        CHECK_STATUS(e2b_template_build(test.client, "bad", &definition, NULL, NULL, NULL),
                     E2B_ERROR_INVALID_ARGUMENT);
    }
    CHECK_STATUS(e2b_template_build(test.client, "bad", NULL, NULL, NULL, NULL),
                 E2B_ERROR_INVALID_ARGUMENT);
    CHECK(!exists(test.client, "bad"));
    scene_close_at_rest(&test);
}

TEST(tags_come_and_go_and_so_does_the_template) {
    scene test = scene_open();
    e2b_client *client = test.client;
    REQUIRE(e2b_template_build(client, "tagged:v1", &(e2b_template){0}, NULL, NULL, NULL) ==
            E2B_OK);
    CHECK(exists(client, "tagged") && exists(client, "base"));
    e2b_string_list added = E2B_STRINGS("stable", "old");
    e2b_string_list removed = E2B_STRINGS("v1", "old");
    CHECK_STATUS(e2b_template_add_tags(client, "tagged:v1", added, NULL), E2B_OK);
    CHECK_STATUS(e2b_template_remove_tags(client, "tagged", removed, NULL), E2B_OK);
    e2b_api_template_tag_list *tags;
    REQUIRE(e2b_template_list_tags(client, "tagged", &tags, NULL) == E2B_OK && tags->count == 1);
    CHECK_TEXT(tags->items[0].tag, "stable");
    e2b_free(tags);
    CHECK_STATUS(e2b_template_delete(client, "tagged", NULL), E2B_OK);
    CHECK(!exists(client, "tagged"));
    CHECK_STATUS(e2b_template_delete(client, "tagged", NULL), E2B_ERROR_NOT_FOUND);
    CHECK_STATUS(e2b_template_delete(client, "base", NULL), E2B_ERROR_PERMISSION);
    scene_close_at_rest(&test);
}
