/* Saying why an edit does not fit: where its text is repeated, or what comes nearest to it. */
#ifndef E2B_SDK_FILES_MISMATCH_H
#define E2B_SDK_FILES_MISMATCH_H

#include "sdk/files/revision.h"

/* An owner of all that it points to. */
typedef struct e2b__mismatch {
    /* For the end of the error's message, such as "; see line 3, 9". It may be empty. */
    const char *remark;
    /* The numbered lines of the nearest match. It may be empty. */
    const char *lines;
} e2b__mismatch;

/* A wait, whose reply is an e2b__mismatch. `attempt` is what came of the edit on this content. The
 * inputs must outlast it. */
e2b_status e2b__mismatch_explain(e2b__task *task, e2b_bytes content, const e2b_edit *edit,
                                 const e2b__revision *attempt);

#endif
