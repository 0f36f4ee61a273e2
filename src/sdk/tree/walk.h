/* Listing a local tree. */
#ifndef E2B_SDK_TREE_WALK_H
#define E2B_SDK_TREE_WALK_H

#include "sdk/task/task.h"
#include "sdk/tree/ignore.h"
#include "sdk/tree/manifest.h"

/* Something to wait for. It lists, in the parent's arena, what a compiled pattern covers, less what
 * is ignored. Sockets, pipes and devices are left out. Set the manifest's `top` and `follows_links`
 * first. All three are borrowed. */
e2b_status e2b__tree_walk(e2b__task *parent, e2b__manifest *manifest, const char *pattern,
                          const e2b__ignore *ignore);

#endif
