/* Which git is run, and with what, so that neither a project nor our host's environment steers it.
 */
#ifndef E2B_SDK_WORKSPACE_GIT_COMMAND_H
#define E2B_SDK_WORKSPACE_GIT_COMMAND_H

#include "sdk/workspace/git.h"

/* Both lists end with NULL. */
typedef struct e2b__git_command {
    const char **words;
    const char **variables;
} e2b__git_command;

/* It points into `git`, the environment and the arena, so it is for use at once. */
e2b_status e2b__git_command_make(e2b__arena *arena, const e2b__git *git, e2b__git_command *command,
                                 e2b_error *error);

#endif
