/* The usual checks of readiness, as the lines that E2B's own SDKs write for them. */
#ifndef E2B_SDK_TEMPLATE_READY_H
#define E2B_SDK_TEMPLATE_READY_H

#include "sdk/task/task.h"

#include <e2b/template.h>

/* The line for the shell, or NULL if there is nothing to wait for. */
e2b_status e2b__template_ready_command(e2b__task *task, const e2b_template *definition,
                                       const char **command);

#endif
