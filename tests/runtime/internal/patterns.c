/* The dialect of `until`. */
#include "harness.h"

#include "text/pattern.h"

#include <e2b/error.h>

/* The text is given a byte at a time. */
static bool matches(const char *text, const char *subject) {
    e2b__arena arena = {0};
    e2b__pattern pattern;
    e2b_error error;
    REQUIRE(e2b__pattern_compile(&pattern, text, &arena, &error) == E2B_OK);
    e2b__pattern_search search = {.pattern = &pattern};
    for (; *subject; subject++) {
        e2b__pattern_feed(&search, (e2b_bytes){subject, 1});
    }
    bool is_found = e2b__pattern_would_match(&search, (e2b_bytes){"", 0});
    e2b__arena_release(&arena);
    return is_found;
}

TEST(each_pattern_matches_one_text_and_not_the_other) {
    static const char *const cases[][3] = {
        {"\\(Pdb\\) $", "x\n(Pdb) ", "(Pdb) n"},
        {"^READY$", "a\r\nREADY\r\nb", "NOT READY\n"},
        {"\\bport \\d{2,4}\\b", "on port 8080.", "on port 80808"},
        {"\\S+@\\w+\\s\\D\\W", "a@é x!", "a@b 1!"},
        {"(?i)listen(ing|s)?\\B", "LISTENER", "Listen!"},
        {"(?i:a)b", "Ab", "AB"},
        {"(?:passed|failed|error)!", "1 failed!", "1 fail!"},
        {"(?P<n>ab)+?c", "ababc", "aac"},
        {"a.*b", "a-b", "a\nb"},
        {"(?s)a.b", "a\nb", "ab"},
        {"done\\n", "done\n", "done"},
        {"^$", "a\n\n", "a\n"},
        {"^.{2}$", "日本", "日本語"},
        {"[^\\s\\]a-c-][]x][[:digit:]é-ë]", "d]ê", "-]1"},
        {"\\x41\\u2713\\[y/N\\]", "A✓[y/N]", "A✓y"},
        {"^a{,2}b{2,}c{0}{x}", "bbb{x}", "aaabb{x}"},
        {"(a*)*b|(|c)d", "d", "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        bool is_right = matches(cases[i][0], cases[i][1]) && !matches(cases[i][0], cases[i][2]);
        CHECK_TEXT(is_right ? "" : cases[i][0], "");
    }
}

TEST(a_bad_pattern_is_told_what_is_wrong) {
    static const char *const cases[][2] = {
        {"(Pdb", "( is not closed"},
        {"a)", "closes nothing"},
        {"[y/n", "[ is not closed"},
        {"*.c", "nothing to repeat"},
        {"a\\", "lone"},
        {"(a)\\1", "backreferences"},
        {"(?<!a)b>", "lookarounds"},
        {"\\p{L}", "escape is not supported"},
        {"[z-a]", "range"},
        {"a{3,2}", "least is above"},
        {"\\xg", "hex digits"},
        {"(a{99}){99999999999}", "too large"},
        {"\xff", "UTF-8"},
        {"[àáâãäåæçèéêëìíîïð]", "only 16"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        e2b__arena arena = {0};
        e2b__pattern pattern;
        e2b_error error = {0};
        CHECK(e2b__pattern_compile(&pattern, cases[i][0], &arena, &error) ==
              E2B_ERROR_INVALID_ARGUMENT);
        CHECK_TEXT(strstr(error.message, cases[i][1]) ? cases[i][1] : error.message, cases[i][1]);
        e2b__arena_release(&arena);
    }
}

static bool matches_as_one_line(const char *expression, const char *text) {
    e2b__arena arena = {0};
    e2b__pattern pattern;
    REQUIRE(e2b__pattern_compile(&pattern, expression, &arena, NULL) == E2B_OK);
    e2b__pattern_search search = {.pattern = &pattern, .is_one_line = true};
    bool is_found = e2b__pattern_would_match(&search, (e2b_bytes){text, strlen(text)});
    e2b__arena_release(&arena);
    return is_found;
}

TEST(a_text_that_is_one_line_has_only_two_ends) {
    CHECK(matches_as_one_line("^[a-z]*$", ""));
    CHECK(matches_as_one_line("^[a-z]*$", "abc"));
    CHECK(!matches_as_one_line("^[a-z]*$", "abc\n/"));
    CHECK(!matches_as_one_line("^[a-z]*$", "/\rabc"));
}
