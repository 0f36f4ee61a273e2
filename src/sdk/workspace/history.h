/* Making a pushed folder a working repository, as the local one is. */
#ifndef E2B_SDK_WORKSPACE_HISTORY_H
#define E2B_SDK_WORKSPACE_HISTORY_H

#include "sdk/workspace/selection.h"

/* Something to wait for, which sends nothing. `*stamp` becomes a short word, in the parent's arena,
 * that changes whenever there is something new for e2b__history_send to do. */
e2b_status e2b__history_stamp(e2b__task *parent, const e2b__selection *selection,
                              const char **stamp);

/* Something to wait for, once the files are in `remote`, which is absolute. It is safe to repeat.
 * `*note` becomes sentences for the user, in the parent's arena, or NULL. */
e2b_status e2b__history_send(e2b__task *parent, const e2b__selection *selection, const char *remote,
                             const char *user, const char **note);

#endif
