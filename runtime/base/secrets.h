/* The secret values that a call sent, so that a server which repeats one cannot leak it. */
#ifndef E2B_BASE_SECRETS_H
#define E2B_BASE_SECRETS_H

#include "base/buffer.h"

/* A zeroed set is empty. Check `values.failed` after adding. */
typedef struct e2b__secrets {
    e2b__buffer values; /* Each with its NUL. */
} e2b__secrets;

/* NULL and "" are ignored. */
void e2b__secrets_add(e2b__secrets *secrets, const char *value);
/* Adds `text`, with "[redacted]" for each secret in it, whether that is whole, escaped or cut
 * short, until `out` has `limit` bytes or more. */
void e2b__secrets_redact(const e2b__secrets *secrets, const char *text, size_t limit,
                         e2b__buffer *out);
void e2b__secrets_release(e2b__secrets *secrets);

#endif
