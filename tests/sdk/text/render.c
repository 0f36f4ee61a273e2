/* What a person would have seen of a terminal's output. */
#include "scene.h"

#define CSI "\x1b["
#define TEN "0123456789"
#define ROW TEN TEN TEN TEN TEN TEN TEN TEN TEN TEN TEN TEN

static void check_shows(const char *lead, const char *output, const char *expected) {
    char *text;
    e2b_error error;
    REQUIRE(e2b_terminal_render((e2b_bytes){lead, strlen(lead)},
                                (e2b_bytes){output, strlen(output)}, &text, &error) == E2B_OK);
    CHECK_TEXT(text, expected);
    e2b_free(text);
}

TEST(escape_codes_go_and_what_is_redrawn_keeps_its_last_state) {
    static const char *const cases[][2] = {
        {"", ""},
        {"a\r\n\r\nb \r\n(Pdb) ", "a\n\nb \n(Pdb) "},
        {CSI "1;38;5;196mred" CSI "m" CSI "?2004h\x1b(B\x1b=\a", "red"},
        {"\x1b]0;title\a\x1b]8;;http://x\x1b\\link\x1b]8;;\x1b\\", "link"},
        {"\x1b]never ended\nnext", "\nnext"},
        {"10%\r50%\r100%\r\n", "100%\n"},
        {"working...\r          \rok\r\n", "ok\n"},
        {"long line\r" CSI "Kshort", "short"},
        {"abcdef" CSI "3D" CSI "1K", "    ef"},
        {"a 1\r\nb 1\r\n" CSI "2A" CSI "2Ka 2\r\n" CSI "2Kb 2\r\n", "a 2\nb 2\n"},
        {"a\r\nb\r\nc" CSI "2F" CSI "Jd", "d"},
        {"|\b/\b-\b \bdone", "done"},
        {"ac\b" CSI "@b" CSI "G" CSI "P", "bc"},
        {"a\r\nc" CSI "G" CSI "Lb\r\n" CSI "H" CSI "M", "b\nc"},
        {"\x1b"
         "7old\x1b"
         "8new",
         "new"},
        {"old" CSI "H" CSI "2Jnew" CSI "3;3H-" CSI "2b", "new\n\n  ---"},
        {"$ top\r\n" CSI "?1049h" CSI "Hload" CSI "?1049l$ ", "$ top\n$ "},
        {"all:\r\n\tcc\ta.c", "all:\n\tcc\ta.c"},
        {"日本\b\b語 e\xcc\x81\b!", "日語 !"},
        {"日\bx e\xcc\x81", " x e\xcc\x81"},
        {"caf\xe9 \xed\xa0\x80", "caf\xef\xbf\xbd \xef\xbf\xbd"},
        {ROW ROW "x\r\n" ROW "\r\n", ROW ROW "x\n" ROW "\n"},
        {ROW " \rx", ROW "x"},
        {"~ " CSI "118b" CSI "2H~ " CSI "118b", "~\n~"},
        {"a" CSI "99999999999999999999Ab" CSI "3", "ab"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        check_shows("", cases[i][0], cases[i][1]);
    }
}

TEST(the_lead_completes_what_was_split_and_is_shown_only_if_it_changes) {
    check_shows("one\r\n>>> ", "1\r\n", "1\n");
    check_shows("a" CSI "3", "1mb", "b");
    check_shows("a\xe6\x97", "\xa5", "日");
    check_shows("a\r", "\nb", "\nb");
    check_shows("one\r\nat 10%", "\rat 20%", "at 20%");
    check_shows("a 1\r\nb 1\r\n", CSI "2Aa 2\r\n\r\n", "a 2\nb 1\n");
    check_shows(ROW, "x", "x");
}

TEST(a_refusal_gives_no_text) {
    char *text = (char[]){""};
    CHECK_STATUS(e2b_terminal_render((e2b_bytes){0}, (e2b_bytes){NULL, 1}, &text, NULL),
                 E2B_ERROR_MISUSE);
    CHECK(text == NULL);
    CHECK_STATUS(e2b_terminal_render((e2b_bytes){0}, (e2b_bytes){0}, NULL, NULL), E2B_ERROR_MISUSE);
}

TEST(rows_that_scroll_off_are_kept) {
    static char output[3 * 2000 + 1], expected[2 * 2000 + 1];
    for (size_t i = 0; i < 2000; i++) {
        snprintf(output + 3 * i, 4, "%c\r\n", (char)('a' + i % 26));
        snprintf(expected + 2 * i, 3, "%c\n", (char)('a' + i % 26));
    }
    check_shows(output, output, expected);
}
