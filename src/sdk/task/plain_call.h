/* A plain call: an SDK function that is one generated call, and a look at its outcome. */
#ifndef E2B_SDK_TASK_PLAIN_CALL_H
#define E2B_SDK_TASK_PLAIN_CALL_H

#include "sdk/sandbox/handle.h"
#include "sdk/task/export.h"

typedef struct e2b__plain_call {
    const e2b__operation *operation;
    const void *request;
    /* The part of the reply that becomes the result, if any. */
    size_t offset;
    size_t size;
    /* Runs first, whatever the outcome, and may change `task->error` or give a result. */
    void (*review)(e2b__task *task);
    /* What the sandbox's envd must have. */
    e2b_feature needs;
    /* A host may lack this. It is named in the error if a 404 turns out to mean that. */
    const char *optional_feature;
    /* See e2b__forgive_repeated_removal. */
    bool removes;
} e2b__plain_call;

/* Initializers for an e2b__plain_call. */
#define E2B__SEND(name, value)                                                         \
    .operation = &e2b__##name##_operation, .request = (const e2b_##name##_request *) { \
        (value)                                                                        \
    }
#define E2B__GIVE(name, member)                      \
    .offset = offsetof(e2b_##name##_result, member), \
    .size = sizeof(((e2b_##name##_result *)NULL)->member)

/* It fills in the request's sandbox: its access, or else its id, which is the first parameter. */
e2b_status e2b__plain_call_in(const e2b_sandbox *sandbox, e2b__plain_call call,
                              e2b__listener listener, e2b_error *error);
e2b_status e2b__plain_call_to(e2b_client *client, e2b__plain_call call, e2b__listener listener,
                              e2b_error *error);
/* For a paged operation of the API whose body is a list. The result is that list, from all pages.
 */
e2b_status e2b__plain_call_pages(e2b_client *client, e2b__plain_call call, e2b__listener listener,
                                 e2b_error *error);

/* A wait after a failed call, which fails in turn: with E2B_ERROR_UNSUPPORTED, naming the feature,
 * if a 404 turns out to mean that the host lacks it. */
e2b_status e2b__explain_absence(e2b__task *task, const char *feature);
/* A removal that is sent again finds nothing if its first attempt worked, and that is success. */
void e2b__forgive_repeated_removal(e2b_error *error);

#endif
