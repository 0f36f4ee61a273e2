/* Long local work is done in slices, between which the client's other calls get their turn. */
#ifndef E2B_SDK_TASK_SLICE_H
#define E2B_SDK_TASK_SLICE_H

#include "sdk/task/task.h"

/* Something to wait for: it calls `work` until `*is_finished`, or for a few milliseconds. */
e2b_status e2b__task_slice(e2b__task *task, e2b__step_fn *work, const bool *is_finished);

#endif
