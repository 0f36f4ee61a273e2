/* Answering a lookup from what the client remembers. */
#ifndef E2B_SDK_SANDBOX_RECALL_H
#define E2B_SDK_SANDBOX_RECALL_H

#include "sdk/sandbox/search.h"

/* A wait that gives an e2b_lookup_result, or nothing if the API has to be asked. */
e2b_status e2b__await_recall(e2b__task *task, e2b__search *search);

#endif
