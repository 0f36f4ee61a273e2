/* What a pull knows of each change, and what it is to do about it. */
#ifndef E2B_SDK_WORKSPACE_PULL_PLAN_H
#define E2B_SDK_WORKSPACE_PULL_PLAN_H

#include "sdk/tree/destination.h"
#include "sdk/workspace/pull/blob.h"

#include <e2b/workspace.h>

/* What is at a path: nothing if its mode is 0. Only a file or a link has an id. */
typedef struct e2b__version {
    mode_t mode;
    e2b__blob_id id;
} e2b__version;

typedef enum e2b__pull_action {
    E2B__PULL_NOTHING, /* The folder has the change already. */
    E2B__PULL_APPLY,
    E2B__PULL_MERGE, /* It becomes one of the others before anything is applied. */
    E2B__PULL_CONFLICT
} e2b__pull_action;

typedef struct e2b__pull_change {
    const char *path;
    e2b__version base, theirs, ours;
    /* What earlier pulls were sent and would have written, as pairs of ids with nothing between. */
    const char *offers;

    e2b__pull_action action;
    /* For E2B__PULL_APPLY. `content` is of use only if the outcome's id is not ours. */
    e2b__version outcome;
    e2b__span content;
    /* Of a directory. */
    bool holds_applied, holds_conflict;
} e2b__pull_change;

/* Causes of conflicts that the note explains. */
enum {
    E2B__PULL_GUARDED = 1 << 0,
    E2B__PULL_NO_GIT = 1 << 1,
    E2B__PULL_TOO_LARGE = 1 << 2,
    E2B__PULL_OVERTAKEN = 1 << 3,
    E2B__PULL_MISNAMED = 1 << 4
};

typedef struct e2b__pull_plan {
    /* The real path of the local folder, which need not exist. */
    const char *top;
    /* In strcmp's order, so a directory comes before all that it holds. */
    e2b__pull_change *changes;
    size_t count;
    unsigned causes;
} e2b__pull_plan;

e2b__pull_change *e2b__pull_parent(const e2b__pull_plan *plan, const e2b__pull_change *change);

bool e2b__versions_match(const e2b__version *one, const e2b__version *other);

/* Chooses the action, once `ours` is known. */
void e2b__pull_decide(e2b__pull_change *change);
/* The same where `size` bytes of its path name a local file or link. */
void e2b__pull_decide_blocked(const e2b__pull_plan *plan, e2b__pull_change *change, size_t size);
/* The same for a file or directory whose contents are to be these. */
void e2b__pull_settle(e2b__pull_change *change, e2b__blob_id id);

#endif
