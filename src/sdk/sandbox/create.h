/* Creating a sandbox as a step of another task. */
#ifndef E2B_SDK_SANDBOX_CREATE_H
#define E2B_SDK_SANDBOX_CREATE_H

#include "sdk/task/task.h"

/* It gives an e2b_sandbox. */
e2b_status e2b__sandbox_create(e2b_client *client, const e2b_sandboxes_create_request *request,
                               e2b__listener listener, e2b_error *error);

#endif
