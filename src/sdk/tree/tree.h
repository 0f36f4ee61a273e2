/* What the two directions of a tree's copying share. */
#ifndef E2B_SDK_TREE_TREE_H
#define E2B_SDK_TREE_TREE_H

#include "sdk/process/process.h"

#include <e2b/tree.h>

/* The scripts in guest/. They work in their current directory, which envd resolves as it does any
 * other path. */
extern const char e2b__guest_pack[], e2b__guest_unpack[];

e2b_status e2b__tree_check_paths(const char *local, const char *remote, e2b_error *error);
/* E2B_OK, or why one of those scripts failed. */
e2b_status e2b__tree_judge_script(const e2b_command_result *result, e2b_error *error);

#endif
