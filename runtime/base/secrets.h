/* The secret values that a call sent, so that a server which repeats one cannot leak it. */
#ifndef E2B_BASE_SECRETS_H
#define E2B_BASE_SECRETS_H

#include "base/buffer.h"

/* A zeroed set is empty. Check `values.failed` after adding. */
typedef struct e2b_secrets {
    e2b_buffer values; /* Each with its NUL. */
} e2b_secrets;

/* NULL and "" are ignored. */
void e2b_secrets_add(e2b_secrets *secrets, const char *value);
/* Adds `text`, with "[redacted]" for each secret in it, whether that is whole, escaped or cut
 * short, until `out` has `limit` bytes or more. */
void e2b_secrets_redact(const e2b_secrets *secrets, const char *text, size_t limit,
                        e2b_buffer *out);
void e2b_secrets_release(e2b_secrets *secrets);

#endif
