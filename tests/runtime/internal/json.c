/* Each way in which cJSON alone would alter a document or let a bad one pass. */
#include "codec/json_write.h"
#include "written.h"

#include <e2b/types/api.h>

#include <string.h>

/* Writes the document anew, or else the error's message. */
static e2b_status reprint(const char *text, size_t size, int depth, e2b__buffer *out) {
    cJSON *tree;
    e2b_error error;
    e2b_status status = e2b__json_parse(text, size, depth, &tree, &error);
    if (status == E2B_OK) {
        e2b__json_tree(out, tree);
    } else {
        e2b__buffer_add_text(out, error.message);
    }
    cJSON_Delete(tree);
    return status;
}

static void check_reprint(const char *text, const char *expected) {
    e2b__buffer out = {0};
    reprint(text, strlen(text), E2B__DEFAULT_JSON_DEPTH, &out);
    CHECK_WRITTEN(&out, expected);
}

TEST(numbers_keep_their_text) {
    static const char numbers[] = "[9007199254740993,18446744073709551615,1000000000000000,"
                                  "5000000000000001,0.30000000000000004,1.5,1e999,-0,\"7\"]";
    check_reprint(numbers, numbers);
}

TEST(a_nul_cuts_neither_a_string_nor_a_key) {
    check_reprint("{\"a\\u0000b\":\"c\\u0000d\"}", "{\"a\\u0000b\":\"c\\u0000d\"}");
    check_reprint("\"\\\\u0000\"", "\"\\\\u0000\"");
}

TEST(a_lone_surrogate_is_replaced_and_a_pair_is_joined) {
    check_reprint("\"\\ud800 \\udc00 \\ud83d\\ude00\"", "\"\uFFFD \uFFFD 😀\"");
}

TEST(what_json_forbids_is_refused) {
    static const char *const documents[] = {
        "",         "{} junk",      "{}{}",           "01",      "1.",    "-",
        "+1",       "1e",           "[1 2]",          "[1,]",    "{1:2}", "nul",
        "NaN",      "\"a\nb\"",     "\"\\uZZZZ\"",    "\"\\x\"", "\"\\",  "\"a",
        "\"\xFF\"", "\"\xC0\x80\"", "\xEF\xBB\xBF{}", "\v1",
    };
    for (size_t i = 0; i < COUNT(documents); i++) {
        e2b__buffer out = {0};
        CHECK_STATUS(reprint(documents[i], strlen(documents[i]), 8, &out), E2B_ERROR_MALFORMED);
        e2b__buffer_release(&out);
    }
}

TEST(an_error_names_the_byte_in_the_original_text) {
    check_reprint("[1,22,\"\\u0000\",?]", "invalid JSON at byte 15: an unexpected character");
}

TEST(the_size_bounds_the_text_and_a_nul_does_not) {
    e2b__buffer out = {0};
    reprint("123", 2, 8, &out);
    CHECK_WRITTEN(&out, "12");
    reprint("{}\0junk", 7, 8, &out);
    CHECK_WRITTEN(&out, "invalid JSON at byte 2: an unexpected character");
}

TEST(depth_is_capped_exactly_and_strings_do_not_count) {
    static const char nested[] = "[{\"[[[\":[]},[[]]]";
    e2b__buffer out = {0};
    reprint(nested, strlen(nested), 3, &out);
    CHECK_WRITTEN(&out, nested);
    CHECK_STATUS(reprint(nested, strlen(nested), 2, &out), E2B_ERROR_LIMIT);
    e2b__buffer_release(&out);
}

TEST(written_strings_are_valid_whatever_their_bytes) {
    static const char bytes[] = "\"\\\n\x01\0é\xFF\xE2\x82";
    e2b__buffer out = {0};
    e2b__json_string_sized(&out, bytes, sizeof bytes - 1);
    CHECK_WRITTEN(&out, "\"\\\"\\\\\\n\\u0001\\u0000é\\ufffd\\ufffd\\ufffd\"");
}

TEST(in_a_reply_case_matters_and_the_last_duplicate_wins) {
    static const char text[] = "{\"alias\":\"first\",\"alias\":\"last\",\"ALIAS\":\"other\","
                               "\"metadata\":{\"k\":\"first\",\"k\":\"last\"}}";
    e2b_api_sandbox_detail *sandbox;
    REQUIRE(e2b_api_sandbox_detail_from_json(text, strlen(text), &sandbox, NULL) == E2B_OK);
    CHECK_TEXT(sandbox->alias, "last");
    CHECK_TEXT(e2b_string_map_get(sandbox->metadata, "k"), "last");
    CHECK_TEXT(e2b_string_map_get(sandbox->metadata, "K"), NULL);
    e2b_free(sandbox);
}
