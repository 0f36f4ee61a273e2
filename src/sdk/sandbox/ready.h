/* Making a sandbox that has been found ready for use: awake, with its tokens, and with time left.
 */
#ifndef E2B_SDK_SANDBOX_READY_H
#define E2B_SDK_SANDBOX_READY_H

#include "sdk/sandbox/search.h"

/* A wait that does what the search's options ask to the first of the holders, and gives an
 * e2b_lookup_result. It takes over the task's reply, which their details are part of. */
e2b_status e2b__await_readiness(e2b__task *task, const e2b__search *search,
                                const e2b__holders *holders);

#endif
