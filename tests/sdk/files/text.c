/* Reading by lines, and searching. */
#include "scene.h"

static bool holds(e2b_bytes bytes, const char *text) {
    return bytes.size == strlen(text) && memcmp(bytes.data, text, bytes.size) == 0;
}

TEST(lines_are_the_files_own_bytes_with_their_places) {
    scene test = scene_open();
    CHECK_PRINTS(&test, "printf '\\357\\273\\277a\\r\\n\\351\\n0123456789ab' >f", "");
    e2b_file_lines *lines;
    e2b_file_lines_options options = {.max_size = 10};
    SUCCEEDS(&test, e2b_file_read_lines(test.sandbox, "f", &options, &lines, &test.error));
    REQUIRE(lines->count == 2);
    CHECK(lines->total_lines == 3 && lines->next_line == 3);
    CHECK(holds(lines->items[0].text, "a") && lines->items[0].offset == 3);
    CHECK(holds(lines->items[1].text, "\351") && lines->items[1].number == 2);
    e2b_free(lines);

    options.start_line = 3;
    SUCCEEDS(&test, e2b_file_read_lines(test.sandbox, "f", &options, &lines, &test.error));
    REQUIRE(lines->count == 1);
    CHECK(holds(lines->items[0].text, "0123456789") && lines->items[0].is_cut);
    CHECK(lines->items[0].offset == 8 && lines->next_line == 0);
    e2b_free(lines);

    FAILS(&test, e2b_file_read_lines(test.sandbox, "absent", NULL, NULL, &test.error),
          E2B_ERROR_NOT_FOUND, "absent");
    FAILS(&test, e2b_file_read_lines(test.sandbox, NULL, NULL, NULL, &test.error),
          E2B_ERROR_INVALID_ARGUMENT, "path");
    scene_close_at_rest(&test);
}

TEST(a_search_gives_places_and_outlives_a_dropped_stream) {
    scene test = scene_open();
    CHECK_PRINTS(&test, "mkdir d; printf 'a\\nb needle\\r\\nneedle' >d/f", "");
    mock_fault(JSON({"operation" : "process.start", "action" : "reset", "afterFrames" : 1}));
    e2b_file_search_result *found;
    e2b_file_search_options options = {.path = "./d/", .pattern = "needle$", .limit = 1};
    SUCCEEDS(&test, e2b_file_search(test.sandbox, &options, &found, &test.error));
    REQUIRE(found->count == 1);
    CHECK_TEXT(found->items[0].path, "d/f");
    CHECK(found->total == 2 && found->items[0].line == 2 && found->items[0].column == 3);
    CHECK(holds(found->items[0].text, "b needle"));
    e2b_free(found);

    options.pattern = "(";
    FAILS(&test, e2b_file_search(test.sandbox, &options, NULL, &test.error),
          E2B_ERROR_INVALID_ARGUMENT, "parenthesis");
    CHECK_TEXT(test.error.field, "pattern");
    scene_close_at_rest(&test);
}

TEST(a_search_that_would_never_end_is_stopped) {
    scene test = scene_open();
    CHECK_PRINTS(&test, "git init -q stuck; cd stuck; mkfifo p; git config include.path ../p", "");
    e2b_file_search_options options = {.path = "stuck", .timeout_ms = 300};
    FAILS(&test, e2b_file_search(test.sandbox, &options, NULL, &test.error), E2B_ERROR_TIMEOUT,
          "stuck: it took longer than 300 ms");
    CHECK(!test.error.may_have_taken_effect);
    scene_close_at_rest(&test);
}
