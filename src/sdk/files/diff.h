/* A short unified diff of what some edits did to a file, for reading. It is never searched for:
 * what the edits kept says where the changes are. */
#ifndef E2B_SDK_FILES_DIFF_H
#define E2B_SDK_FILES_DIFF_H

#include "base/buffer.h"
#include "sdk/files/kept.h"

#include <e2b/values.h>

/* Set the first four, and zero the rest. */
typedef struct e2b__file_diff {
    const char *path;
    e2b_bytes old;
    e2b_bytes now;
    e2b__kept_list kept;

    size_t gap;     /* The next change follows this kept part. */
    size_t start;   /* Of its hunk, in `old`. */
    size_t counted; /* The bytes of `old` whose lines are among `old_lines`. */
    size_t old_lines;
    size_t new_lines;
} e2b__file_diff;

/* Adds a little more to `out`, which the diffs of several files may share, and tells whether this
 * one is through. Once `out` is full it ends with a line that says so. */
bool e2b__file_diff_continue(e2b__file_diff *diff, e2b__buffer *out);

#endif
