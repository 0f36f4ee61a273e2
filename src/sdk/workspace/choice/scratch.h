/* An empty repository in the temporary directory. Through it, git applies its rules to a folder
 * that is no repository, and leaves no trace there. */
#ifndef E2B_SDK_WORKSPACE_CHOICE_SCRATCH_H
#define E2B_SDK_WORKSPACE_CHOICE_SCRATCH_H

#include "base/posix.h"
#include "sdk/workspace/git.h"

/* A zeroed one is closed. */
typedef struct e2b__scratch {
    const char *path; /* NULL while it is closed. */
    int fd;
    struct stat status;
    /* An empty directory, for a working tree with no rules of its own. */
    const char *nowhere;
    /* For git, in the directory that is to be its working tree. Neither the user's configuration
     * nor the global ignore file applies. */
    const char *variables[6];
} e2b__scratch;

/* `rules` become its info/exclude. Its texts are in the task's arena. Close it even if this fails.
 */
e2b_status e2b__scratch_open(e2b__scratch *scratch, e2b__task *task, const char *rules);
void e2b__scratch_close(e2b__scratch *scratch);

#endif
