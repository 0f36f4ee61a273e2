/* Asking git which of some paths are ignored: this machine's git, or else the sandbox's. */
#ifndef E2B_SDK_WORKSPACE_CHOICE_QUESTION_H
#define E2B_SDK_WORKSPACE_CHOICE_QUESTION_H

#include "sdk/workspace/git.h"

/* A zeroed one is empty, and so is one that has been answered. */
typedef struct e2b__question {
    e2b__buffer paths;
    e2b__buffer answers;
} e2b__question;

/* Adds `path` and then `ending`, which for the sandbox must be "/" if it is a directory.
 * `*is_ignored` is set if it is ignored, and otherwise left alone. */
void e2b__question_add(e2b__question *question, const char *path, const char *ending,
                       bool *is_ignored);
static inline bool e2b__question_is_open(const e2b__question *question) {
    return question->paths.size > 0 || question->paths.failed;
}
void e2b__question_release(e2b__question *question);

/* Each is something to wait for. `where` is a command with no arguments yet. The reply is the last
 * rule that ignored a path, as a text, or NULL. */
e2b_status e2b__ask_git(e2b__task *parent, e2b__question *question, const e2b__git *where);
/* `rules` are as in rules.h, with all the ignore files. The parent must be in a sandbox. */
e2b_status e2b__ask_sandbox(e2b__task *parent, e2b__question *question, const char *rules,
                            const char *user);

#endif
