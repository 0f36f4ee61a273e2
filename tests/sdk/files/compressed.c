/* Uploads with `compress_upload`. */
#include "scene.h"

#include <unistd.h>

enum {
    LARGE = 3 * 1024 * 1024
};

static const e2b_file_write_options COMPRESSED = {.call.compress_upload = true};

static bool was_compressed(void) {
    return mock_saw_header("files.upload", "content-encoding", "gzip");
}

static void note_progress(void *context, int64_t done, int64_t total) {
    *(bool *)context = done == LARGE && total == LARGE;
}

TEST(bytes_that_shrink_or_not_arrive_exactly_and_are_sent_again_whole) {
    scene test = scene_open();
    char *data = calloc(1, LARGE);
    REQUIRE(data);
    uint32_t noise = 1;
    for (size_t i = 0; i < LARGE / 4; i++) {
        noise = noise * 1664525 + 1013904223;
        data[i] = (char)(noise >> 24);
    }
    bool is_through = false;
    e2b_file_write_options options = {.call = {.compress_upload = true,
                                               .on_progress = note_progress,
                                               .progress_context = &is_through}};
    mock_fault(JSON({"operation" : "files.upload", "action" : "reply", "status" : 429}));
    SUCCEEDS(&test, e2b_file_write(test.sandbox, "large", data, LARGE, &options, &test.error));
    CHECK(was_compressed() && is_through && mock_count_requests("files.upload") == 2);
    e2b_file_content *content;
    SUCCEEDS(&test, e2b_file_read(test.sandbox, "large", NULL, &content, &test.error));
    CHECK(content->size == LARGE && memcmp(content->data, data, LARGE) == 0);
    e2b_free(content);
    free(data);

    SUCCEEDS(&test, e2b_file_write(test.sandbox, "empty", NULL, 0, &COMPRESSED, &test.error));
    e2b_part parts[] = {{"a", {.bytes = {"one", 3}}}, {"b", {.bytes = {"two", 3}}}};
    SUCCEEDS(&test, e2b_file_write_parts(test.sandbox, parts, 2, &COMPRESSED, NULL, &test.error));
    CHECK(was_compressed());
    CHECK_PRINTS(&test, "cat a empty b", "onetwo");
    scene_close_at_rest(&test);
}

DEFINE_DONE(on_written, e2b_envd_entry_info_list)

TEST(a_silent_pipe_is_waited_for) {
    scene test = scene_open();
    int ends[2];
    ending end = {0};
    REQUIRE(pipe(ends) == 0 && write(ends[1], "one", 3) == 3);
    e2b_part part = {"piped", {.fd = E2B_SOME(ends[0])}};
    SUCCEEDS(&test, e2b_file_write_parts_async(test.sandbox, &part, 1, &COMPRESSED, on_written,
                                               &end, NULL, &test.error));
    drive_until_sent(test.client, "files.upload", 1);
    drive_a_while(test.client);
    CHECK(end.count == 0 && write(ends[1], "two", 3) == 3 && close(ends[1]) == 0);
    drive_until(test.client, &end.count, 1);
    CHECK_PRINTS(&test, "cat piped", "onetwo");
    close(ends[0]);
    scene_close_at_rest(&test);
}

TEST(an_old_envd_and_a_volume_get_plain_bytes) {
    scene test = scene_open();
    e2b_sandbox *old;
    SUCCEEDS(&test, e2b_sandbox_from_access(test.client, e2b_sandbox_get_access(test.sandbox),
                                            "0.5.6", &old, &test.error));
    SUCCEEDS(&test, e2b_file_write(old, "a", "one", 3, &COMPRESSED, &test.error));
    SUCCEEDS(&test, e2b_volume_create(test.client, "plain", NULL, &test.error));
    SUCCEEDS(&test, e2b_volume_file_write(
                        test.client, "plain", "/a", &(e2b_source){.bytes = {"one", 3}},
                        &(e2b_volume_file_options){.call = COMPRESSED.call}, &test.error));
    CHECK(!was_compressed() && mock_count_requests("volumeContent.writeFile") == 1);
    CHECK(!mock_saw_header("volumeContent.writeFile", "content-encoding", ""));
    e2b_free(old);
    scene_close_at_rest(&test);
}
