/* Reading some files, and working out what edits make of them. Nothing is written. */
#ifndef E2B_SDK_FILES_DRAFT_H
#define E2B_SDK_FILES_DRAFT_H

#include "sdk/files/commit.h"

#include <e2b/file.h>

typedef struct e2b__file_edit {
    size_t path; /* Its place among the paths. */
    e2b_edit edit;
} e2b__file_edit;

typedef struct e2b__file_edits {
    e2b_string_list paths; /* No two are spelt alike. */
    const char *user;
    const e2b__file_edit *items;
    size_t count;
    /* Line ends are bytes like any other, and no diff is wanted. */
    bool is_exact;
} e2b__file_edits;

/* An owner of all that it points to. */
typedef struct e2b__file_draft {
    e2b__commit commit;
    /* Where an edit does not fit: the lines of the nearest match, which may be none. */
    const char *nearest;
} e2b__file_draft;

/* A wait, whose reply is an e2b__file_draft, even after a mismatch. `edits` must outlast it. */
e2b_status e2b__file_draft_start(e2b__task *task, const e2b__file_edits *edits);

#endif
