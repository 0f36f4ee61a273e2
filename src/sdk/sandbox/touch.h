/* Counting a sandbox's time from its last use. */
#ifndef E2B_SDK_SANDBOX_TOUCH_H
#define E2B_SDK_SANDBOX_TOUCH_H

#include "sdk/task/task.h"

enum {
    E2B__LONGEST_REFRESH_SECONDS = 3600
};

/* A wait that gives a sandbox at least that long, if it runs. */
e2b_status e2b__await_refresh(e2b__task *task, const char *id, int32_t seconds);
e2b_status e2b__sandbox_touch(const e2b_sandbox *sandbox, e2b__listener listener, e2b_error *error);

#endif
