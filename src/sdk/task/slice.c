#include "sdk/task/slice.h"

enum {
    SLICE_MS = 10
};

e2b_status e2b_task_slice(e2b_task *task, e2b_step_fn *work, const bool *is_finished) {
    e2b_instant until = e2b_after(e2b_now(), SLICE_MS);
    while (!*is_finished && e2b_now() < until) {
        E2B_TRY(work(task));
    }
    return e2b_task_sleep(task, 0);
}
