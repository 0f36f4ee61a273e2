/* Replacing and editing a file. */
#include "scene.h"

#define TEXT(text) \
    { text, sizeof(text) - 1 }
#define NO_LITTER "find . /var/tmp -name '.e2b-upload-*'"

enum {
    LARGE_SIZE = 200 * 1000
};

DEFINE_DONE(on_changed, e2b_file_change)

TEST(edits_are_made_one_on_the_other_or_not_at_all) {
    scene test = scene_open();
    e2b_file_change *change;
    SUCCEEDS(&test,
             e2b_file_replace(test.sandbox, "d/" AWKWARD, "a\0b b", 5, NULL, &change, &test.error));
    CHECK_HAS(change->path, "/home/user/d/" AWKWARD);
    e2b_free(change);

    e2b_edit edits[] = {{TEXT("a\0"), TEXT("b "), false}, {TEXT("b"), TEXT("cc"), false}};
    FAILS(&test, e2b_file_edit(test.sandbox, "d/" AWKWARD, edits, 2, NULL, NULL, &test.error),
          E2B_ERROR_INVALID_ARGUMENT, "edits[1]: old is in the file 3 times");
    CHECK_HAS(test.error.code, E2B_EDIT_MANY_MATCHES);
    CHECK(!test.error.may_have_taken_effect);
    edits[1].all = true;
    SUCCEEDS(&test,
             e2b_file_edit(test.sandbox, "d/" AWKWARD, edits, 2, NULL, &change, &test.error));
    CHECK(change->replaced == 4 && change->size == 8);
    e2b_free(change);
    CHECK_PRINTS(&test, "cat d/*", "cc cc cc");
    scene_close_at_rest(&test);
}

TEST(what_cannot_be_a_change_is_refused) {
    scene test = scene_open();
    e2b_edit edit = {TEXT("a"), TEXT("b"), false};
    FAILS(&test, e2b_file_edit(test.sandbox, "absent", &edit, 1, NULL, NULL, &test.error),
          E2B_ERROR_NOT_FOUND, "absent");
    FAILS(&test, e2b_file_edit(test.sandbox, "f", &(e2b_edit){0}, 1, NULL, NULL, &test.error),
          E2B_ERROR_INVALID_ARGUMENT, "text to find");
    FAILS(&test, e2b_file_replace(test.sandbox, "", "a", 1, NULL, NULL, &test.error),
          E2B_ERROR_INVALID_ARGUMENT, "path");
    FAILS(&test, e2b_file_replace(test.sandbox, "f", NULL, 1, NULL, NULL, &test.error),
          E2B_ERROR_INVALID_ARGUMENT, "no data");
    FAILS(&test, e2b_file_replace(test.sandbox, "~", NULL, 0, NULL, NULL, &test.error),
          E2B_ERROR_INVALID_ARGUMENT, "Is a directory");
    scene_close_at_rest(&test);
}

TEST(changes_started_together_take_effect_in_their_order) {
    scene test = scene_open();
    ending ends[7] = {0};
    mock_fault("{\"operation\":\"process.start\",\"action\":\"delay\",\"ms\":200}");
    SUCCEEDS(&test, e2b_file_replace_async(test.sandbox, "f", "0", 1, NULL, on_changed, &ends[0],
                                           NULL, &test.error));
    for (int i = 1; i < 7; i++) {
        char digits[] = {(char)('0' + i - 1), (char)('0' + i)};
        e2b_edit edit = {{&digits[0], 1}, {&digits[1], 1}, false};
        SUCCEEDS(&test, e2b_file_edit_async(test.sandbox, i % 2 ? "~/f" : "f", &edit, 1, NULL,
                                            on_changed, &ends[i], NULL, &test.error));
    }
    drive_until_idle(test.client);
    CHECK_PRINTS(&test, "cat f", "6");
    scene_close_at_rest(&test);
}

TEST(a_cancelled_change_does_not_land_after_the_next) {
    scene test = scene_open();
    ending end = {0};
    e2b_call *call;
    mock_fault("{\"operation\":\"process.start\",\"action\":\"delay\",\"ms\":300}");
    SUCCEEDS(&test, e2b_file_replace_async(test.sandbox, "f", "1", 1, NULL, on_changed, &end, &call,
                                           &test.error));
    drive_until_logged(test.client, "process.start", 1);
    e2b_call_cancel(call);
    SUCCEEDS(&test, e2b_file_replace(test.sandbox, "f", "2", 1, NULL, NULL, &test.error));
    CHECK(end.error.kind == E2B_ERROR_CANCELLED && end.error.may_have_taken_effect);
    drive_until_idle(test.client);
    CHECK_PRINTS(&test, "cat f", "2");
    scene_close_at_rest(&test);
}

/* Each way of making it gives a file of `size` x's. */
static void start_change(scene *own, bool is_edit, size_t size, ending *end, e2b_call **call) {
    char *content = malloc(size);
    REQUIRE(content);
    memset(content, 'x', size);
    e2b_edit edit = {TEXT("old"), {content, size}, false};
    SUCCEEDS(own, is_edit ? e2b_file_edit_async(own->sandbox, "f", &edit, 1, NULL, on_changed, end,
                                                call, &own->error)
                          : e2b_file_replace_async(own->sandbox, "f", content, size, NULL,
                                                   on_changed, end, call, &own->error));
    free(content);
}

/* After no turn of the loop, then after one, and so on, by a cancel and by a free. */
static void give_up_at_each_turn(bool is_edit, size_t size) {
    scene test = scene_open();
    bool is_through = false;
    for (int turns = 0; !is_through; turns++) {
        SUCCEEDS(&test, e2b_file_write(test.sandbox, "f", "old", 3, NULL, &test.error));
        scene own = {0};
        SUCCEEDS(&own, e2b_client_new(NULL, &own.client, &own.error));
        SUCCEEDS(&own, e2b_sandbox_copy_handle(test.sandbox, own.client, &own.sandbox, &own.error));
        ending end = {0};
        e2b_call *call;
        start_change(&own, is_edit, size, &end, &call);
        for (int turn = 0; turn < turns && end.count == 0; turn++) {
            e2b_client_process(own.client, -1, NULL);
        }
        is_through = end.count > 0;
        if (turns % 2 == 0 && !is_through) {
            e2b_call_cancel(call);
            drive_until(own.client, &end.count, 1);
        }
        e2b_free(own.sandbox);
        e2b_client_free(own.client);
        CHECK(end.count == 1 &&
              (end.error.kind == E2B_OK || end.error.kind == E2B_ERROR_CANCELLED));
        char line[200];
        snprintf(line, sizeof line, "n=$(wc -c <f); ((n == %zu || n == %zu)) && " NO_LITTER,
                 end.error.kind == E2B_OK ? size : 3,
                 end.error.kind == E2B_OK || end.error.may_have_taken_effect ? size : 3);
        CHECK_PRINTS(&test, line, "");
    }
    scene_close_at_rest(&test);
}

TEST(a_replacement_given_up_at_any_turn_is_whole_or_nothing) {
    give_up_at_each_turn(false, LARGE_SIZE);
}

TEST(an_edit_given_up_at_any_turn_is_whole_or_nothing) {
    give_up_at_each_turn(true, 1);
}

TEST(only_an_edit_of_many_takes_no_notice_of_line_ends) {
    scene test = scene_open();
    CHECK_PRINTS(&test, "printf 'a\\r\\nb\\r\\n' | tee f >g", "");
    e2b_path_edit edits[] = {{"f", {TEXT("a\nb"), TEXT("c\nd"), false}},
                             {"g", {TEXT("a b"), TEXT(""), false}},
                             {"./f", {TEXT("d\n"), {NULL, 0}, false}}};
    FAILS(&test, e2b_file_edit(test.sandbox, "f", &edits[0].edit, 1, NULL, NULL, &test.error),
          E2B_ERROR_INVALID_ARGUMENT, "differs only in whitespace");

    e2b_edit_report *report;
    FAILS(&test, e2b_file_edit_many(test.sandbox, edits, 3, NULL, &report, &test.error),
          E2B_ERROR_INVALID_ARGUMENT, "edits[1]: old is not in g");
    CHECK(!report && !test.error.may_have_taken_effect);
    e2b_file_edit_many_options options = {.explain_mismatch = true};
    FAILS(&test, e2b_file_edit_many(test.sandbox, edits, 3, &options, &report, &test.error),
          E2B_ERROR_INVALID_ARGUMENT, "at line 1");
    REQUIRE(report);
    CHECK_TEXT(report->text, "1\ta\n2\tb\n");
    e2b_free(report);

    edits[1].edit.old_text.size = 1;
    SUCCEEDS(&test, e2b_file_edit_many(test.sandbox, edits, 3, &options, &report, &test.error));
    REQUIRE(report->file_count == 2);
    CHECK(report->replaced == 3 && report->files[0].replaced == 2 && report->files[0].size == 3);
    CHECK_HAS(report->files[1].path, "/home/user/g");
    e2b_free(report);
    CHECK_PRINTS(&test, "cat f g", "c\r\n\r\nb\r\n");
    scene_close_at_rest(&test);
}
