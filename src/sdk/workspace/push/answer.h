/* What guest/push.sh prints: sections, each of which is a name, records, and an empty record.
 *
 * - index, modes, others: the whole base, as `git ls-files -s` and those files of the store say
 * - journal: what pulls have advanced since the version that was assumed
 * - changed: the paths in the base that have changed in the sandbox
 * - overwritten, kept: paths
 * - copies: where the overwritten files now are
 * - plain: the sandbox has no git, and so no base
 * - base: its id, the journal's size, its source, settings and history, with "-" for none
 * - stale, gone, finished: the outcome, which is last. `finished` has the number of files removed
 */
#ifndef E2B_SDK_WORKSPACE_PUSH_ANSWER_H
#define E2B_SDK_WORKSPACE_PUSH_ANSWER_H

#include "sdk/workspace/push/agreed.h"

typedef enum e2b__push_outcome {
    E2B__PUSH_UNKNOWN, /* Some of the answer was lost. */
    E2B__PUSH_STALE,   /* Nothing was done, and the list has been put right. */
    E2B__PUSH_GONE,    /* The directory is not there. */
    E2B__PUSH_FINISHED
} e2b__push_outcome;

/* It borrows from the reply. */
typedef struct e2b__push_answer {
    e2b__push_outcome outcome;
    bool is_plain;
    uint64_t deleted;
    e2b_string_list overwritten;
    e2b_string_list kept;
    const char *copies; /* NULL if there are none. */
    const char *history;
} e2b__push_answer;

/* Something to wait for. It reads the parent's reply, which the parent then keeps. The list gets
 * the base's version and settings, and if the outcome is stale, its entries too. */
e2b_status e2b__push_answer_read(e2b__task *parent, e2b__agreed *agreed, e2b__push_answer *answer);

#endif
