/* The letters of ASCII. <ctype.h> and strcasecmp go by the host program's locale, and in a Turkish
 * one I is not the capital of i. */
#ifndef E2B_BASE_ASCII_H
#define E2B_BASE_ASCII_H

#include <stdbool.h>
#include <string.h>

static inline char e2b__ascii_lower(char character) {
    return (char)(character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character);
}

static inline char e2b__ascii_upper(char character) {
    return (char)(character >= 'a' && character <= 'z' ? character - 'a' + 'A' : character);
}

static inline bool e2b__ascii_is_letter(char character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

static inline bool e2b__ascii_is_alphanumeric(char character) {
    return e2b__ascii_is_letter(character) || (character >= '0' && character <= '9');
}

/* It reads no more of `text` than the size of `prefix`. */
static inline bool e2b__caseless_begins_with(const char *text, const char *prefix) {
    while (*prefix && e2b__ascii_lower(*text) == e2b__ascii_lower(*prefix)) {
        text++, prefix++;
    }
    return !*prefix;
}

static inline bool e2b__caseless_equals(const char *left, const char *right) {
    return e2b__caseless_begins_with(left, right) && !left[strlen(right)];
}

#endif
