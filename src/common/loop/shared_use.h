/* Letting the last of one user's processes that use a thing put it away. It is a lock on an empty
 * file in the cache, so a process that is killed stops counting. */
#ifndef E2B_COMMON_LOOP_SHARED_USE_H
#define E2B_COMMON_LOOP_SHARED_USE_H

#include <stdbool.h>

/* Waits for one that is putting it away, or for an ending signal. It returns a descriptor to close
 * at the end, or -1 if users cannot be counted here. */
int shared_use_begin(const char *kind, const char *name);
/* Ends our use. If that was the last, others wait to begin until the descriptor is closed. */
bool shared_use_is_last(int use);

#endif
