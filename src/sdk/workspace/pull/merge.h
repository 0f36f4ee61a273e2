/* Merging the files that both sides have edited. */
#ifndef E2B_SDK_WORKSPACE_PULL_MERGE_H
#define E2B_SDK_WORKSPACE_PULL_MERGE_H

#include "sdk/workspace/pull/remote.h"

enum {
    /* git holds all three versions in memory. */
    E2B__LARGEST_MERGED_FILE = 16 * 1024 * 1024
};

/* Something to wait for, which settles each E2B__PULL_MERGE and changes no local file. What it has
 * merged is added to the spool of `fetched`, and made known to the sandbox. */
e2b_status e2b__pull_merge(e2b__task *parent, e2b__pull_remote *remote, e2b__incoming *fetched,
                           e2b__pull_plan *plan);

#endif
