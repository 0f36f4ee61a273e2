#include "scene.h"

/* How long it has left, counted from its latest start. */
static int64_t lifetime_of(scene *test, const e2b_sandbox *sandbox) {
    e2b_api_sandbox_detail *info;
    SUCCEEDS(test, e2b_sandbox_get_info(sandbox, &info, &test->error));
    int64_t seconds = info->end_at.seconds - info->started_at.seconds;
    e2b_free(info);
    return seconds;
}

static bool is_near(int64_t seconds, int64_t expected) {
    return seconds >= expected - 1 && seconds < expected + 100;
}

static bool is_running(scene *test) {
    bool running;
    SUCCEEDS(test, e2b_sandbox_is_running(test->sandbox, &running, &test->error));
    return running;
}

static size_t count_listed(scene *test, const e2b_sandboxes_list_request *filter) {
    mock_let_lists_catch_up();
    e2b_api_listed_sandbox_list *found;
    SUCCEEDS(test, e2b_sandbox_list(test->client, filter, &found, &test->error));
    size_t count = found->count;
    for (size_t i = 0; i < count; i++) {
        CHECK_TEXT(e2b_string_map_get(found->items[i].metadata, filter->metadata.items[0].key),
                   filter->metadata.items[0].value);
    }
    e2b_free(found);
    return count;
}

TEST(the_default_is_the_base_template_for_five_minutes) {
    scene test = scene_open();
    e2b_api_sandbox_detail *info;
    SUCCEEDS(&test, e2b_sandbox_get_info(test.sandbox, &info, &test.error));
    CHECK_TEXT(info->sandbox_id, e2b_sandbox_id(test.sandbox));
    CHECK_TEXT(info->alias, "base");
    CHECK_TEXT(e2b_sandbox_envd_version(test.sandbox), info->envd_version);
    CHECK_TEXT(e2b_sandbox_get_access(test.sandbox)->access_token, info->envd_access_token);
    CHECK(e2b_sandbox_client(test.sandbox) == test.client);
    CHECK(is_near(lifetime_of(&test, test.sandbox), 300));
    e2b_free(info);
    scene_close(&test);
}

TEST(options_reach_the_sandbox) {
    e2b_sandbox_options options = {.timeout = E2B_SOME(900),
                                   .env_vars = E2B_STRING_MAP({"GREETING", AWKWARD})};
    scene test = scene_open_with(NULL, &options);
    CHECK(is_near(lifetime_of(&test, test.sandbox), 900));
    CHECK_PRINTS(&test, "printf %s \"$GREETING\"", AWKWARD);
    SUCCEEDS(&test, e2b_sandbox_set_timeout(test.sandbox, 120, &test.error));
    CHECK(is_near(lifetime_of(&test, test.sandbox), 120));
    scene_close(&test);
}

TEST(a_list_is_filtered_and_has_every_page) {
    e2b_sandbox_options options = {.metadata = E2B_STRING_MAP({"a b", "x=y&z" AWKWARD})};
    scene test = scene_open_with(NULL, &options);
    for (int i = 0; i < 4; i++) {
        SUCCEEDS(&test, e2b_sandbox_create(test.client, &options, NULL, &test.error));
    }
    SUCCEEDS(&test, e2b_sandbox_create(test.client, NULL, NULL, &test.error));
    SUCCEEDS(&test, e2b_sandbox_pause(test.sandbox, NULL, &test.error));
    e2b_sandboxes_list_request filter = {.metadata = options.metadata, .limit = E2B_SOME(2)};
    CHECK(count_listed(&test, &filter) == 5);
    CHECK(mock_count_requests("sandboxes.list") == 3);
    filter.state =
        (e2b_api_sandbox_state_list)E2B_LIST(e2b_api_sandbox_state, E2B_API_SANDBOX_STATE_PAUSED);
    CHECK(count_listed(&test, &filter) == 1);
    filter.template_ = E2B_CODE_TEMPLATE;
    CHECK(count_listed(&test, &filter) == 0);
    scene_close(&test);
}

TEST(a_pause_keeps_files_and_refuses_work) {
    scene test = scene_open();
    CHECK_PRINTS(&test, "echo kept >file", "");
    SUCCEEDS(&test, e2b_sandbox_pause(test.sandbox, NULL, &test.error));
    CHECK(!is_running(&test));
    FAILS(&test, e2b_sandbox_pause(test.sandbox, NULL, &test.error), E2B_ERROR_CONFLICT, "");
    FAILS(&test, e2b_sandbox_set_timeout(test.sandbox, 60, &test.error), E2B_ERROR_NOT_FOUND, "");
    FAILS(&test, e2b_command_run(test.sandbox, "true", NULL, NULL, &test.error),
          E2B_ERROR_SANDBOX_NOT_RUNNING, "");
    SUCCEEDS(&test, e2b_sandbox_resume(test.sandbox, NULL, &test.error));
    CHECK(is_running(&test));
    CHECK_PRINTS(&test, "cat file", "kept\n");
    scene_close(&test);
}

TEST(a_killed_sandbox_is_not_found) {
    scene test = scene_open();
    const char *id = e2b_sandbox_id(test.sandbox);
    SUCCEEDS(&test, e2b_sandbox_kill(test.sandbox, &test.error));
    CHECK(!is_running(&test));
    e2b_sandbox *again = test.sandbox;
    FAILS(&test, e2b_sandbox_connect(test.client, id, NULL, &again, &test.error),
          E2B_ERROR_NOT_FOUND, "");
    CHECK(again == NULL);
    CHECK_STATUS(e2b_sandbox_find(test.client, id, NULL, NULL), E2B_ERROR_NOT_FOUND);
    CHECK_STATUS(e2b_sandbox_kill(test.sandbox, NULL), E2B_ERROR_NOT_FOUND);
    CHECK_STATUS(e2b_sandbox_pause(test.sandbox, NULL, NULL), E2B_ERROR_NOT_FOUND);
    CHECK_STATUS(e2b_sandbox_fork(test.sandbox, NULL, NULL, NULL), E2B_ERROR_NOT_FOUND);
    CHECK_STATUS(e2b_file_exists(test.sandbox, "a", NULL, NULL, NULL),
                 E2B_ERROR_SANDBOX_NOT_RUNNING);
    scene_close(&test);
}

TEST(looking_does_not_wake_and_connecting_restores_the_lifetime) {
    e2b_sandbox_options options = {
        .timeout = E2B_SOME(1800),
        .auto_pause = E2B_SOME(true),
        .auto_resume = &(e2b_api_sandbox_auto_resume_config_params){.enabled = E2B_SOME(true)}};
    scene test = scene_open_with(NULL, &options);
    const char *id = e2b_sandbox_id(test.sandbox);
    SUCCEEDS(&test, e2b_sandbox_pause(test.sandbox, NULL, &test.error));

    scene later = {0};
    SUCCEEDS(&later, e2b_client_new(NULL, &later.client, &later.error));
    SUCCEEDS(&later, e2b_sandbox_find(later.client, id, &later.sandbox, &later.error));
    SUCCEEDS(&later, e2b_sandbox_get_info(later.sandbox, NULL, &later.error));
    CHECK(!is_running(&later) && !is_running(&test));
    e2b_sandbox_connect_options connect = {.timeout = options.timeout};
    SUCCEEDS(&later, e2b_sandbox_connect(later.client, id, &connect, NULL, &later.error));
    CHECK(is_near(lifetime_of(&later, later.sandbox), 1800));
    CHECK_PRINTS(&later, "echo awake", "awake\n");
    scene_leave(&later);
    scene_close(&test);
}

TEST(a_lost_reply_leaves_one_sandbox_and_says_so) {
    scene test = scene_open_with(JSON({"honoursIdempotency" : false}), NULL);
    mock_fault(JSON({"operation" : "sandboxes.create", "action" : "reset", "afterEffect" : true}));
    e2b_sandbox_options options = {.metadata = E2B_STRING_MAP({"reply", "lost"})};
    FAILS(&test, e2b_sandbox_create(test.client, &options, NULL, &test.error), E2B_ERROR_NETWORK,
          "may have taken effect");
    CHECK(test.error.may_have_taken_effect);
    CHECK(count_listed(&test, &(e2b_sandboxes_list_request){.metadata = options.metadata}) == 1);
    scene_close(&test);
}

static void check_is_a_copy(scene *test, const e2b_sandbox *copy) {
    e2b_file_content *content;
    SUCCEEDS(test, e2b_file_read(copy, "gate", NULL, &content, &test->error));
    CHECK(strcmp(e2b_sandbox_id(copy), e2b_sandbox_id(test->sandbox)) != 0);
    CHECK(is_near(lifetime_of(test, copy), 300));
    e2b_free(content);
    SUCCEEDS(test, e2b_sandbox_kill(copy, &test->error));
}

TEST(forks_have_the_files_and_may_fail_one_by_one) {
    scene test = scene_open();
    open_gate(&test);
    e2b_fork_list *forks;
    e2b_api_sandbox_fork_request_params two = {.count = E2B_SOME(2)};
    SUCCEEDS(&test, e2b_sandbox_fork(test.sandbox, &two, &forks, &test.error));
    REQUIRE(forks->count == 2);
    check_is_a_copy(&test, forks->items[0].sandbox);
    check_is_a_copy(&test, forks->items[1].sandbox);
    e2b_free(forks);

    mock_fault(JSON({
        "operation" : "sandboxes.fork",
        "action" : "reply",
        "status" : 201,
        "body" : [ {"error" : {"code" : 429, "message" : "no room"}} ]
    }));
    SUCCEEDS(&test, e2b_sandbox_fork(test.sandbox, NULL, &forks, &test.error));
    REQUIRE(forks->count == 1);
    CHECK(forks->items[0].sandbox == NULL);
    CHECK_TEXT(forks->items[0].failure, "no room");
    e2b_free(forks);
    scene_close(&test);
}

TEST(a_snapshot_works_as_a_template) {
    scene test = scene_open();
    open_gate(&test);
    e2b_api_snapshot_info *snapshot;
    SUCCEEDS(&test, e2b_sandbox_snapshot(test.sandbox, NULL, &snapshot, &test.error));
    e2b_sandbox *copy;
    e2b_sandbox_options options = {.template_id = snapshot->snapshot_id};
    SUCCEEDS(&test, e2b_sandbox_create(test.client, &options, &copy, &test.error));
    check_is_a_copy(&test, copy);
    e2b_free(copy);
    e2b_free(snapshot);
    scene_close(&test);
}

TEST(network_rules_are_replaced) {
    scene test = scene_open();
    e2b_api_sandbox_network_update_config_params rules[] = {{.allow_out = E2B_STRINGS("192.0.2.1")},
                                                            {.deny_out = E2B_STRINGS("0.0.0.0/0")}};
    SUCCEEDS(&test, e2b_sandbox_update_network(test.sandbox, &rules[0], &test.error));
    SUCCEEDS(&test, e2b_sandbox_update_network(test.sandbox, &rules[1], &test.error));
    e2b_api_sandbox_detail *info;
    SUCCEEDS(&test, e2b_sandbox_get_info(test.sandbox, &info, &test.error));
    REQUIRE(info->network.allow_out.count == 0 && info->network.deny_out.count == 1);
    CHECK_TEXT(info->network.deny_out.items[0], "0.0.0.0/0");
    e2b_free(info);
    scene_close(&test);
}

TEST(logs_and_metrics_are_read) {
    scene test = scene_open();
    CHECK_PRINTS(&test, "true", "");
    e2b_api_sandbox_log_entry_list *logs;
    e2b_sandboxes_get_logs_request filter = {.sandbox_id = "ignored", .limit = E2B_SOME(2)};
    SUCCEEDS(&test, e2b_sandbox_get_logs(test.sandbox, &filter, &logs, &test.error));
    CHECK(logs->count == 2 && *logs->items[1].message);
    e2b_free(logs);
    e2b_api_sandbox_metric_list *metrics;
    SUCCEEDS(&test, e2b_sandbox_get_metrics(test.sandbox, NULL, &metrics, &test.error));
    CHECK(metrics->count > 0 && metrics->items[0].cpu_count == 2);
    e2b_free(metrics);
    scene_close(&test);
}

TEST(a_missing_client_sandbox_or_id_is_an_error) {
    scene test = scene_open();
    CHECK_STATUS(e2b_sandbox_create(NULL, NULL, NULL, NULL), E2B_ERROR_MISUSE);
    CHECK_STATUS(e2b_sandbox_kill(NULL, NULL), E2B_ERROR_MISUSE);
    CHECK_STATUS(e2b_file_write(NULL, "a", "", 0, NULL, NULL), E2B_ERROR_MISUSE);
    CHECK_STATUS(e2b_job_list(NULL, NULL, NULL, NULL), E2B_ERROR_MISUSE);
    CHECK_STATUS(e2b_sandbox_find(test.client, NULL, NULL, NULL), E2B_ERROR_INVALID_ARGUMENT);
    CHECK_STATUS(e2b_sandbox_connect(test.client, "", NULL, NULL, NULL),
                 E2B_ERROR_INVALID_ARGUMENT);
    CHECK(mock_count_requests("*") == 0);
    scene_close(&test);
}
