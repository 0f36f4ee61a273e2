#include "sdk/workspace/pull/report.h"

#include "base/utf8.h"

#include <inttypes.h>
#include <stdlib.h>

static const struct {
    unsigned cause;
    const char *sentence;
} CAUSES[] = {
    {E2B__PULL_GUARDED, "A pull never writes to git's own files or hooks: copy those by hand, if "
                        "they are wanted."},
    {E2B__PULL_NO_GIT, "Edits on both sides could not be merged, since this machine has no git."},
    {E2B__PULL_TOO_LARGE, "A file of over 16 MiB is not merged."},
    {E2B__PULL_OVERTAKEN, "A file changed here while the pull ran: pull again."},
    {E2B__PULL_MISNAMED, "A name that this machine reserves, or takes for another file's (as where "
                         "they differ only by case), stays in the sandbox: rename it there."},
};

bool e2b__pull_is_settled(const e2b__pull_change *change) {
    return change->action != E2B__PULL_CONFLICT &&
           !(change->holds_conflict && !S_ISDIR(change->theirs.mode));
}

void e2b__pull_sum_up(e2b__pull_plan *plan) {
    for (size_t i = plan->count; i-- > 0;) {
        e2b__pull_change *change = &plan->changes[i];
        e2b__pull_change *parent = e2b__pull_parent(plan, change);
        if (change->action == E2B__PULL_APPLY && !e2b__pull_is_settled(change)) {
            change->action = change->theirs.mode ? E2B__PULL_CONFLICT : E2B__PULL_NOTHING;
        }
        if (parent) {
            parent->holds_applied |= change->action == E2B__PULL_APPLY;
            parent->holds_conflict |= !e2b__pull_is_settled(change);
        }
    }
}

/* A directory that comes or goes with its files is not worth a line of its own. */
static bool is_shown(const e2b__pull_change *change, const void *context) {
    (void)context;
    bool comes_or_goes = !change->ours.mode || !change->outcome.mode;
    return change->action == E2B__PULL_APPLY && !(comes_or_goes && change->holds_applied);
}

static bool needs_approval(const e2b__pull_change *change, const void *context) {
    const e2b_workspace_pull_options *options = context;
    return is_shown(change, NULL) && (change->ours.mode || options->is_hidden ||
                                      *change->path == '.' || strstr(change->path, "/."));
}

static e2b_status list_changes(e2b__task *task, const e2b__pull_plan *plan,
                               bool (*is_wanted)(const e2b__pull_change *, const void *),
                               const void *context, e2b_workspace_change_list *list) {
    e2b__arena *arena = e2b__owner_arena(task->result);
    e2b__buffer items = {0};
    for (size_t i = 0; i < plan->count; i++) {
        const e2b__pull_change *change = &plan->changes[i];
        if (is_wanted(change, context)) {
            e2b_workspace_change item = {e2b__arena_text(arena, change->path),
                                         !change->ours.mode      ? E2B_WORKSPACE_ADDED
                                         : !change->outcome.mode ? E2B_WORKSPACE_DELETED
                                                                 : E2B_WORKSPACE_CHANGED};
            e2b__buffer_add(&items, &item, sizeof item);
            items.failed |= !item.path;
        }
    }
    list->count = items.size / sizeof *list->items;
    list->items = (const void *)e2b__arena_take(arena, &items);
    return list->items ? E2B_OK : E2B__FAIL_MEMORY(&task->error);
}

static e2b_status make_result(e2b__task *task) {
    task->result = e2b__owner_new(sizeof(e2b_workspace_pull_result));
    return task->result ? E2B_OK : E2B__FAIL_MEMORY(&task->error);
}

e2b_status e2b__pull_withhold(e2b__task *task, const e2b__pull_plan *plan,
                              const e2b_workspace_pull_options *options) {
    e2b_string_list approved = options->approved;
    for (size_t i = 0; options->needs_approval && i < plan->count; i++) {
        const e2b__pull_change *change = &plan->changes[i];
        if (needs_approval(change, options) &&
            !bsearch(&change->path, approved.items, approved.count, sizeof *approved.items,
                     e2b__text_order)) {
            E2B__TRY(make_result(task));
            e2b_workspace_pull_result *result = task->result;
            return list_changes(task, plan, needs_approval, options, &result->withheld);
        }
    }
    return E2B_OK;
}

static e2b_status list_conflicts(e2b__task *task, const e2b__pull_plan *plan,
                                 e2b_string_list *list) {
    e2b__arena *arena = e2b__owner_arena(task->result);
    e2b__buffer items = {0};
    for (size_t i = 0; i < plan->count; i++) {
        if (plan->changes[i].action == E2B__PULL_CONFLICT) {
            const char *path = e2b__arena_text(arena, plan->changes[i].path);
            e2b__buffer_add(&items, (const void *)&path, sizeof path);
            items.failed |= !path;
        }
    }
    list->count = items.size / sizeof *list->items;
    list->items = (const void *)e2b__arena_take(arena, &items);
    return list->items ? E2B_OK : E2B__FAIL_MEMORY(&task->error);
}

/* A sentence is empty if there was no memory to format it, which the task reports. */
static void add_sentence(e2b__buffer *note, bool applies, const char *sentence) {
    if (applies && *sentence) {
        e2b__buffer_format(note, "%s%s", note->size > 0 ? " " : "", sentence);
    }
}

static bool has_replaced_contents(const e2b__pull_plan *plan) {
    for (size_t i = 0; i < plan->count; i++) {
        const e2b__pull_change *change = &plan->changes[i];
        if (change->action == E2B__PULL_APPLY && *change->base.id.text && *change->ours.id.text &&
            !e2b__versions_match(&change->ours, &change->outcome)) {
            return true;
        }
    }
    return false;
}

e2b_status e2b__pull_report(e2b__task *task, const e2b__pull_plan *plan, bool is_source,
                            const e2b__incoming *fetched) {
    int64_t unreadable = fetched->unreadable;
    E2B__TRY(make_result(task));
    e2b_workspace_pull_result *result = task->result;
    E2B__TRY(list_changes(task, plan, is_shown, NULL, &result->applied));
    E2B__TRY(list_conflicts(task, plan, &result->conflicts));
    e2b__buffer note = {0};
    for (size_t i = 0; i < E2B__COUNT(CAUSES); i++) {
        add_sentence(&note, plan->causes & CAUSES[i].cause, CAUSES[i].sentence);
    }
    add_sentence(&note, !is_source,
                 "This is not the folder that was last uploaded there, so the sandbox still counts "
                 "these changes as new.");
    add_sentence(&note, unreadable > 0,
                 e2b__task_format(task, "%" PRId64 " %s in the sandbox could not be read.",
                                  unreadable, unreadable == 1 ? "file" : "files"));
    add_sentence(&note, has_replaced_contents(plan),
                 e2b__task_format(task,
                                  "The sandbox keeps the earlier versions in "
                                  "/var/tmp/.e2b-base-v1-%s/replaced.",
                                  fetched->store));
    if (note.size == 0 && !note.failed) {
        return E2B_OK;
    }
    result->note = e2b__arena_take(e2b__owner_arena(result), &note);
    return result->note ? E2B_OK : E2B__FAIL_MEMORY(&task->error);
}
