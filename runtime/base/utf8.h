/* UTF-8, and our C strings, in which U+0000 is the pair E2B__TEXT_NUL. */
#ifndef E2B_BASE_UTF8_H
#define E2B_BASE_UTF8_H

#include "base/buffer.h"

#include <string.h>

#define E2B__TEXT_NUL "\xC0\x80"

/* The size of the well-formed character at `data`, or 0. `size` is at least 1. */
size_t e2b__utf8_sequence(const char *data, size_t size);
bool e2b__utf8_is_valid(const char *data, size_t size);

/* Counts the characters of one of our strings. False if it is not well formed. */
bool e2b__text_length(const char *text, size_t *length);
/* Stores the bytes that one of our strings stands for, strlen(text) at most, and counts them. */
size_t e2b__text_to_bytes(char *out, const char *text);
/* The reverse. */
void e2b__text_from_bytes(e2b__buffer *out, const char *data, size_t size);

static inline bool e2b__text_is_set(const char *text) {
    return text && *text;
}

/* Either may be NULL. */
static inline bool e2b__text_equals(const char *left, const char *right) {
    return left && right ? strcmp(left, right) == 0 : left == right;
}

/* For qsort and bsearch on an array of strings. */
static inline int e2b__text_order(const void *left, const void *right) {
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

#endif
