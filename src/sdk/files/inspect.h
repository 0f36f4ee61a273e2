/* Running a script that only looks at files, and begins with guest/look.sh. */
#ifndef E2B_SDK_FILES_INSPECT_H
#define E2B_SDK_FILES_INSPECT_H

#include "sdk/process/script.h"

/* All that it points to must outlast the wait. */
typedef struct e2b__inspection {
    const char *script;
    const char *const *arguments;
    /* An e2b__place's, or NULL for where a command would start. */
    const char *start;
    const char *user;
    /* For messages. */
    const char *path;
    /* What the script was told, or 0. */
    int64_t timeout_ms;
} e2b__inspection;

typedef struct e2b__findings {
    /* Where it started, unless that is the home. Otherwise NULL. */
    const char *start;
    /* What it printed after that. */
    e2b_bytes fields;
    /* What it said, if it ended with a failure of its own kind. Otherwise NULL. */
    const char *complaint;
} e2b__findings;

/* A wait, whose reply is an e2b__findings. Like envd's reads, it is not held to the user's rights.
 */
e2b_status e2b__inspect(e2b__task *task, const e2b__inspection *inspection);

/* Each takes the next field, or fails with E2B_ERROR_MALFORMED. A NUL follows the text. */
e2b_status e2b__take_field(e2b_bytes *fields, e2b_bytes *text, e2b_error *error);
e2b_status e2b__take_number(e2b_bytes *fields, uint64_t *number, e2b_error *error);

#endif
