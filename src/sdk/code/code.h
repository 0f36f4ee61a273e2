/* The calls on contexts, as steps of another task. */
#ifndef E2B_SDK_CODE_CODE_H
#define E2B_SDK_CODE_CODE_H

#include "sdk/task/task.h"

/* It gives an e2b_interpreter_context_list. */
e2b_status e2b__code_list_contexts(const e2b_sandbox *sandbox, e2b__listener listener,
                                   e2b_error *error);
e2b_status e2b__code_restart_context(const e2b_sandbox *sandbox, const char *context_id,
                                     e2b__listener listener, e2b_error *error);

#endif
