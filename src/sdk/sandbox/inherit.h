/* A snapshot holds none of a sandbox's settings, so a fork is given its parent's anew. */
#ifndef E2B_SDK_SANDBOX_INHERIT_H
#define E2B_SDK_SANDBOX_INHERIT_H

#include "sdk/task/task.h"

/* Each adds to `options` what it does not set itself, and borrows from the parent's reply. */
e2b_status e2b__inherit_settings(e2b__task *task, e2b_sandbox_options *options,
                                 const e2b_api_sandbox_detail *parent);
void e2b__inherit_variables(e2b__task *task, e2b_sandbox_options *options,
                            e2b_string_map variables);

#endif
