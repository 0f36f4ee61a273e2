/* Finding a sandbox, as a step of another task. */
#ifndef E2B_SDK_SANDBOX_LOOKUP_H
#define E2B_SDK_SANDBOX_LOOKUP_H

#include "sdk/task/task.h"

#include <e2b/label.h>

/* A wait, whose reply is an e2b_lookup_result. */
e2b_status e2b__await_lookup(e2b__task *task, const char *name, const e2b_lookup_options *options);

#endif
