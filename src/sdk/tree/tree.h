/* What the two directions of a tree's copying share. */
#ifndef E2B_SDK_TREE_TREE_H
#define E2B_SDK_TREE_TREE_H

#include "sdk/task/task.h"

#include <e2b/tree.h>

e2b_status e2b__tree_check_paths(const char *local, const char *remote, e2b_error *error);
e2b_status e2b__tree_give(e2b__task *task, e2b_tree_totals totals, const char *remote);

#endif
