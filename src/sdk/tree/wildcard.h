/* Patterns for relative paths, as Docker reads them: *, ?, [a-z], ** and \. */
#ifndef E2B_SDK_TREE_WILDCARD_H
#define E2B_SDK_TREE_WILDCARD_H

#include "base/buffer.h"

#include <stdint.h>

/* Adds a path, to an empty buffer, without its empty and "." names, and with ".." resolved. False
 * if it climbs above its top. */
bool e2b__path_clean(e2b__buffer *out, const char *path);

/* Adds, to an empty buffer, the form of a clean pattern that the functions below take. False if it
 * ends inside a bracket or an escape. */
bool e2b__wildcard_compile(e2b__buffer *out, const char *pattern);
/* Whether it matches the path or one of its parents. An empty pattern covers everything. */
bool e2b__wildcard_covers(const char *pattern, const char *path);
/* Whether it may cover something inside the directory. */
bool e2b__wildcard_reaches_into(const char *pattern, const char *directory);
bool e2b__wildcard_is_literal(const char *pattern);

/* Which pairs of neighbouring bytes a text has, as a Bloom filter. A pattern can cover only a path
 * that has all its pairs, which rules out most patterns at the cost of a few instructions. */
typedef struct e2b__byte_pairs {
    uint64_t bits[4];
} e2b__byte_pairs;

e2b__byte_pairs e2b__path_pairs(const char *path);
e2b__byte_pairs e2b__wildcard_pairs(const char *pattern);

static inline bool e2b__pairs_include(const e2b__byte_pairs *all, const e2b__byte_pairs *some) {
    uint64_t missing = 0;
    for (size_t i = 0; i < sizeof all->bits / sizeof *all->bits; i++) {
        missing |= some->bits[i] & ~all->bits[i];
    }
    return missing == 0;
}

#endif
