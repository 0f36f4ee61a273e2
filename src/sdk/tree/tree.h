/* What the two directions of a tree's copying share. */
#ifndef E2B_SDK_TREE_TREE_H
#define E2B_SDK_TREE_TREE_H

#include "sdk/process/script.h"
#include "sdk/task/undo.h"

#include <e2b/tree.h>

/* The scripts in guest/. They work in their current directory, which envd resolves as it does any
 * other path. */
extern const char e2b__guest_pack[], e2b__guest_unpack[];

/* What both tasks begin with.
 *
 * To hang up on a request is not to stop it, and a clean-up could then overtake it. So after a
 * cancel, the request in flight is given a moment to be answered. */
typedef struct e2b__copy_task {
    e2b__task task;
    e2b__timer grace;
} e2b__copy_task;

/* Cancels the wait in hand after that moment, unless e2b__copy_end_grace comes first. */
void e2b__copy_begin_grace(e2b__copy_task *copy);
void e2b__copy_end_grace(e2b__copy_task *copy);

/* Whether it has been cancelled, so that no more of the caller's callbacks may run. */
static inline bool e2b__copy_is_unwanted(const e2b__copy_task *copy) {
    return copy->task.is_leaving_caller || e2b__task_has_lost_caller(&copy->task);
}

e2b_status e2b__tree_check_paths(const char *local, const char *remote, e2b_error *error);
/* E2B_OK, or why one of those scripts failed. */
e2b_status e2b__tree_judge_script(const e2b_command_result *result, e2b_error *error);

#endif
