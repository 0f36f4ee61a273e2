/* The one way to run git on the user's machine. It runs beside the loop, takes no optional lock,
 * and no configuration can make it reach the network or start a hook, a monitor or a pager. Filters
 * and diff drivers have no such switch, so never give it a command that reads a working file's
 * contents or shows a difference, such as status, add, diff or ls-files -m. */
#ifndef E2B_SDK_WORKSPACE_GIT_H
#define E2B_SDK_WORKSPACE_GIT_H

#include "sdk/task/task.h"

/* Nothing in it has to outlast e2b__git_run. */
typedef struct e2b__git {
    const char *directory;
    /* What follows "git". They end with NULL. */
    const char *const *arguments;
    /* More of its environment, as NAME=VALUE. NULL, or they end with NULL. */
    const char *const *variables;
    e2b_bytes input;
    /* If above 0, a regular file that takes the output in place of `out`. */
    int output_file;
    /* The user's folder, if `directory` is only a part of it. No git is taken from there. */
    const char *project;
} e2b__git;

/* A NUL follows each channel. */
typedef struct e2b__git_result {
    int exit_code;
    e2b_bytes out;
    e2b_bytes err;
} e2b__git_result;

/* A wait, whose reply is an e2b__git_result. With no git it is E2B_ERROR_UNSUPPORTED. A refusal
 * of another user's repository is an error too, and not an exit code. */
e2b_status e2b__git_run(e2b__task *task, const e2b__git *git);
/* The error for an exit code that was not expected, with git's reason. */
e2b_status e2b__git_failed(const e2b__git_result *result, e2b_error *error);

#endif
