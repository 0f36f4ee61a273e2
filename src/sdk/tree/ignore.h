/* Rules for leaving paths out, as in .dockerignore: they are anchored at the top, a match covers
 * all below it, ! makes an exception, and the last match wins. */
#ifndef E2B_SDK_TREE_IGNORE_H
#define E2B_SDK_TREE_IGNORE_H

#include "base/arena.h"
#include "sdk/tree/wildcard.h"

#include <e2b/error.h>
#include <e2b/values.h>

typedef struct e2b__ignore_rule {
    struct e2b__ignore_rule *earlier;
    const char *pattern;
    e2b__byte_pairs pairs;
    bool is_exception;
} e2b__ignore_rule;

/* With only its arena set, it ignores nothing. */
typedef struct e2b__ignore {
    e2b__arena *arena;
    e2b__ignore_rule *latest;
} e2b__ignore;

/* A bad pattern is E2B_ERROR_INVALID_ARGUMENT. A missing file has no rules. A file's rules come
 * before all that have been added, which so overrule them. */
e2b_status e2b__ignore_add(e2b__ignore *ignore, e2b_string_list patterns, e2b_error *error);
e2b_status e2b__ignore_add_file(e2b__ignore *ignore, int directory, const char *name,
                                e2b_error *error);

/* These take a clean relative path. The top, "", is never ignored. */
bool e2b__ignore_matches(const e2b__ignore *ignore, const char *path);
/* Whether the directory is ignored, and no exception can bring back anything inside it. */
bool e2b__ignore_prunes(const e2b__ignore *ignore, const char *directory);

#endif
