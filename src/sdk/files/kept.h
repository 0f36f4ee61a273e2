/* What some edits have left of a file. The diff shows what lies between, and only that is sent. */
#ifndef E2B_SDK_FILES_KEPT_H
#define E2B_SDK_FILES_KEPT_H

#include <stddef.h>

typedef struct e2b__kept {
    size_t old_at;
    size_t new_at;
    size_t size;
} e2b__kept;

/* In order, and no two adjoin in both files. The first begins both files and the last ends both, so
 * those may be empty. After very many changes, the last gap holds all the rest of them. */
typedef struct e2b__kept_list {
    const e2b__kept *items;
    size_t count;
} e2b__kept_list;

#endif
