/* Creating a sandbox as a step of another task. */
#ifndef E2B_SDK_SANDBOX_CREATE_H
#define E2B_SDK_SANDBOX_CREATE_H

#include "sdk/task/task.h"

/* It gives an e2b_sandbox. */
e2b_status e2b__sandbox_create(e2b_client *client, const e2b_sandboxes_create_request *request,
                               e2b__listener listener, e2b_error *error);
/* A caller's metadata and then the marks, which replace any that it has with their keys. The
 * entries last as long as the task, and their texts are borrowed. */
e2b_string_map e2b__with_marks(e2b__task *task, e2b_string_map given, e2b_string_map marks);

#endif
