/* Unpredictable values. */
#ifndef E2B_BASE_RANDOM_H
#define E2B_BASE_RANDOM_H

#include "base/buffer.h"

#include <e2b/error.h>

/* Up to 256 of them. */
e2b_status e2b__random_bytes(void *out, size_t size, e2b_error *error);
/* Adds 32 lowercase hex digits. */
e2b_status e2b__random_token(e2b__buffer *out, e2b_error *error);
/* From 0 to `highest`, for spreading retries. It is `highest` if the system has no randomness. */
uint32_t e2b__random_up_to(uint32_t highest);

#endif
