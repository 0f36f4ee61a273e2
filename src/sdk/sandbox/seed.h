/* The snapshot from which a labelled fork starts. E2B keeps it for as long as the fork exists, so
 * it is deleted afterwards: by the kill, or else by the next fork. */
#ifndef E2B_SDK_SANDBOX_SEED_H
#define E2B_SDK_SANDBOX_SEED_H

#include "sdk/task/task.h"

/* A new name, which says when it was drawn. A failure is in the task's error. */
e2b_status e2b__seed_name(e2b__task *task, const char **name);

/* E2B refuses while a sandbox needs it. */
e2b_status e2b__seed_delete(e2b_client *client, const char *name, e2b__listener listener,
                            e2b_error *error);
/* A wait that deletes the seeds of forks that have gone. */
e2b_status e2b__await_sweep(e2b__task *task);

#endif
