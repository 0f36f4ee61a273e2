/* Which of a local folder's files go to a sandbox. */
#ifndef E2B_SDK_WORKSPACE_SELECTION_H
#define E2B_SDK_WORKSPACE_SELECTION_H

#include "sdk/task/task.h"

#include <e2b/workspace.h>

#include <sys/types.h>

/* A regular file, a symbolic link or a directory, as lstat saw it. Its path holds no ".git". */
typedef struct e2b__selected {
    const char *path;
    mode_t mode;
    int64_t size;
    int64_t modified_ns;
    int64_t changed_ns;
    uint64_t inode;
} e2b__selected;

typedef struct e2b__selection {
    /* The folder's real path. */
    const char *top;
    /* In strcmp's order, without the top. Each entry's parents are there, and so are empty
     * directories that no rule leaves out. */
    e2b__selected *entries;
    size_t count;
    /* What was left out. A directory counts once, and so does a repository's history. */
    uint64_t ignored;
    /* The tops of the working trees whose history goes too, outermost first. The folder is "". */
    e2b_string_list repositories;
    /* The rules that do not travel as the folder's own files, as the argument of guest/ignored.sh.
     */
    const char *rules;
    /* Sentences for the user, or NULL. */
    const char *note;
} e2b__selection;

/* Something to wait for. It fills the selection in, in the parent's arena. The parent must be in a
 * sandbox, whose git is asked if this machine has none. */
e2b_status e2b__workspace_select(e2b__task *parent, const char *local,
                                 const e2b_workspace_push_options *options,
                                 e2b__selection *selection);

#endif
