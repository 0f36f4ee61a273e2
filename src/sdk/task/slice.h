/* Long local work is done in slices, between which the client's other calls get their turn. */
#ifndef E2B_SDK_TASK_SLICE_H
#define E2B_SDK_TASK_SLICE_H

#include "sdk/task/task.h"

/* Short, since another call takes several turns, and each turn may hold several tasks' slices. */
enum {
    E2B__SLICE_MS = 2
};

/* Something to wait for: it calls `work` until `*is_finished`, or for one slice. That is done at
 * once, so a task must have waited before, or it would be inside its `_async` function. */
e2b_status e2b__task_slice(e2b__task *task, e2b__step_fn *work, const bool *is_finished);

/* Waits for as many slices as that takes. A failure ends the task. */
#define E2B__AWAIT_SLICES(task, work, is_finished)                        \
    while (!*(is_finished)) {                                             \
        E2B__AWAIT(task, e2b__task_slice((task), (work), (is_finished))); \
    }                                                                     \
    (void)0

#endif
