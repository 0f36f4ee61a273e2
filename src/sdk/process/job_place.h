/* Telling the sandbox how far a conversation with a job has got, where its script cannot know. */
#ifndef E2B_SDK_PROCESS_JOB_PLACE_H
#define E2B_SDK_PROCESS_JOB_PLACE_H

#include "sdk/process/job_task.h"

/* With `was_heard`, the place is what has come live. Otherwise it goes back to where this call
 * found it, so that the next one gives that output. */
e2b_status e2b__job_mark_place(const e2b__job *job, bool was_heard, e2b__listener listener,
                               e2b_error *error);

#endif
