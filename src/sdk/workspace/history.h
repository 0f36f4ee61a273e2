/* Making a pushed folder a working repository, as the local one is. */
#ifndef E2B_SDK_WORKSPACE_HISTORY_H
#define E2B_SDK_WORKSPACE_HISTORY_H

#include "sdk/workspace/history/survey.h"

/* Something to wait for, once the files are in `remote`, which is absolute. It borrows the survey,
 * and is safe to repeat. `*note` becomes sentences for the user, in the parent's arena, or NULL. */
e2b_status e2b__history_send(e2b__task *parent, const e2b__survey *survey, const char *remote,
                             const char *user, const char **note);

#endif
