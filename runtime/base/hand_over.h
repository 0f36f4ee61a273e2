/* Giving a text to the library's caller. */
#ifndef E2B_BASE_HAND_OVER_H
#define E2B_BASE_HAND_OVER_H

#include "base/buffer.h"

#include <e2b/error.h>

/* Stores a copy for e2b_free if `status` is E2B_OK, and NULL otherwise. It releases the text either
 * way, and returns the outcome. `out` may be NULL. */
e2b_status e2b__hand_over(e2b_status status, e2b__buffer *text, char **out, e2b_error *error);

#endif
