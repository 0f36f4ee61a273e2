#include "scene.h"

#include <stdio.h>
#include <string.h>

#define PATH "/new/it's $a & é+.bin"

static bool has(e2b_client *client, const char *volume, const char *path) {
    bool answer;
    CHECK_STATUS(e2b_volume_file_exists(client, volume, path, NULL, &answer, NULL), E2B_OK);
    return answer;
}

TEST(a_volume_is_found_by_its_id_or_its_name) {
    scene test = scene_open();
    e2b_api_volume_and_token *made;
    e2b_api_volume_and_token *found;
    e2b_api_volume_list *all;
    REQUIRE(e2b_volume_create(test.client, "first", &made, NULL) == E2B_OK);
    CHECK_STATUS(e2b_volume_create(test.client, "first", NULL, NULL), E2B_ERROR_INVALID_ARGUMENT);
    REQUIRE(e2b_volume_get_info(test.client, "first", &found, NULL) == E2B_OK);
    REQUIRE(e2b_volume_list(test.client, &all, NULL) == E2B_OK && all->count > 0);
    CHECK_TEXT(found->volume_id, made->volume_id);
    CHECK_TEXT(all->items[all->count - 1].name, "first");
    CHECK_STATUS(e2b_volume_delete(test.client, made->volume_id, NULL), E2B_OK);
    CHECK_STATUS(e2b_volume_delete(test.client, "first", NULL), E2B_ERROR_NOT_FOUND);
    CHECK_STATUS(e2b_volume_file_exists(test.client, "first", "/", NULL, NULL, NULL),
                 E2B_ERROR_NOT_FOUND);
    CHECK(mock_count_requests("volumes.list") > 1);
    e2b_free(all);
    e2b_free(found);
    e2b_free(made);
    scene_close_at_rest(&test);
}

TEST(a_file_is_written_from_a_copy_and_read_into_memory_or_a_sink) {
    scene test = scene_open();
    REQUIRE(e2b_volume_create(test.client, "content", NULL, NULL) == E2B_OK);
    char path[] = PATH;
    char data[] = "a\0b";
    ending end = {0};
    REQUIRE(e2b_volume_file_write_async(test.client, "content", path,
                                        &(e2b_source){.bytes = {data, 3}}, NULL, note_done, &end,
                                        NULL, NULL) == E2B_OK);
    path[1] = data[0] = 'x';
    drive_until(test.client, &end.count, 1);
    CHECK_TEXT(end.error.message, "");

    e2b_bytes *content;
    REQUIRE(e2b_volume_file_read(test.client, "content", PATH, NULL, &content, NULL) == E2B_OK);
    CHECK(content->size == 3 && memcmp(content->data, "a\0b", 3) == 0);
    e2b_free(content);
    FILE *file = tmpfile();
    REQUIRE(file);
    e2b_volume_file_options options = {.sink.fd = E2B_SOME(fileno(file))};
    CHECK_STATUS(e2b_volume_file_read(test.client, "content", PATH, &options, NULL, NULL), E2B_OK);
    CHECK(fseek(file, 0, SEEK_SET) == 0 && fread(data, 1, sizeof data, file) == 3 && *data == 'a');
    fclose(file);
    scene_close_at_rest(&test);
}

TEST(entries_are_made_listed_changed_and_removed) {
    scene test = scene_open();
    e2b_client *client = test.client;
    REQUIRE(e2b_volume_create(client, "tree", NULL, NULL) == E2B_OK);
    e2b_volume_file_options options = {.depth = 3, .mode = E2B_SOME(0750)};
    CHECK_STATUS(e2b_volume_file_make_dir(client, "tree", "/a/b", &options, NULL), E2B_OK);
    CHECK_STATUS(e2b_volume_file_write(client, "tree", "/a/b/c", NULL, &options, NULL), E2B_OK);
    CHECK_STATUS(e2b_volume_file_update(client, "tree", "/a/b/c",
                                        &(e2b_volume_file_options){.uid = E2B_SOME(0)}, NULL),
                 E2B_OK);
    e2b_volume_entry_stat *info;
    REQUIRE(e2b_volume_file_get_info(client, "tree", "/a/b/c", NULL, &info, NULL) == E2B_OK);
    CHECK(info->mode == 0750 && info->uid == 0 && info->gid == 1000 && info->size == 0);
    e2b_free(info);
    e2b_volume_entry_stat_list *entries;
    REQUIRE(e2b_volume_file_list(client, "tree", "/", &options, &entries, NULL) == E2B_OK);
    CHECK(entries->count == 3 && entries->items[1].mode == 0750);
    e2b_free(entries);
    CHECK(has(client, "tree", "/a/b"));
    CHECK_STATUS(e2b_volume_file_remove(client, "tree", "/a", NULL, NULL), E2B_OK);
    CHECK(!has(client, "tree", "/a/b"));
    CHECK_STATUS(e2b_volume_file_read(client, "tree", "/a", NULL, NULL, NULL), E2B_ERROR_NOT_FOUND);
    scene_close_at_rest(&test);
}

TEST(without_force_nothing_is_replaced_and_no_parent_is_made) {
    scene test = scene_open();
    e2b_client *client = test.client;
    e2b_volume_file_options careful = {.force = E2B_SOME(false)};
    REQUIRE(e2b_volume_create(client, "careful", NULL, NULL) == E2B_OK);
    CHECK_STATUS(e2b_volume_file_write(client, "careful", "/a", NULL, &careful, NULL), E2B_OK);
    CHECK_STATUS(e2b_volume_file_write(client, "careful", "/a", NULL, &careful, NULL),
                 E2B_ERROR_CONFLICT);
    CHECK_STATUS(e2b_volume_file_write(client, "careful", "/a", NULL, NULL, NULL), E2B_OK);
    CHECK_STATUS(e2b_volume_file_make_dir(client, "careful", "/a", &careful, NULL),
                 E2B_ERROR_CONFLICT);
    CHECK_STATUS(e2b_volume_file_make_dir(client, "careful", "/b/c", &careful, NULL),
                 E2B_ERROR_NOT_FOUND);
    scene_close_at_rest(&test);
}

static e2b_volume_handle *connect_to_new(scene *test, const char *name) {
    e2b_volume_handle *volume;
    SUCCEEDS(test, e2b_volume_create(test->client, name, NULL, &test->error));
    SUCCEEDS(test, e2b_volume_connect(test->client, name, &volume, &test->error));
    CHECK_TEXT(e2b_volume_handle_name(volume), name);
    mock_forget_requests();
    return volume;
}

static void check_holds(scene *test, e2b_volume_handle *volume, const char *path,
                        const char *text) {
    e2b_bytes *content;
    SUCCEEDS(test, e2b_volume_handle_read(volume, path, NULL, &content, &test->error));
    CHECK_TEXT(content->data, text);
    e2b_free(content);
}

TEST(each_call_on_a_handle_is_one_request) {
    scene test = scene_open();
    e2b_volume_handle *volume = connect_to_new(&test, "held");
    e2b_volume_entry_stat *info;
    e2b_volume_entry_stat_list *entries;
    bool exists;
    SUCCEEDS(&test, e2b_volume_handle_make_dir(volume, "/a", NULL, &test.error));
    SUCCEEDS(&test, e2b_volume_handle_write(volume, "/a/b", &(e2b_source){.bytes = {"one", 3}},
                                            NULL, &test.error));
    check_holds(&test, volume, "/a/b", "one");
    SUCCEEDS(&test, e2b_volume_handle_update(volume, "/a/b",
                                             &(e2b_volume_file_options){.mode = E2B_SOME(0600)},
                                             &test.error));
    SUCCEEDS(&test, e2b_volume_handle_get_info(volume, "/a/b", NULL, &info, &test.error));
    SUCCEEDS(&test, e2b_volume_handle_list(volume, "/a", NULL, &entries, &test.error));
    SUCCEEDS(&test, e2b_volume_handle_remove(volume, "/a", NULL, &test.error));
    SUCCEEDS(&test, e2b_volume_handle_exists(volume, "/a", NULL, &exists, &test.error));
    CHECK(info->mode == 0600 && entries->count == 1 && !exists);
    CHECK(mock_count_requests("*") == 8);
    SUCCEEDS(&test, e2b_volume_delete(test.client, e2b_volume_handle_id(volume), &test.error));
    e2b_free(info), e2b_free(entries), e2b_free(volume);
    FAILS(&test, e2b_volume_connect(test.client, "held", &volume, &test.error), E2B_ERROR_NOT_FOUND,
          "held");
    scene_close_at_rest(&test);
}

static e2b_flow give_once(void *given, char *buffer, size_t capacity, size_t *size) {
    CHECK(capacity > 0 && !*(bool *)given);
    *(bool *)given = true;
    *buffer = 's';
    *size = 1;
    return E2B_STOP;
}

TEST(a_handle_renews_its_token_and_may_be_freed_meanwhile) {
    scene test = scene_open();
    e2b_volume_handle *volume = connect_to_new(&test, "renewed");
    mock_send("POST", "clock", JSON({"advance" : 7200}));
    SUCCEEDS(&test, e2b_volume_handle_write(volume, "/a", &(e2b_source){.bytes = {"one", 3}}, NULL,
                                            &test.error));
    check_holds(&test, volume, "/a", "one");
    CHECK(mock_count_requests("volumes.get") == 1);

    mock_send("POST", "clock", JSON({"advance" : 7200}));
    SUCCEEDS(&test, e2b_volume_handle_write(
                        volume, "/a", &(e2b_source){.read = give_once, .context = &(bool){false}},
                        NULL, &test.error));
    check_holds(&test, volume, "/a", "s");

    mock_send("POST", "clock", JSON({"advance" : 7200}));
    ending ends[2] = {{0}};
    SUCCEEDS(&test, e2b_volume_handle_remove_async(volume, "/a", NULL, note_done, &ends[0], NULL,
                                                   &test.error));
    SUCCEEDS(&test, e2b_volume_handle_make_dir_async(volume, "/b", NULL, note_done, &ends[1], NULL,
                                                     &test.error));
    e2b_free(volume);
    drive_until_idle(test.client);
    CHECK(ends[0].count == 1 && ends[1].count == 1);
    CHECK(!has(test.client, "renewed", "/a") && has(test.client, "renewed", "/b"));
    scene_close(&test);
}
