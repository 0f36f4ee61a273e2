/* What the two halves of a push share. */
#ifndef E2B_SDK_WORKSPACE_PUSH_PUSH_H
#define E2B_SDK_WORKSPACE_PUSH_PUSH_H

#include "sdk/tree/sending.h"
#include "sdk/workspace/push/answer.h"
#include "sdk/workspace/push/cache.h"
#include "sdk/workspace/push/delta.h"

typedef struct e2b__push {
    e2b__sending sending;
    const char *local;
    const char *remote;
    e2b_workspace_push_options options;

    e2b__selection selection;
    char source[E2B__ID_SIZE];
    e2b__agreed agreed;
    e2b__cache cache;
    e2b__delta delta;
    e2b__push_answer answer;
    int rounds;
    int selections;
    bool must_select;
    /* The list is likely to be wrong, and asking costs less than sending in vain. */
    bool must_ask;
    bool knows_changes;
    bool has_lost_answer;
    bool has_sent; /* In this round. */
    bool is_through;
} e2b__push;

/* Something to wait for, once the files are there. It saves the cache and sends the history, and
 * its reply is the e2b_workspace_push_result. */
e2b_status e2b__push_conclude(e2b__push *push);
/* Replaces its items, which may be NULL, with copies. False if memory runs out. */
bool e2b__push_copy_list(e2b__arena *arena, e2b_string_list *list);

#endif
