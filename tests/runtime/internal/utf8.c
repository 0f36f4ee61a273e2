#include "base/utf8.h"

#include "written.h"

#include <string.h>

TEST(the_edges_of_each_range_are_whole_characters) {
    static const char *const edges[] = {"\x7F",         "\xC2\x80",         "\xDF\xBF",
                                        "\xE0\xA0\x80", "\xED\x9F\xBF",     "\xEE\x80\x80",
                                        "\xEF\xBF\xBF", "\xF0\x90\x80\x80", "\xF4\x8F\xBF\xBF"};
    for (size_t i = 0; i < COUNT(edges); i++) {
        size_t size = strlen(edges[i]);
        CHECK(e2b__utf8_sequence(edges[i], size) == size);
        CHECK(size == 1 || !e2b__utf8_is_valid(edges[i], size - 1));
    }
}

TEST(strays_overlongs_surrogates_and_all_past_unicode_are_invalid) {
    static const char *const faults[] = {
        "\x80",         "\xFF",         "\xC0\x80",         "\xC1\xBF",         "\xE0\x9F\xBF",
        "\xED\xA0\x80", "\xE2\x82\x41", "\xF0\x8F\xBF\xBF", "\xF4\x90\x80\x80", "\xF5\x80\x80\x80"};
    for (size_t i = 0; i < COUNT(faults); i++) {
        CHECK(!e2b__utf8_is_valid(faults[i], strlen(faults[i])));
    }
}

TEST(a_nul_survives_as_one_character) {
    static const char bytes[] = "\0é\0z";
    e2b__buffer text = {0};
    e2b__text_from_bytes(&text, bytes, sizeof bytes - 1);
    size_t length;
    CHECK(e2b__text_length(e2b__buffer_text(&text), &length) && length == 4);
    char back[16];
    CHECK(e2b__text_to_bytes(back, e2b__buffer_text(&text)) == sizeof bytes - 1);
    CHECK(memcmp(back, bytes, sizeof bytes - 1) == 0);
    CHECK_WRITTEN(&text, E2B__TEXT_NUL "é" E2B__TEXT_NUL "z");
    CHECK(!e2b__text_length("a\xC0", &length));
}
