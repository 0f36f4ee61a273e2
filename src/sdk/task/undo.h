/* Rules for removing what a call has left, when it fails or is cancelled. */
#ifndef E2B_SDK_TASK_UNDO_H
#define E2B_SDK_TASK_UNDO_H

#include "sdk/task/task.h"

/* For each request, so that a clean-up ends before e2b_client_free loses patience. */
#define E2B__UNDO_OPTIONS ((e2b_call_options){.timeout_ms = 4000})

/* Whether the caller can be kept waiting for it. After a timeout or a stall, it would be late. */
static inline bool e2b__can_await_undo(const e2b_error *failure) {
    return failure->kind != E2B_ERROR_TIMEOUT && failure->kind != E2B_ERROR_STALLED;
}

#endif
