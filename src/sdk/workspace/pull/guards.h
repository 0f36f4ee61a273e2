/* The local places from which git takes orders, and to which a pull therefore never writes: a .git
 * in any spelling, a git directory of another name, and a repository's hooks, its monitor and the
 * files of its configuration. */
#ifndef E2B_SDK_WORKSPACE_PULL_GUARDS_H
#define E2B_SDK_WORKSPACE_PULL_GUARDS_H

#include "sdk/task/task.h"
#include "sdk/workspace/pull/plan.h"

/* Something to wait for. It makes a conflict of each change that would write to one. */
e2b_status e2b__pull_guard(e2b__task *parent, e2b__pull_plan *plan);

#endif
