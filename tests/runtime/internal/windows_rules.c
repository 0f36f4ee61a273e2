#include "base/windows_rules.h"

#include "harness.h"

static const char *unless_fit(const char *name) {
    return e2b__windows_name_is_fit(name, strlen(name)) ? NULL : name;
}

TEST(devices_streams_paths_and_second_spellings_are_unfit) {
    static const char *const names[] = {
        "",       ".",      "..",       "CON",    "con",   "nul.txt",      "Aux.tar.gz", "PRN .txt",
        "COM1",   "lpt9.c", "COM²",     "conin$", "a.",    "a ",           ".git.",      "a\\b",
        "..\\up", "C:",     "a:stream", "a?",     "a*",    "<a",           "a>",         "\"a",
        "a|b",    "a\tb",   "GIT~1",    "git~2",  "a\xFF", "\xED\xA0\x80", "a/b"};
    for (size_t i = 0; i < COUNT(names); i++) {
        CHECK_TEXT(unless_fit(names[i]), names[i]);
    }
}

TEST(names_that_only_look_like_those_are_fit) {
    static const char *const names[] = {"a",    ".git", "console", "con-1", "a.con", "COM", "COM10",
                                        "null", "COMé", " a",      "a..b",  "a~1",   "git", "é 雪"};
    for (size_t i = 0; i < COUNT(names); i++) {
        CHECK_TEXT(unless_fit(names[i]), NULL);
    }
    CHECK(e2b__windows_name_is_fit("a/CON", 1));
    CHECK(!e2b__windows_name_is_fit("CON/a", 3));
}

TEST(a_root_is_a_drive_or_a_share_with_either_slash) {
    static const struct {
        const char *path, *root;
        bool is_absolute;
    } cases[] = {{"", "", false},
                 {"a\\b", "", false},
                 {"ab:c", "", false},
                 {"\\a", "\\", false},
                 {"c:a", "c:", false},
                 {"C:\\a", "C:\\", true},
                 {"C:/", "C:/", true},
                 {"//server/share", "//server/share", true},
                 {"\\\\server\\share\\a", "\\\\server\\share\\", true},
                 {"\\\\?\\C:\\a", "\\\\?\\C:\\", true}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        CHECK(e2b__windows_root_size(cases[i].path) == strlen(cases[i].root));
        CHECK(e2b__windows_is_absolute(cases[i].path) == cases[i].is_absolute);
    }
}

TEST(only_backslashes_before_a_quote_are_doubled) {
    static const char *const words[] = {"", "a b", "a\\b", "C:\\", "a\"b", "a\\\"b"};
    e2b__buffer line = {0};
    for (size_t i = 0; i < COUNT(words); i++) {
        e2b__windows_add_word(&line, words[i]);
    }
    CHECK_TEXT(line.data, "\"\" \"a b\" \"a\\b\" \"C:\\\\\" \"a\\\"b\" \"a\\\\\\\"b\"");
    e2b__buffer_release(&line);
}
