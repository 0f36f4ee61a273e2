#include "scene.h"

#include <stdio.h>

enum {
    MORE_THAN_A_PAGE = 101
};

TEST(a_secret_has_versions_and_keeps_its_labels) {
    scene test = scene_open();
    e2b_client *client = test.client;
    e2b_secret_options options = {.metadata = E2B_STRING_MAP({"for", "tests"})};
    CHECK_STATUS(e2b_secret_create(client, "Key", "one", &options, NULL, NULL), E2B_OK);
    CHECK_STATUS(e2b_secret_create(client, "key", "one", NULL, NULL, NULL), E2B_ERROR_CONFLICT);
    CHECK_STATUS(e2b_secret_update(client, "key", "two", NULL, NULL, NULL), E2B_OK);
    e2b_api_secret *info;
    REQUIRE(e2b_secret_get_info(client, "key", &info, NULL) == E2B_OK);
    CHECK(info->current_version == 2);
    CHECK_TEXT(e2b_string_map_get(info->metadata, "for"), "tests");
    CHECK_STATUS(e2b_secret_delete(client, info->secret_id, NULL), E2B_OK);
    CHECK_STATUS(e2b_secret_delete(client, info->secret_id, NULL), E2B_ERROR_NOT_FOUND);
    CHECK_TEXT(E2B_SECRET("key"), "${e2b.secrets.key}");
    CHECK_TEXT(E2B_IAM_TOKEN("aws"), "${e2b.identity.tokens.aws}");
    e2b_free(info);
    scene_close_at_rest(&test);
}

TEST(the_list_has_every_page) {
    scene test = scene_open();
    for (int i = 0; i < MORE_THAN_A_PAGE; i++) {
        char name[32];
        snprintf(name, sizeof name, "many-%d", i);
        CHECK_STATUS(e2b_secret_create(test.client, name, "value", NULL, NULL, NULL), E2B_OK);
    }
    e2b_api_secret_list *all;
    REQUIRE(e2b_secret_list(test.client, &all, NULL) == E2B_OK && all->count == MORE_THAN_A_PAGE);
    CHECK(all->items[0].name[0] == 'm' && all->items[MORE_THAN_A_PAGE - 1].name[0] == 'm');
    CHECK(mock_count_requests("secrets.list") > 1);
    e2b_free(all);
    scene_close_at_rest(&test);
}

TEST(a_secret_exists_or_not_and_has_a_placeholder) {
    scene test = scene_open();
    bool exists;
    char *text;
    SUCCEEDS(&test, e2b_secret_exists(test.client, "asked", &exists, &test.error));
    CHECK(!exists);
    SUCCEEDS(&test, e2b_secret_create(test.client, "asked", "value", NULL, NULL, &test.error));
    SUCCEEDS(&test, e2b_secret_exists(test.client, "asked", &exists, &test.error));
    CHECK(exists);
    SUCCEEDS(&test, e2b_secret_placeholder("asked", &text, &test.error));
    CHECK_TEXT(text, "${e2b.secrets.asked}");
    e2b_free(text);
    static const char *const bad[] = {NULL, "", "a}${b", "a\n", "a\x7F", "a\xC2\x85", "\xFF"};
    for (size_t i = 0; i < COUNT(bad); i++) {
        FAILS(&test, e2b_secret_placeholder(bad[i], &text, &test.error), E2B_ERROR_INVALID_ARGUMENT,
              "braces");
    }
    scene_close(&test);
}
