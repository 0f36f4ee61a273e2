#include "sdk/task/slice.h"

e2b_status e2b__task_slice(e2b__task *task, e2b__step_fn *work, const bool *is_finished) {
    e2b__instant until = e2b__after(e2b__now(), E2B__SLICE_MS);
    while (!*is_finished && e2b__now() < until) {
        E2B__TRY(work(task));
    }
    return e2b__task_sleep(task, 0);
}
