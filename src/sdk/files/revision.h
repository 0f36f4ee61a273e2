/* Making one edit of a file's content, a piece at a time. */
#ifndef E2B_SDK_FILES_REVISION_H
#define E2B_SDK_FILES_REVISION_H

#include "sdk/files/kept.h"
#include "sdk/task/task.h"

#include <e2b/file.h>

enum {
    E2B__NOTED_MATCHES = 10
};

/* An owner of all that it points to. */
typedef struct e2b__revision {
    e2b_bytes content;
    e2b__kept_list kept;
    uint64_t matches;
    /* Where the first of them were, before the edit. */
    size_t places[E2B__NOTED_MATCHES];
    /* Past the client's largest reply, matches are only counted. */
    bool is_too_large;
} e2b__revision;

typedef struct e2b__revision_plan {
    /* The content so far, and what it has kept of the original. */
    e2b_bytes content;
    e2b__kept_list kept;
    const e2b_edit *edit;
    /* Otherwise LF and CRLF match each other, and the file keeps its own. */
    bool is_exact;
} e2b__revision_plan;

/* A wait, whose reply is an e2b__revision with every match replaced. The inputs must outlast it. */
e2b_status e2b__revise(e2b__task *task, const e2b__revision_plan *plan);

#endif
