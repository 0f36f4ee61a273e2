/* Asking git about the repositories of a selection. */
#ifndef E2B_SDK_WORKSPACE_HISTORY_SURVEY_H
#define E2B_SDK_WORKSPACE_HISTORY_SURVEY_H

#include "sdk/workspace/git.h"
#include "sdk/workspace/selection.h"

typedef struct e2b__repository {
    /* From the folder's top, and from the root. */
    const char *path;
    const char *directory;
    /* As in an e2b__description. There are no facts if git cannot read it. */
    e2b_bytes facts;
    e2b_bytes tips;
    bool is_partial;
    /* A digest of the facts. */
    const char *stamp;
    /* What the user should know when it is sent, to follow its name; or NULL. */
    const char *remark;
} e2b__repository;

typedef struct e2b__survey {
    const char *top;
    e2b__repository *repositories;
    size_t count;
    /* It changes whenever there is something new to send, and not when git only tidies up. */
    const char *stamp;
} e2b__survey;

/* Something to wait for. It fills the survey in, in the parent's arena, and that borrows from the
 * selection. `source` is the folder's e2b__base_source. */
e2b_status e2b__history_survey(e2b__task *parent, const e2b__selection *selection,
                               const char *source, e2b__survey *survey);

/* e2b__git_run, on the objects as they are stored, whatever is said to replace them. */
e2b_status e2b__history_git(e2b__task *task, const e2b__survey *survey,
                            const e2b__repository *repository, e2b__git git);

#endif
