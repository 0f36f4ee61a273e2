/* Finding a sandbox by its label or id. */
#ifndef E2B_SDK_SANDBOX_LOOKUP_H
#define E2B_SDK_SANDBOX_LOOKUP_H

#include "sdk/task/task.h"

#include <e2b/label.h>

e2b_status e2b__lookup(e2b_client *client, const char *name, const e2b_lookup_options *options,
                       e2b__listener listener, e2b_error *error);
/* A copy that lasts as long as the task, with an owner filled in. */
e2b_lookup_options e2b__task_lookup_options(e2b__task *task, const e2b_lookup_options *options);

#endif
