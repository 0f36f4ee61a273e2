/* Telling what a push would choose from, without pushing. */
/* For S_IFMT. */
#define _XOPEN_SOURCE 700 /* NOLINT(*-reserved-identifier,cert-dcl*) */

#include "base/posix.h"
#include "sdk/task/export.h"
#include "sdk/workspace/selection.h"

typedef struct lister {
    e2b__task task;
    /* These two are the caller's, and only for the first step. */
    const char *local;
    const e2b_workspace_push_options *options;
    e2b__selection selection;
} lister;

static e2b_status give_entries(lister *self) {
    e2b__task *task = &self->task;
    const e2b__selection *selection = &self->selection;
    e2b_workspace_entry_list *list = task->result = e2b__owner_new(sizeof *list);
    e2b__arena *arena = list ? e2b__owner_arena(list) : NULL;
    e2b_workspace_entry *items =
        arena ? e2b__arena_array(arena, selection->count, sizeof *items) : NULL;
    E2B__TRY(items ? E2B_OK : E2B__FAIL_MEMORY(&task->error));
    for (size_t i = 0; i < selection->count; i++) {
        const e2b__selected *entry = &selection->entries[i];
        items[i] = (e2b_workspace_entry){.path = e2b__arena_text(arena, entry->path),
                                         .is_directory = S_ISDIR(entry->mode),
                                         .mode = entry->mode & ~(mode_t)S_IFMT,
                                         .size = entry->size,
                                         .modified_ns = entry->modified_ns,
                                         .changed_ns = entry->changed_ns};
        E2B__TRY(items[i].path ? E2B_OK : E2B__FAIL_MEMORY(&task->error));
    }
    *list = (e2b_workspace_entry_list){items, selection->count};
    return E2B_OK;
}

static e2b_status step(e2b__task *task) {
    lister *self = (lister *)task;
    E2B__BEGIN(task);
    if (!self->local || !*self->local) {
        return E2B__FAIL(&task->error, E2B_ERROR_INVALID_ARGUMENT, "the local path is empty");
    }
    E2B__AWAIT(task, e2b__workspace_select(task, self->local, self->options, &self->selection));
    E2B__TRY(give_entries(self));
    E2B__END(task);
}

static e2b_status list_entries(const e2b_sandbox *sandbox, const char *local,
                               const e2b_workspace_push_options *options, e2b__listener listener,
                               e2b_error *error) {
    lister *self;
    E2B__TRY(e2b__task_new_in(&self, sizeof *self, sandbox, listener, error));
    self->local = local;
    self->options = options;
    return e2b__task_start(&self->task, step, error);
}

E2B__EXPORT_GIVING(e2b_workspace_entry_list, e2b_workspace_list,
                   (const e2b_sandbox *sandbox, const char *local,
                    const e2b_workspace_push_options *options),
                   list_entries, (sandbox, local, options))
