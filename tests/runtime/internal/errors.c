/* Filling in errors, and keeping secrets out of them. */
#include "base/fail.h"
#include "base/secrets.h"
#include "written.h"

#include <string.h>

TEST(a_message_begins_with_its_path_and_may_quote_itself) {
    e2b__path list = {.name = "mounts"};
    e2b__path item = {.parent = &list, .index = 1};
    e2b_error error = {.http_status = 500, .message = "wrong"};
    e2b__error_set(&error, E2B_ERROR_LIMIT, &(e2b__path){.parent = &item, .name = "path"}, "is %s",
                   error.message);
    e2b__error_prefix(&error, "create");
    CHECK_TEXT(error.field, "mounts[1].path");
    CHECK_TEXT(error.message, "create: mounts[1].path is wrong");
    CHECK(error.kind == E2B_ERROR_LIMIT && error.http_status == 0);
    CHECK(e2b__succeed(&error) == E2B_OK && error.kind == E2B_OK && !*error.message);
    CHECK_STATUS(E2B__FAIL_MEMORY(NULL), E2B_ERROR_NO_MEMORY);
}

TEST(outside_text_is_made_printable_and_cut_between_characters) {
    char text[9];
    e2b__copy_printable(text, sizeof text, "a\n\x1B\xC2\x9B\xFFz");
    CHECK_TEXT(text, "a    z");
    e2b__copy_printable(text, sizeof text, "éééé");
    CHECK_TEXT(text, "éééé");
    e2b__copy_printable(text, sizeof text, "ééééé");
    CHECK_TEXT(text, "éé...");
}

TEST(a_remark_survives_a_full_message) {
    e2b_error error;
    e2b__error_set(&error, E2B_ERROR_SERVER, NULL, "%2000s", "");
    e2b__error_append(&error, "; look first");
    CHECK_TEXT(error.message + strspn(error.message, " "), "...; look first");
}

TEST(every_status_has_a_name) {
    for (int status = E2B_OK; status <= E2B_ERROR_MISUSE; status++) {
        const char *name = e2b_status_name((e2b_status)status);
        CHECK(name && strcmp(name, "unknown") != 0);
    }
}

TEST(secrets_are_redacted_in_each_form) {
    static const char *const secrets[] = {
        "hidden", "hidden-longer", "1", "two\nlines\\é", "0123456789abcdefghij", "", NULL};
    static const char *const cases[][2] = {
        {"xhiddenx hidden-longer", "x[redacted]x [redacted]"},
        {"401: 1 is bad", "401: [redacted] is bad"},
        {"two\nlines\\é", "[redacted]"},
        {"\"two\\nlines\\\\\\u00e9\"", "\"[redacted]\""},
        {"0123456789abcdef...", "[redacted]..."},
        {"0123456789, two\\", "0123456789, two\\"},
    };
    e2b__secrets known = {0};
    for (size_t i = 0; i < COUNT(secrets); i++) {
        e2b__secrets_add(&known, secrets[i]);
    }
    for (size_t i = 0; i < COUNT(cases); i++) {
        e2b__buffer out = {0};
        e2b__secrets_redact(&known, cases[i][0], 100, &out);
        CHECK_WRITTEN(&out, cases[i][1]);
    }
    e2b__secrets_release(&known);
}
