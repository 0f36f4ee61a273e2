/* Copying a sandbox through a snapshot. E2B's own fork keeps its parent's metadata, label and all,
 * and nothing changes that afterwards, so this is the one way to a copy with marks of its own. */
#ifndef E2B_SDK_SANDBOX_CLONE_H
#define E2B_SDK_SANDBOX_CLONE_H

#include "sdk/task/task.h"

/* A wait that gives an e2b_sandbox: a copy of the sandbox whose details are `parent`. The
 * request's template is the name to give the snapshot. A paused parent is paused again. */
e2b_status e2b__await_clone(e2b__task *task, const e2b_api_sandbox_detail *parent,
                            const e2b_sandboxes_create_request *request);

#endif
