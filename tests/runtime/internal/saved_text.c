#include "base/saved_text.h"

#include "harness.h"

#define CHECK_DECODES(saved, expected) \
    check_decodes((e2b_bytes){saved, sizeof(saved) - 1}, expected)

/* NULL stands for a refusal. */
static void check_decodes(e2b_bytes saved, const char *expected) {
    e2b__arena arena = {0};
    char *text;
    bool is_decoded = e2b__saved_text_decode(saved, &arena, &text, NULL) == E2B_OK;
    CHECK_TEXT(is_decoded ? text : NULL, expected);
    e2b__arena_release(&arena);
}

TEST(utf16_of_either_order_gives_characters_of_each_size) {
    CHECK_DECODES("\xFF\xFE\x61\x00\xE9\x00\xEA\x96\x3D\xD8\x00\xDE", "aé雪😀");
    CHECK_DECODES("\xFE\xFF\x00\x61\x00\xE9\x96\xEA\xD8\x3D\xDE\x00", "aé雪😀");
}

TEST(half_of_a_character_or_of_a_unit_is_refused) {
    CHECK_DECODES("\xFF\xFE\x3D\xD8", NULL);
    CHECK_DECODES("\xFF\xFE\x3D\xD8\x61\x00", NULL);
    CHECK_DECODES("\xFF\xFE\x00\xDE\x00\xDE", NULL);
    CHECK_DECODES("\xFF\xFE\x3D\xD8\x00", NULL);
    CHECK_DECODES("\xFF\xFE\x61", NULL);
}
