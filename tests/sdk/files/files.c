#include "pattern.h"
#include "scene.h"

#include <unistd.h>

static void write_text(scene *test, const char *path, const char *text) {
    SUCCEEDS(test, e2b_file_write(test->sandbox, path, text, strlen(text), NULL, &test->error));
}

static void check_range(scene *test, const char *path, uint64_t offset, uint64_t length,
                        const char *text, int64_t file_size) {
    e2b_file_content *content;
    e2b_file_read_options options = {.offset = offset, .length = length};
    SUCCEEDS(test, e2b_file_read(test->sandbox, path, &options, &content, &test->error));
    CHECK_TEXT(content->data, text);
    CHECK(content->size == strlen(text) && content->file_size == file_size);
    e2b_free(content);
}

static void check_content(scene *test, const char *path, const char *text) {
    check_range(test, path, 0, 0, text, (int64_t)strlen(text));
}

static bool exists(scene *test, const char *path) {
    bool answer;
    SUCCEEDS(test, e2b_file_exists(test->sandbox, path, NULL, &answer, &test->error));
    return answer;
}

TEST(a_path_is_only_data) {
    scene test = scene_open();
    const char *path = AWKWARD "/" AWKWARD;
    write_text(&test, path, "text");
    CHECK_PRINTS(&test, "printf %s */*", path);
    check_content(&test, path, "text");
    SUCCEEDS(&test, e2b_file_rename(test.sandbox, path, "new/two\nlines", NULL, &test.error));
    CHECK(!exists(&test, path) && exists(&test, AWKWARD));
    check_content(&test, "new/two\nlines", "text");
    SUCCEEDS(&test, e2b_file_remove(test.sandbox, AWKWARD, NULL, &test.error));
    CHECK_PRINTS(&test, "ls", "new\n");
    scene_close(&test);
}

TEST(an_empty_path_does_not_stand_for_the_home) {
    scene test = scene_open();
    write_text(&test, "precious", "kept");
    mock_forget_requests();
    const char *paths[] = {NULL, ""};
    for (size_t i = 0; i < COUNT(paths); i++) {
        e2b_status statuses[] = {
            e2b_file_remove(test.sandbox, paths[i], NULL, NULL),
            e2b_file_rename(test.sandbox, paths[i], "a", NULL, NULL),
            e2b_file_rename(test.sandbox, "precious", paths[i], NULL, NULL),
            e2b_file_make_dir(test.sandbox, paths[i], NULL, NULL),
            e2b_file_exists(test.sandbox, paths[i], NULL, NULL, NULL),
            e2b_file_get_info(test.sandbox, paths[i], NULL, NULL, NULL),
            e2b_file_read(test.sandbox, paths[i], NULL, NULL, NULL),
            e2b_file_write(test.sandbox, paths[i], "", 0, NULL, NULL),
        };
        for (size_t each = 0; each < COUNT(statuses); each++) {
            CHECK_STATUS(statuses[each], E2B_ERROR_INVALID_ARGUMENT);
        }
    }
    CHECK_STATUS(e2b_file_write(test.sandbox, "precious", NULL, 4, NULL, NULL),
                 E2B_ERROR_INVALID_ARGUMENT);
    CHECK(mock_count_requests("*") == 0);
    scene_close(&test);
}

TEST(directories_are_made_listed_and_removed) {
    scene test = scene_open();
    for (int turn = 0; turn < 2; turn++) {
        SUCCEEDS(&test, e2b_file_make_dir(test.sandbox, "top/a/deep", NULL, &test.error));
    }
    write_text(&test, "top/b", "12345");
    e2b_filesystem_entry_info_list *entries;
    SUCCEEDS(&test, e2b_file_list(test.sandbox, "top", NULL, &entries, &test.error));
    REQUIRE(entries->count == 2);
    CHECK(entries->items[0].type == E2B_FILESYSTEM_FILE_TYPE_DIRECTORY);
    CHECK_TEXT(entries->items[1].path, "/home/user/top/b");
    e2b_free(entries);
    e2b_file_options deeper = {.depth = 2};
    SUCCEEDS(&test, e2b_file_list(test.sandbox, "top", &deeper, &entries, &test.error));
    CHECK(entries->count == 3);
    e2b_free(entries);

    CHECK_STATUS(e2b_file_list(test.sandbox, "top/b", NULL, NULL, NULL),
                 E2B_ERROR_INVALID_ARGUMENT);
    CHECK_STATUS(e2b_file_make_dir(test.sandbox, "top/b", NULL, NULL), E2B_ERROR_INVALID_ARGUMENT);
    for (int turn = 0; turn < 2; turn++) {
        SUCCEEDS(&test, e2b_file_remove(test.sandbox, "top", NULL, &test.error));
    }
    CHECK_STATUS(e2b_file_list(test.sandbox, "top", NULL, NULL, NULL), E2B_ERROR_NOT_FOUND);
    CHECK_STATUS(e2b_file_read(test.sandbox, "top", NULL, NULL, NULL), E2B_ERROR_NOT_FOUND);
    CHECK_STATUS(e2b_file_rename(test.sandbox, "top", "b", NULL, NULL), E2B_ERROR_NOT_FOUND);
    scene_close(&test);
}

TEST(info_has_the_owner_the_metadata_and_a_link_s_target) {
    scene test = scene_open();
    e2b_file_write_options write = {.user = "root", .metadata = E2B_STRING_MAP({"kind", "a b"})};
    SUCCEEDS(&test, e2b_file_write(test.sandbox, "file", "a\0b", 3, &write, &test.error));
    e2b_filesystem_entry_info *info;
    e2b_file_options root = {.user = "root"};
    SUCCEEDS(&test, e2b_file_get_info(test.sandbox, "file", &root, &info, &test.error));
    CHECK(info->size == 3 && !info->has_symlink_target);
    CHECK_TEXT(info->owner, "root");
    CHECK_TEXT(e2b_string_map_get(info->metadata, "kind"), "a b");
    e2b_free(info);

    CHECK_STATUS(e2b_file_get_info(test.sandbox, "file", NULL, NULL, NULL), E2B_ERROR_NOT_FOUND);
    CHECK_PRINTS(&test, "touch file; ln -s file link", "");
    SUCCEEDS(&test, e2b_file_get_info(test.sandbox, "link", NULL, &info, &test.error));
    CHECK(info->type == E2B_FILESYSTEM_FILE_TYPE_FILE && info->has_symlink_target);
    e2b_free(info);
    scene_close(&test);
}

TEST(any_range_is_read) {
    scene test = scene_open();
    write_text(&test, "digits", "0123456789");
    check_range(&test, "digits", 0, 1, "0", 10);
    check_range(&test, "digits", 3, 4, "3456", 10);
    check_range(&test, "digits", 7, 0, "789", 10);
    check_range(&test, "digits", 7, UINT64_MAX, "789", 10);
    check_range(&test, "digits", 10, 5, "", -1);
    write_text(&test, "empty", "");
    check_range(&test, "empty", 2, 5, "", 0);
    scene_close(&test);
}

TEST(a_host_that_ignores_a_range_does_not_pass_off_the_whole_file_as_it) {
    scene test = scene_open();
    mock_fault(JSON({
        "operation" : "files.download",
        "action" : "reply",
        "status" : 200,
        "body" : "0123456789",
        "times" : 2
    }));
    check_range(&test, "digits", 3, 4, "3456", 10);
    pattern sunk = {0};
    e2b_file_read_options options = {.offset = 3,
                                     .sink = {.write = pattern_write, .context = &sunk}};
    FAILS(&test, e2b_file_read(test.sandbox, "digits", &options, NULL, &test.error),
          E2B_ERROR_UNSUPPORTED, "ranges");
    scene_close(&test);
}

static void note_progress(void *context, int64_t done, int64_t total) {
    int64_t *latest = context;
    CHECK(done > latest[0]);
    latest[0] = done;
    latest[1] = total;
}

TEST(callbacks_give_and_take_a_file_with_progress) {
    enum {
        SIZE = 1000000
    };
    scene test = scene_open();
    pattern source = {.size = SIZE}, sink = {0};
    int64_t up[2] = {0}, down[2] = {0};
    e2b_part file = {"file", {.read = pattern_read, .context = &source, .size = E2B_SOME(SIZE)}};
    e2b_file_write_options write = {.call = {.on_progress = note_progress, .progress_context = up}};
    SUCCEEDS(&test, e2b_file_write_parts(test.sandbox, &file, 1, &write, NULL, &test.error));
    e2b_file_read_options read = {.sink = {.write = pattern_write, .context = &sink},
                                  .call = {.on_progress = note_progress, .progress_context = down}};
    SUCCEEDS(&test, e2b_file_read(test.sandbox, "file", &read, NULL, &test.error));
    CHECK(sink.position == SIZE && !sink.differs);
    CHECK(up[0] == SIZE && up[1] == SIZE && down[0] == SIZE && down[1] == SIZE);

    read = (e2b_file_read_options){.call.max_reply_size = SIZE - 1};
    CHECK_STATUS(e2b_file_read(test.sandbox, "file", &read, NULL, NULL), E2B_ERROR_LIMIT);
    mock_fault(JSON({"operation" : "files.download", "action" : "truncate", "afterBytes" : 9}));
    read = (e2b_file_read_options){.sink = {.write = pattern_write, .context = &sink}};
    CHECK_STATUS(e2b_file_read(test.sandbox, "file", &read, NULL, NULL), E2B_ERROR_INCOMPLETE);
    scene_close(&test);
}

TEST(a_batch_from_memory_and_a_descriptor_is_one_request) {
    scene test = scene_open();
    int ends[2];
    REQUIRE(pipe(ends) == 0 && write(ends[1], "piped", 5) == 5 && close(ends[1]) == 0);
    e2b_part files[] = {{"dir/" AWKWARD, {.bytes = {"first", 5}}},
                        {"second", {.fd = E2B_SOME(ends[0])}},
                        {.filename = "empty"}};
    e2b_envd_entry_info_list *written;
    SUCCEEDS(&test, e2b_file_write_parts(test.sandbox, files, 3, NULL, &written, &test.error));
    CHECK(written->count == 3 && mock_count_requests("*") == 1);
    e2b_free(written);
    close(ends[0]);
    check_content(&test, "dir/" AWKWARD, "first");
    check_content(&test, "empty", "");

    REQUIRE(pipe(ends) == 0);
    e2b_file_read_options options = {.offset = 1, .sink.fd = E2B_SOME(ends[1])};
    SUCCEEDS(&test, e2b_file_read(test.sandbox, "second", &options, NULL, &test.error));
    close(ends[1]);
    char text[8] = "";
    CHECK(read(ends[0], text, sizeof text - 1) == 4);
    CHECK_TEXT(text, "iped");
    close(ends[0]);
    scene_close(&test);
}

TEST(a_full_disk_has_its_own_error) {
    scene test = scene_open();
    mock_fault(JSON({"operation" : "files.upload", "action" : "reply", "status" : 507}));
    CHECK_STATUS(e2b_file_write(test.sandbox, "a", "x", 1, NULL, NULL), E2B_ERROR_NO_SPACE);
    scene_close(&test);
}
