/* Learning when the files that a push takes have changed. The system's events only say when to
 * look: what counts is the library's list, so ignored trees are neither watched nor sent. */
#ifndef E2B_CLI_CHANGES_H
#define E2B_CLI_CHANGES_H

#include "cli/push.h"
#include "common/loop/folder_watch.h"

/* It must stay where it is until it is closed. */
typedef struct cli_changes {
    /* When to look next. */
    e2b__instant due;
    /* Something may differ from what was pushed. Its user clears this. */
    bool needs_push;

    const cli_push *push;
    folder_watch watch;
    /* Where the repository and its logs are, if there is one. */
    const char *git_folder;
    const char *log_folder;
    e2b_workspace_entry_list *listed; /* NULL before the first look. */
    /* However long a burst goes on, it is looked at by then. */
    e2b__instant burst_limit;
    bool is_polling;
} cli_changes;

void cli_changes_open(cli *self, cli_changes *changes, const cli_push *push, event_loop *loop);
/* Lists the folder, and sets `needs_push` and `due`. */
e2b_status cli_changes_look(cli_changes *changes, e2b_error *error);
/* Before the loop is closed. */
void cli_changes_close(cli_changes *changes);

#endif
