/* Carrying out a pull's plan, one whole file at a time. */
#ifndef E2B_SDK_WORKSPACE_PULL_APPLY_H
#define E2B_SDK_WORKSPACE_PULL_APPLY_H

#include "sdk/workspace/pull/probe.h"

typedef struct e2b__applier {
    bool is_finished;

    e2b__pull_plan *plan;
    e2b__destination folder;
    e2b__probe probe;
    /* Removals go through the changes backwards, and then the rest goes forwards. */
    size_t visited;
    e2b__pull_change *change;
    /* What is left to write of the file in hand. */
    e2b__span source;
    char block[E2B__BLOB_BLOCK_SIZE];
} e2b__applier;

/* For a zeroed applier, which may be released whether or not this is called. */
void e2b__applier_start(e2b__applier *applier, e2b__pull_plan *plan);
/* Deals with one change, or one block of a file. A file that is no longer what the plan was made
 * for becomes a conflict. */
e2b_status e2b__applier_advance(e2b__applier *applier, e2b_error *error);
void e2b__applier_release(e2b__applier *applier);

#endif
