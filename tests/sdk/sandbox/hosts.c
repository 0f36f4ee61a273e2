/* Older envds, and hosts that are only partly compatible. */
#include "scene.h"

static scene open_on_envd(const char *version) {
    char settings[64];
    snprintf(settings, sizeof settings, "{\"envdVersion\": \"%s\"}", version);
    return scene_open_with(settings, NULL);
}

/* Once past its gate, it fails for the missing directory. */
static e2b_status watch(scene *test, e2b_file_watch_options options) {
    options.on_event = ignore_event;
    e2b_status status = e2b_file_watch(test->sandbox, "missing", &options, &test->error);
    return status == E2B_ERROR_NOT_FOUND ? E2B_OK : status;
}

static e2b_status watch_recursively(scene *test) {
    return watch(test, (e2b_file_watch_options){.recursive = true});
}

static e2b_status watch_entries(scene *test) {
    return watch(test, (e2b_file_watch_options){.include_entry = true});
}

static e2b_status watch_network_mounts(scene *test) {
    return watch(test, (e2b_file_watch_options){.allow_network_mounts = true});
}

static e2b_status read_metrics(scene *test) {
    return e2b_sandbox_get_metrics(test->sandbox, NULL, NULL, &test->error);
}

static e2b_status give_input(scene *test) {
    e2b_command_options options = {.input = {"x", 1}};
    return e2b_command_run(test->sandbox, "cat", &options, NULL, &test->error);
}

static e2b_status write_metadata(scene *test) {
    e2b_file_write_options options = {.metadata = E2B_STRING_MAP({"key", "value"})};
    return e2b_file_write(test->sandbox, "file", "x", 1, &options, &test->error);
}

TEST(each_gate_opens_at_its_version_and_names_both_below_it) {
    static const struct {
        e2b_status (*use)(scene *test);
        const char *before, *since;
    } gates[] = {
        {watch_recursively, "0.1.3", "0.1.4"}, {read_metrics, "0.1.4", "0.1.5"},
        {give_input, "0.4.10", "0.5.2"},       {write_metadata, "0.5.14", "0.6.2"},
        {watch_entries, "0.6.2", "0.6.3"},     {watch_network_mounts, "0.6.3", "0.6.4"},
    };
    for (size_t i = 0; i < COUNT(gates); i++) {
        scene test = open_on_envd(gates[i].before);
        FAILS(&test, gates[i].use(&test), E2B_ERROR_UNSUPPORTED, gates[i].since);
        CHECK_HAS(test.error.message, gates[i].before);
        CHECK(mock_count_requests("*") == 0);
        scene_close(&test);
        test = open_on_envd(gates[i].since);
        SUCCEEDS(&test, gates[i].use(&test));
        scene_close(&test);
    }
}

TEST(an_old_envd_is_told_the_user_and_sent_multipart) {
    scene test = open_on_envd("0.2.0");
    SUCCEEDS(&test, e2b_file_write(test.sandbox, AWKWARD "\n", "x", 1, NULL, &test.error));
    CHECK(mock_saw_header("files.upload", "content-type", "multipart/form-data"));
    CHECK_PRINTS(&test, "printf %s *", AWKWARD "\n");
    CHECK(mock_saw_header("process.start", "authorization", "Basic dXNlcjo="));
    scene_close(&test);
}

TEST(a_sandbox_too_old_to_use_is_killed) {
    scene test = scene_open();
    mock_configure(JSON({"envdVersion" : "0.0.9"}));
    FAILS(&test, e2b_sandbox_create(test.client, NULL, NULL, &test.error), E2B_ERROR_UNSUPPORTED,
          "0.0.9");
    CHECK(mock_count_requests("sandboxes.kill") == 1);
    scene_close(&test);
}

TEST(a_partial_host_does_the_basics_and_names_what_it_lacks) {
    scene test = scene_open_with(JSON({"profile" : "partial"}), NULL);
    SUCCEEDS(&test, give_input(&test));
    e2b_job_report *report;
    e2b_job_options job = {.input = {"fed", 3}, .read.wait_ms = E2B_NO_TIMEOUT};
    SUCCEEDS(&test, e2b_job_start(test.sandbox, "cat", &job, &report, &test.error));
    CHECK_TEXT(report->out.data, "fed");
    e2b_free(report);
    FAILS(&test, write_metadata(&test), E2B_ERROR_UNSUPPORTED, "file metadata is unsupported");
    FAILS(&test, e2b_sandbox_fork(test.sandbox, NULL, NULL, &test.error), E2B_ERROR_UNSUPPORTED,
          "forks are unsupported");
    FAILS(&test, e2b_sandbox_snapshot(test.sandbox, NULL, NULL, &test.error), E2B_ERROR_UNSUPPORTED,
          "snapshots are unsupported");
    scene_close(&test);
}

TEST(a_missing_route_is_not_taken_for_a_missing_sandbox_or_file) {
    scene test =
        scene_open_with(JSON({
                            "missingOperations" : [
                                "sandboxes.pause", "sandboxes.setTimeout", "sandboxes.get?*",
                                "sandboxes.updateNetwork", "filesystem.*", "process.*"
                            ]
                        }),
                        NULL);
    e2b_status statuses[] = {
        e2b_sandbox_pause(test.sandbox, NULL, NULL),
        e2b_sandbox_set_timeout(test.sandbox, 60, NULL),
        e2b_sandbox_get_logs(test.sandbox, NULL, NULL, NULL),
        e2b_sandbox_get_metrics(test.sandbox, NULL, NULL, NULL),
        e2b_sandbox_update_network(test.sandbox, NULL, NULL),
        e2b_file_exists(test.sandbox, "file", NULL, NULL, NULL),
        e2b_command_kill(test.sandbox, 1, NULL),
        watch_recursively(&test),
    };
    for (size_t i = 0; i < COUNT(statuses); i++) {
        CHECK_STATUS(statuses[i], E2B_ERROR_UNSUPPORTED);
    }
    scene_close(&test);
}

TEST(a_paused_sandbox_is_not_taken_for_a_missing_route) {
    scene test = scene_open();
    SUCCEEDS(&test, e2b_sandbox_pause(test.sandbox, NULL, &test.error));
    mock_fault(JSON({"operation" : "sandboxes.fork", "action" : "reply", "status" : 404}));
    CHECK_STATUS(e2b_sandbox_fork(test.sandbox, NULL, NULL, NULL), E2B_ERROR_NOT_FOUND);
    scene_close(&test);
}
