/* Killing sandboxes, as the rest of the SDK does it. */
#ifndef E2B_SDK_SANDBOX_KILL_H
#define E2B_SDK_SANDBOX_KILL_H

#include "sdk/task/task.h"

/* e2b_sandbox_kill, for any listener. */
e2b_status e2b__send_kill(const e2b_sandbox *sandbox, e2b__listener listener, e2b_error *error);

/* Zero it and set `ids`. It has to outlast the task. */
typedef struct e2b__kill_batch {
    e2b_string_list ids;
    size_t next;
    size_t killed; /* Not counting those that were gone already. */
    size_t failed;
    e2b_error first_failure;
} e2b__kill_batch;

/* A wait in which each of them is tried, several at a time, whatever becomes of the others. */
e2b_status e2b__kill_each(e2b__task *task, e2b__kill_batch *batch);
/* Fails if any of them did. */
e2b_status e2b__kill_batch_judge(const e2b__kill_batch *batch, e2b_error *error);

/* For a public function that kills sandboxes: its listener, made to outlast a closing client and an
 * earlier interrupt. With `may_detach`, one that cannot block gets a clean-up in its place. */
e2b__listener e2b__kill_listener(e2b_client *client, e2b__listener listener, bool may_detach);

#endif
