/* Filling in an e2b_error. Each E2B__FAIL macro gives the status that it stored. */
#ifndef E2B_BASE_FAIL_H
#define E2B_BASE_FAIL_H

#include "base/system.h"

#include <e2b/error.h>

/* Returns from the current function unless `expression` is E2B_OK. */
#define E2B__TRY(expression)              \
    do {                                  \
        e2b_status tried_ = (expression); \
        if (tried_ != E2B_OK) {           \
            return tried_;                \
        }                                 \
    } while (0)

/* A place in a value, linked from the inside out so that it can live on the stack. */
typedef struct e2b__path {
    const struct e2b__path *parent;
    const char *name; /* NULL for an item of a list. */
    size_t index;
} e2b__path;

/* Sets the kind, field and message, and clears the rest. The message begins with the path, if there
 * is one. The arguments may point into `error`. */
E2B__PRINTF(4, 5)
void e2b__error_set(e2b_error *error, e2b_status kind, const e2b__path *path, const char *format,
                    ...);

/* Macros, so that analysers see that a failure is not E2B_OK. `kind` is evaluated twice. */
#define E2B__FAIL_AT(error, kind, path, ...) \
    (e2b__error_set(error, kind, path, __VA_ARGS__), (e2b_status)(kind))
#define E2B__FAIL(error, kind, ...) E2B__FAIL_AT(error, kind, NULL, __VA_ARGS__)
#define E2B__FAIL_MEMORY(error) E2B__FAIL(error, E2B_ERROR_NO_MEMORY, "out of memory")
/* For a failed system call: "cannot <action>: <errno's text>". */
#define E2B__FAIL_ERRNO(error, action) \
    (e2b__error_set_errno(error, action), (e2b_status)E2B_ERROR_SYSTEM)

void e2b__error_set_errno(e2b_error *error, const char *action);
/* Puts "<context>: " in front of the message. */
void e2b__error_prefix(e2b_error *error, const char *context);
/* The same if `status` is a failure. It returns `status`. */
static inline e2b_status e2b__error_in(const char *context, e2b_status status, e2b_error *error) {
    if (status != E2B_OK) {
        e2b__error_prefix(error, context);
    }
    return status;
}
/* Puts `remark` at the end of the message, shortening that if need be. */
void e2b__error_append(e2b_error *error, const char *remark);
/* Sets `may_have_taken_effect`, and makes the message agree. */
void e2b__error_set_effect(e2b_error *error, bool may_have);
e2b_status e2b__succeed(e2b_error *error);

/* Copies outside text into one of an error's members: shortened, and safe to print. */
void e2b__copy_printable(char *target, size_t capacity, const char *text);

#endif
