#include "scene.h"

DEFINE_KEEP(keep_found, e2b_lookup_result)
DEFINE_KEEP(keep_id, char)

static const e2b_lookup_options AWAKE = {.wake = true};

static e2b_lookup_result *create(scene *test, const char *label, const e2b_lookup_options *lookup,
                                 const e2b_sandbox_options *options) {
    e2b_lookup_result *made;
    SUCCEEDS(test, e2b_sandbox_create_labelled(test->client, label, lookup, options, &made,
                                               &test->error));
    return made;
}

static e2b_lookup_result *look_up(scene *test, const char *name,
                                  const e2b_lookup_options *options) {
    e2b_lookup_result *found;
    SUCCEEDS(test, e2b_sandbox_lookup(test->client, name, options, &found, &test->error));
    return found;
}

static void check_finds(scene *test, const char *name, const e2b_lookup_options *options,
                        const e2b_sandbox *expected) {
    e2b_lookup_result *found = look_up(test, name, options);
    CHECK_TEXT(e2b_sandbox_id(found->sandbox), e2b_sandbox_id(expected));
    CHECK_TEXT(e2b_sandbox_get_access(found->sandbox)->access_token,
               e2b_sandbox_get_access(expected)->access_token);
    CHECK(!found->created);
    e2b_free(found);
}

static void finish(scene *test, e2b_lookup_result *made) {
    SUCCEEDS(test, e2b_sandbox_kill(made->sandbox, &test->error));
    e2b_free(made);
}

TEST(a_label_is_stored_in_format_1_and_made_only_once) {
    scene test = scene_open();
    e2b_sandbox_options options = {.timeout = E2B_SOME(900),
                                   .metadata = E2B_STRING_MAP({"a", "b"})};
    e2b_lookup_result *made = create(&test, "once", NULL, &options);
    CHECK(made->created && !made->is_private && made->seconds_left == 900);
    cJSON *sent = mock_latest_body("sandboxes.create");
    cJSON *marks = cJSON_GetObjectItemCaseSensitive(sent, "metadata");
    CHECK(cJSON_HasObjectItem(marks, "e2b-c.origin"));
    cJSON_DeleteItemFromObjectCaseSensitive(marks, "e2b-c.origin");
    CHECK_JSON(marks, "{\"a\": \"b\", \"e2b-c.format\": \"1\", \"e2b-c.owner\": \"local\","
                      " \"e2b-c.label\": \"once\", \"e2b-c.lifetime\": \"900\"}");
    CHECK_JSON(cJSON_GetObjectItemCaseSensitive(sent, "autoPause"), "true");
    cJSON_Delete(sent);
    e2b_lookup_result *again = create(&test, "once", NULL, NULL);
    CHECK(!again->created);
    CHECK_TEXT(e2b_sandbox_id(again->sandbox), e2b_sandbox_id(made->sandbox));
    CHECK_TEXT(e2b_label_get(again->info->metadata, E2B_LOCAL_OWNER), "once");
    CHECK_TEXT(e2b_label_get(again->info->metadata, "another"), NULL);
    e2b_free(again);
    check_finds(&test, "once", NULL, made->sandbox);
    check_finds(&test, e2b_sandbox_id(made->sandbox), NULL, made->sandbox);
    finish(&test, made);
    FAILS(&test, e2b_sandbox_lookup(test.client, "once", NULL, NULL, &test.error),
          E2B_ERROR_NOT_FOUND, "no sandbox has the label or id once");
    scene_close(&test);
}

TEST(a_lookup_wakes_only_if_asked_and_for_the_first_lifetime) {
    scene test = scene_open();
    e2b_lookup_result *made =
        create(&test, "sleeper", NULL, &(e2b_sandbox_options){.timeout = E2B_SOME(2000)});
    SUCCEEDS(&test, e2b_sandbox_pause(made->sandbox, NULL, &test.error));
    e2b_lookup_result *found =
        look_up(&test, "sleeper", &(e2b_lookup_options){.traffic_token = true});
    CHECK(found->info->state == E2B_API_SANDBOX_STATE_PAUSED && found->seconds_left == 0);
    CHECK(mock_count_requests("sandboxes.connect*") == 0);
    e2b_free(found);
    found = look_up(&test, "sleeper", &AWAKE);
    CHECK(found->seconds_left == 2000);
    SUCCEEDS(&test, e2b_command_run(found->sandbox, "true", NULL, NULL, &test.error));
    e2b_free(found);
    found = look_up(&test, "sleeper", &AWAKE);
    CHECK(found->seconds_left > 1800 && mock_count_requests("sandboxes.connect*") == 1);
    e2b_free(found);
    finish(&test, made);
    scene_close(&test);
}

TEST(the_traffic_token_is_fetched_on_request_and_moves_no_deadline) {
    scene test = scene_open();
    e2b_sandbox_options options = {.timeout = E2B_SOME(200),
                                   .network = &(e2b_api_sandbox_network_config_params){
                                       .allow_public_traffic = E2B_SOME(false)}};
    e2b_lookup_result *made = create(&test, "private", NULL, &options);
    e2b_lookup_result *plain = look_up(&test, "private", NULL);
    e2b_lookup_result *whole =
        look_up(&test, "private", &(e2b_lookup_options){.traffic_token = true});
    e2b_lookup_result *later = look_up(&test, "private", NULL);
    CHECK(made->is_private && plain->is_private);
    CHECK_TEXT(e2b_sandbox_get_access(plain->sandbox)->traffic_token, "");
    CHECK_TEXT(e2b_sandbox_get_access(whole->sandbox)->traffic_token,
               e2b_sandbox_get_access(made->sandbox)->traffic_token);
    CHECK(later->info->end_at.seconds == plain->info->end_at.seconds);
    e2b_free(plain);
    e2b_free(whole);
    e2b_free(later);
    finish(&test, made);
    scene_close(&test);
}

TEST(min_seconds_only_lengthens_a_life_and_notes_the_plans_limit) {
    scene test = scene_open();
    mock_configure(JSON({"maxLifetimeSeconds" : 3600}));
    e2b_lookup_result *made = create(&test, "timed", &(e2b_lookup_options){.cwd = "/app"}, NULL);
    CHECK_TEXT(made->cwd, "/app");
    const struct {
        int32_t asked, least;
        bool is_cut;
    } steps[] = {{1000, 900, false}, {10, 900, false}, {7200, 3500, true}};
    for (size_t i = 0; i < COUNT(steps); i++) {
        e2b_lookup_result *found =
            look_up(&test, "timed", &(e2b_lookup_options){.min_seconds = steps[i].asked});
        CHECK(found->seconds_left > steps[i].least && (found->note != NULL) == steps[i].is_cut);
        CHECK_TEXT(found->cwd, "/app");
        e2b_free(found);
    }
    FAILS(&test,
          e2b_sandbox_create_labelled(test.client, "other", &(e2b_lookup_options){.cwd = "app"},
                                      NULL, NULL, &test.error),
          E2B_ERROR_INVALID_ARGUMENT, "cwd must begin with /");
    finish(&test, made);
    scene_close(&test);
}

TEST(a_cancelled_creation_leaves_its_label_free) {
    scene test = scene_open();
    transcript made = {0};
    e2b_call *call;
    mock_fault(JSON({"operation" : "sandboxes.list", "action" : "stall"}));
    SUCCEEDS(&test, e2b_sandbox_create_labelled_async(test.client, "given-up", NULL, NULL,
                                                      keep_found, &made, &call, &test.error));
    drive_until_sent(test.client, "sandboxes.list", 1);
    e2b_call_cancel(call);
    drive_until(test.client, &made.end.count, 1);
    CHECK(!made.result);
    e2b_lookup_result *again = create(&test, "given-up", NULL, NULL);
    CHECK(again->created);
    finish(&test, again);
    scene_close(&test);
}

TEST(each_owner_has_labels_of_its_own) {
    scene test = scene_open();
    e2b_lookup_options theirs = {.owner = "link:ci"}, anyones = {.any_owner = true};
    e2b_lookup_result *first = create(&test, "shared", &theirs, NULL);
    FAILS(&test, e2b_sandbox_lookup(test.client, "shared", NULL, NULL, &test.error),
          E2B_ERROR_NOT_FOUND, "shared");
    check_finds(&test, "shared", &anyones, first->sandbox);
    e2b_lookup_result *second = create(&test, "shared", NULL, NULL);
    check_finds(&test, "shared", &theirs, first->sandbox);
    check_finds(&test, "shared", NULL, second->sandbox);
    FAILS(&test, e2b_sandbox_lookup(test.client, "shared", &anyones, NULL, &test.error),
          E2B_ERROR_INVALID_ARGUMENT, "owner link:ci");
    CHECK_HAS(test.error.message, e2b_sandbox_id(second->sandbox));
    finish(&test, first);
    finish(&test, second);
    scene_close(&test);
}

TEST(an_id_resolves_to_itself_with_no_request) {
    scene test = scene_open();
    const char *own = e2b_sandbox_id(test.sandbox);
    char *id;
    SUCCEEDS(&test, e2b_sandbox_resolve(test.client, own, NULL, &id, &test.error));
    CHECK_TEXT(id, own);
    e2b_free(id);
    SUCCEEDS(&test,
             e2b_sandbox_resolve(test.client, "odd-id",
                                 &(e2b_lookup_options){.by = E2B_LOOKUP_BY_ID}, &id, &test.error));
    CHECK_TEXT(id, "odd-id");
    e2b_free(id);
    FAILS(&test,
          e2b_sandbox_resolve(test.client, own, &(e2b_lookup_options){.by = E2B_LOOKUP_BY_LABEL},
                              &id, &test.error),
          E2B_ERROR_NOT_FOUND, own);
    CHECK(mock_count_requests("sandboxes.list") == 0);
    scene_close(&test);
}

TEST(bad_names_and_our_keys_are_refused_before_anything_is_sent) {
    scene test = scene_open();
    const char *const labels[] = {
        "",
        "-a",
        "a b",
        "a:b",
        "abcdefghij0123456789",
        "Sixty-five-characters-are-one-more-than-any-label-is-allowed-here"};
    for (size_t i = 0; i < COUNT(labels); i++) {
        FAILS(&test,
              e2b_sandbox_create_labelled(test.client, labels[i], NULL, NULL, NULL, &test.error),
              E2B_ERROR_INVALID_ARGUMENT, "label");
    }
    e2b_sandbox_options forged = {.metadata = E2B_STRING_MAP({"E2B-C.owner", "x"})};
    FAILS(&test, e2b_sandbox_create_labelled(test.client, "a", NULL, &forged, NULL, &test.error),
          E2B_ERROR_INVALID_ARGUMENT, "e2b-c.");
    FAILS(&test, e2b_sandbox_lookup(test.client, NULL, NULL, NULL, &test.error),
          E2B_ERROR_INVALID_ARGUMENT, "missing");
    CHECK(mock_count_requests("sandboxes.list") == 0);
    scene_close(&test);
}

TEST(the_asynchronous_forms_copy_their_inputs) {
    scene test = scene_open();
    char label[] = "later", owner[] = "mine", value[] = "kept";
    e2b_lookup_options lookup = {.owner = owner};
    e2b_sandbox_options options = {.metadata = E2B_STRING_MAP({"a", value})};
    transcript made = {0}, found = {0}, resolved = {0};
    SUCCEEDS(&test, e2b_sandbox_create_labelled_async(test.client, label, &lookup, &options,
                                                      keep_found, &made, NULL, &test.error));
    *label = *owner = *value = 'X';
    drive_until(test.client, &made.end.count, 1);
    lookup.owner = "mine";
    SUCCEEDS(&test, e2b_sandbox_lookup_async(test.client, "later", &lookup, keep_found, &found,
                                             NULL, &test.error));
    SUCCEEDS(&test, e2b_sandbox_resolve_async(test.client, "later", &lookup, keep_id, &resolved,
                                              NULL, &test.error));
    drive_until(test.client, &found.end.count, 1);
    drive_until(test.client, &resolved.end.count, 1);
    REQUIRE(made.result && found.result);
    const e2b_api_sandbox_detail *info = ((e2b_lookup_result *)found.result)->info;
    CHECK_TEXT(e2b_string_map_get(info->metadata, "a"), "kept");
    CHECK_TEXT(resolved.result, info->sandbox_id);
    e2b_free(found.result);
    e2b_free(resolved.result);
    finish(&test, made.result);
    scene_close(&test);
}

TEST(a_deadline_too_far_to_count_is_not_taken_for_a_near_one) {
    scene test = scene_open();
    e2b_lookup_result *found;
    mock_fault(JSON({
        "operation" : "sandboxes.get",
        "action" : "reply",
        "status" : 200,
        "body" : {"sandboxID" : "far", "state" : "running", "endAt" : "2999-01-01T00:00:00Z"}
    }));
    SUCCEEDS(&test,
             e2b_sandbox_lookup(test.client, "far", &(e2b_lookup_options){.by = E2B_LOOKUP_BY_ID},
                                &found, &test.error));
    CHECK(found->seconds_left == INT32_MAX);
    e2b_free(found);
    scene_close(&test);
}
