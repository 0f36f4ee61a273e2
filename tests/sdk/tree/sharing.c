/* A tree's local work shares the loop with the client's other calls. */
#include "scene.h"

#include <sys/stat.h>

enum {
    FILES = 1000,
    RULES = 20000
};

DEFINE_DONE(on_copied, e2b_tree_totals)
DEFINE_DONE(on_built, e2b_template_build_info)
DEFINE_KEEP(keep_totals, e2b_tree_totals)

/* Fills "slow", and gives rules that no filter turns away: listing it would take many seconds. */
static e2b_string_list make_slow_tree(void) {
    static const char *rules[RULES];
    for (size_t i = 0; i < RULES; i++) {
        rules[i] = "**/*?*[x]";
    }
    for (int i = 0; i < FILES; i++) {
        make_local_file("slow", i, 0);
    }
    return (e2b_string_list)E2B_ARRAY(rules);
}

static void check_others_go_first(scene *test, e2b_call *call, ending *end) {
    for (int i = 0; i < 3; i++) {
        drive_a_while(test->client);
    }
    CHECK(end->count == 0 && mock_count_requests("*") == 3);
    e2b_call_cancel(call);
    drive_until(test->client, &end->count, 1);
    CHECK(end->error.kind == E2B_ERROR_CANCELLED && !end->error.may_have_taken_effect);
    scene_close_at_rest(test);
}

TEST(other_calls_complete_while_an_upload_lists_its_tree) {
    scene test = scene_open();
    e2b_tree_options options = {.ignore = make_slow_tree()};
    ending end = {0};
    e2b_call *call;
    SUCCEEDS(&test, e2b_tree_upload_async(test.sandbox, "slow", "slow", &options, on_copied, &end,
                                          &call, &test.error));
    check_others_go_first(&test, call, &end);
}

TEST(other_calls_complete_while_a_build_lists_its_directory) {
    scene test = scene_open();
    e2b_template definition = {.steps = E2B_LIST(e2b_template_step, {.copy = ".", .to = "x"})};
    e2b_template_options options = {.directory = "slow", .ignore = make_slow_tree()};
    ending end = {0};
    e2b_call *call;
    SUCCEEDS(&test, e2b_template_build_async(test.client, "slow", &definition, &options, on_built,
                                             &end, &call, &test.error));
    check_others_go_first(&test, call, &end);
}

static void count_progress(void *context, int64_t done, int64_t total) {
    CHECK(done <= total);
    ((transcript *)context)->pieces++;
}

TEST(nothing_is_listed_or_told_before_the_function_returns) {
    scene test = scene_open();
    REQUIRE(mkdir("late", S_IRWXU) == 0);
    transcript seen = {0};
    char *names = strdup("2");
    REQUIRE(names);
    e2b_tree_options options = {.ignore = E2B_STRINGS(names),
                                .ignore_file = names,
                                .on_progress = count_progress,
                                .context = &seen};
    SUCCEEDS(&test, e2b_tree_upload_async(test.sandbox, "late", "late", &options, keep_totals,
                                          &seen, NULL, &test.error));
    CHECK(seen.pieces == 0 && seen.end.count == 0);
    free(names);
    make_local_file("late", 1, 0);
    make_local_file("late", 2, 0);
    drive_until(test.client, &seen.end.count, 1);
    CHECK(seen.pieces > 0);
    CHECK_PRINTS(&test, "ls late", "1\n");
    e2b_free(seen.result);
    scene_close_at_rest(&test);
}
