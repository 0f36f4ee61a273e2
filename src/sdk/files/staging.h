/* What is too large to travel with a script is uploaded to a place of its own first. Only when all
 * of it has arrived does a script put it where it belongs, so a cut transfer changes nothing. */
#ifndef E2B_SDK_FILES_STAGING_H
#define E2B_SDK_FILES_STAGING_H

#include "sdk/process/script.h"

/* Our scripts do as envd's own writes do, which are not held to the user's rights. */
#define E2B__STAGING_USER "root"

/* What a task that copies begins with.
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

/* Gives a path that is free, outside any home. guest/put.sh knows its form. */
e2b_status e2b__staging_choose(e2b__task *task, const char **path);
/* A wait that removes it and then fails with `failure`. Where that would keep the caller waiting
 * too long, it fails at once, and a clean-up does the removing. */
e2b_status e2b__staging_discard(e2b__task *task, const char *path, const e2b_error *failure);

/* E2B_OK, or why a script that works on files failed. */
e2b_status e2b__copy_judge(const e2b_command_result *result, e2b_error *error);
/* The same for the wait that ran one which begins with guest/put.sh. Those tell whether they have
 * changed anything, so this settles what the error and the task say of that. */
e2b_status e2b__staging_judge(e2b__task *task);

#endif
