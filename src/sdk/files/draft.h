/* Reading a file, and working out what some edits make of it. Nothing is written. */
#ifndef E2B_SDK_FILES_DRAFT_H
#define E2B_SDK_FILES_DRAFT_H

#include "sdk/files/commit.h"

#include <e2b/file.h>

typedef struct e2b__file_edits {
    const char *path;
    const char *user;
    const e2b_edit *items;
    size_t count;
} e2b__file_edits;

/* An owner of all that it points to. */
typedef struct e2b__file_draft {
    e2b__commit commit;
    uint64_t replaced;
    /* The file was read, but its details could not be had. The commit is then of no use. */
    e2b_error failure;
} e2b__file_draft;

/* A wait, whose reply is an e2b__file_draft. `edits` must outlast it. */
e2b_status e2b__file_draft_start(e2b__task *task, const e2b__file_edits *edits);

#endif
