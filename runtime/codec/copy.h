/* Copying any generated value, with all that it points to. */
#ifndef E2B_CODEC_COPY_H
#define E2B_CODEC_COPY_H

#include "codec/schema.h"

#include <e2b/error.h>

/* Stores a copy of `value` that points only into the arena. `copy` may be `value` itself. Members
 * that the table does not describe, such as a request's options, are copied as they are. */
e2b_status e2b__value_copy(const e2b__schema *schema, void *copy, const void *value,
                           e2b__arena *arena, e2b_error *error);

#endif
