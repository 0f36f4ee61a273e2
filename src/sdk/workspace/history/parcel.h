/* What a sandbox lacks of the repositories, in one file: for each, a pack of git's, and then its
 * facts through gzip. */
#ifndef E2B_SDK_WORKSPACE_HISTORY_PARCEL_H
#define E2B_SDK_WORKSPACE_HISTORY_PARCEL_H

#include "sdk/tree/spool.h"
#include "sdk/workspace/history/survey.h"

typedef struct e2b__parcel_part {
    /* Objects that the sandbox has, with all that they lead to, one a line. */
    e2b_bytes held;
    /* In the sandbox they may lead to objects that are not there. */
    bool is_held_in_part;
    /* Where the pack begins, where the facts do, and where they end. */
    int64_t offsets[3];
} e2b__parcel_part;

/* Something to wait for, which adds one repository at the spool's end, and sets the offsets. */
e2b_status e2b__parcel_add(e2b__task *parent, e2b__spool *spool, const e2b__survey *survey,
                           const e2b__repository *repository, e2b__parcel_part *part);

#endif
