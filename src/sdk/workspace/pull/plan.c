#include "sdk/workspace/pull/plan.h"

#include <stdlib.h>
#include <string.h>

static int compare_path(const void *key, const void *item) {
    const e2b_bytes *wanted = key;
    const char *path = ((const e2b__pull_change *)item)->path;
    int order = strncmp(wanted->data, path, wanted->size);
    return order != 0 ? order : -(path[wanted->size] != '\0');
}

/* The change to the first `size` bytes of the path, or NULL. */
static e2b__pull_change *find_change(const e2b__pull_plan *plan, const char *path, size_t size) {
    return plan->count > 0 ? bsearch(&(e2b_bytes){path, size}, plan->changes, plan->count,
                                     sizeof *plan->changes, compare_path)
                           : NULL;
}

e2b__pull_change *e2b__pull_parent(const e2b__pull_plan *plan, const e2b__pull_change *change) {
    const char *slash = strrchr(change->path, '/');
    return slash ? find_change(plan, change->path, (size_t)(slash - change->path)) : NULL;
}

static bool are_one_kind(const e2b__version *one, const e2b__version *other) {
    return (one->mode & ~E2B__PERMISSIONS) == (other->mode & ~E2B__PERMISSIONS);
}

bool e2b__versions_match(const e2b__version *one, const e2b__version *other) {
    return are_one_kind(one, other) && e2b__blob_ids_match(&one->id, &other->id);
}

/* Each bit that the sandbox changed follows it, and the rest stay as they are here. */
static mode_t merge_modes(const e2b__pull_change *change) {
    if (!are_one_kind(&change->base, &change->theirs) || S_ISLNK(change->theirs.mode)) {
        return change->ours.mode;
    }
    mode_t changed = change->base.mode ^ change->theirs.mode;
    return (change->ours.mode & ~changed) | (change->theirs.mode & changed);
}

void e2b__pull_settle(e2b__pull_change *change, e2b__blob_id id) {
    change->outcome = (e2b__version){merge_modes(change), id};
    bool is_there = change->outcome.mode == change->ours.mode &&
                    e2b__versions_match(&change->outcome, &change->ours);
    change->action = is_there ? E2B__PULL_NOTHING : E2B__PULL_APPLY;
}

/* If the file is what an earlier pull wrote, then what that one took is the true base. */
static void catch_up(e2b__pull_change *change) {
    const size_t digits = E2B__ID_SIZE - 1;
    for (const char *pair = change->offers; *pair; pair += 2 * digits) {
        if (strncmp(pair + digits, change->ours.id.text, digits) == 0) {
            memcpy(change->base.id.text, pair, digits);
            if (!are_one_kind(&change->base, &change->ours)) {
                change->base.mode = change->ours.mode;
            }
            return;
        }
    }
}

/* Whether the sandbox's version can simply take the place of ours, which is something else. */
static e2b__pull_action judge_replacement(const e2b__pull_change *change) {
    const e2b__version *base = &change->base;
    const e2b__version *ours = &change->ours;
    const e2b__version *theirs = &change->theirs;
    if (e2b__versions_match(ours, base)) {
        bool is_edited = S_ISREG(ours->mode) && ((ours->mode ^ base->mode) & S_IXUSR);
        return is_edited ? E2B__PULL_CONFLICT : E2B__PULL_APPLY;
    }
    if (!ours->mode && S_ISDIR(base->mode) && S_ISDIR(theirs->mode)) {
        return E2B__PULL_NOTHING;
    }
    /* A file that gives way to a directory is a removal, which both have made, and an addition. */
    return !ours->mode && S_ISDIR(base->mode) != S_ISDIR(theirs->mode) ? E2B__PULL_APPLY
                                                                       : E2B__PULL_CONFLICT;
}

void e2b__pull_decide(e2b__pull_change *change) {
    /* Where only a mode has changed, no contents have come to put in anything's place. */
    if (!e2b__versions_match(&change->base, &change->theirs)) {
        catch_up(change);
    }
    const e2b__version *base = &change->base;
    const e2b__version *ours = &change->ours;
    const e2b__version *theirs = &change->theirs;
    bool are_alike = are_one_kind(ours, theirs) && are_one_kind(base, theirs);
    if (e2b__versions_match(ours, theirs) || (are_alike && e2b__versions_match(base, theirs))) {
        e2b__pull_settle(change, ours->id);
    } else if (are_alike && e2b__versions_match(base, ours)) {
        e2b__pull_settle(change, theirs->id);
    } else if (are_alike && S_ISREG(ours->mode)) {
        change->action = E2B__PULL_MERGE;
    } else {
        change->outcome = *theirs;
        change->action = judge_replacement(change);
    }
}

void e2b__pull_decide_blocked(const e2b__pull_plan *plan, e2b__pull_change *change, size_t size) {
    const e2b__pull_change *blocker = find_change(plan, change->path, size);
    if (!change->theirs.mode ||
        (blocker && blocker->action == E2B__PULL_APPLY && S_ISDIR(blocker->outcome.mode))) {
        e2b__pull_decide(change);
    } else {
        change->action = E2B__PULL_CONFLICT;
    }
}
