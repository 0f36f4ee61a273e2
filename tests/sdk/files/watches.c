#include "scene.h"

typedef struct watch {
    ending end;
    e2b_call *call;
    int starts;
    int gaps;
    int creations;
    char created[128];
    bool had_entry;
    bool cancels;
    e2b_flow answer;
} watch;

static void on_start(void *context) {
    ((watch *)context)->starts++;
}

static void on_gap(void *context) {
    ((watch *)context)->gaps++;
}

static e2b_flow on_event(void *context, const e2b_filesystem_event *event) {
    watch *seen = context;
    CHECK(!seen->cancels || seen->creations == 0);
    if (event->type != E2B_FILESYSTEM_EVENT_TYPE_CREATE) {
        return E2B_CONTINUE;
    }
    snprintf(seen->created, sizeof seen->created, "%s", event->name);
    seen->had_entry = event->has_entry;
    seen->creations++;
    e2b_call_cancel(seen->cancels ? seen->call : NULL);
    return seen->answer;
}

static void begin(scene *test, watch *seen, e2b_file_watch_options options) {
    options.on_start = on_start;
    options.on_event = on_event;
    options.on_gap = on_gap;
    options.context = seen;
    SUCCEEDS(test, e2b_file_make_dir(test->sandbox, "watched/below", NULL, &test->error));
    SUCCEEDS(test, e2b_file_watch_async(test->sandbox, "watched", &options, note_done, seen,
                                        &seen->call, &test->error));
    drive_until(test->client, &seen->starts, 1);
}

static void create(scene *test, const char *path) {
    SUCCEEDS(test, e2b_file_write(test->sandbox, path, "x", 1, NULL, &test->error));
}

static void check_end(scene *test, watch *seen, e2b_status status) {
    drive_until(test->client, &seen->end.count, 1);
    CHECK_ERROR(seen->end.error, status, "");
    mock_await_streams("filesystem.watchDir", 0);
}

TEST(a_recursive_watch_reports_entries_until_it_is_stopped) {
    scene test = scene_open();
    watch seen = {.answer = E2B_STOP};
    begin(&test, &seen, (e2b_file_watch_options){.recursive = true, .include_entry = true});
    create(&test, "watched/below/" AWKWARD);
    check_end(&test, &seen, E2B_OK);
    CHECK_TEXT(seen.created, "below/" AWKWARD);
    CHECK(seen.had_entry);
    scene_close(&test);
}

TEST(a_watch_is_cancelled_inside_a_callback_and_outside_one) {
    scene test = scene_open();
    watch inside = {.cancels = true}, outside = {0};
    begin(&test, &inside, (e2b_file_watch_options){0});
    create(&test, "watched/file");
    check_end(&test, &inside, E2B_ERROR_CANCELLED);

    begin(&test, &outside, (e2b_file_watch_options){0});
    e2b_call_cancel(outside.call);
    e2b_call_cancel(outside.call);
    CHECK(outside.end.count == 0);
    check_end(&test, &outside, E2B_ERROR_CANCELLED);
    scene_close(&test);
}

TEST(a_dropped_watch_is_joined_again_and_ends_with_its_sandbox) {
    scene test = scene_open();
    watch seen = {0};
    begin(&test, &seen, (e2b_file_watch_options){0});
    mock_drop_streams();
    drive_until(test.client, &seen.gaps, 1);
    create(&test, "watched/after");
    drive_until(test.client, &seen.creations, 1);
    CHECK_TEXT(seen.created, "after");
    SUCCEEDS(&test, e2b_sandbox_kill(test.sandbox, &test.error));
    check_end(&test, &seen, E2B_ERROR_SANDBOX_NOT_RUNNING);
    CHECK(seen.starts == 1 && seen.gaps == 1);
    scene_close(&test);
}

TEST(a_blocking_watch_times_out_and_needs_a_directory_and_a_callback) {
    scene test = scene_open();
    watch seen = {0};
    e2b_file_watch_options options = {.on_event = on_event, .context = &seen};
    CHECK_STATUS(e2b_file_watch(test.sandbox, "missing", &options, NULL), E2B_ERROR_NOT_FOUND);
    CHECK_STATUS(e2b_file_watch(test.sandbox, ".", NULL, NULL), E2B_ERROR_INVALID_ARGUMENT);
    options.timeout_ms = 100;
    CHECK_STATUS(e2b_file_watch(test.sandbox, ".", &options, NULL), E2B_ERROR_TIMEOUT);
    scene_close(&test);
}
