/* Finding the end of what a JSON string holds as it is, for the reader and the writer. */
#ifndef E2B_CODEC_JSON_PLAIN_H
#define E2B_CODEC_JSON_PLAIN_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* A subtraction sets the top bit of the first byte that is too small for it. */
static inline bool e2b__json_is_plain_word(const char *text) {
    const uint64_t each = UINT64_MAX / 0xFF;
    uint64_t word;
    memcpy(&word, text, sizeof word);
    uint64_t marks =
        word | (word - each * ' ') | ((word ^ each * '"') - each) | ((word ^ each * '\\') - each);
    return (marks & each * 0x80) == 0;
}

/* Stops at a quote, a backslash, a control character, or what is not ASCII. */
static inline const char *e2b__json_skip_plain(const char *at, const char *end) {
    while ((size_t)(end - at) >= sizeof(uint64_t) && e2b__json_is_plain_word(at)) {
        at += sizeof(uint64_t);
    }
    while (at < end && (signed char)*at >= ' ' && *at != '"' && *at != '\\') {
        at++;
    }
    return at;
}

#endif
