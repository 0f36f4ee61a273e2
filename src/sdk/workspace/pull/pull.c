/* A pull fetches every change, decides on each, and only then touches the folder. Last, it advances
 * the base to what the folder has taken. Cut off at any point, it can be run again. */
#include "base/local_file.h"
#include "base/utf8.h"
#include "sdk/task/export.h"
#include "sdk/task/slice.h"
#include "sdk/tree/tree.h"
#include "sdk/workspace/pull/apply.h"
#include "sdk/workspace/pull/guards.h"
#include "sdk/workspace/pull/merge.h"
#include "sdk/workspace/pull/report.h"

#include <stdlib.h>

#define DEFAULT_LIMIT (INT64_C(4) << 30)

enum {
    LONGEST_ARGUMENT = 100000
};

typedef struct pulling {
    e2b__task task;
    const char *local; /* The caller's, and only for the first step. */
    e2b__pull_remote remote;
    e2b__incoming fetched;
    e2b__pull_plan plan;
    size_t index;
    bool is_planned;
    e2b__probe probe;
    e2b__applier applier;
    /* The local folder that the base is of, if `top` is that or the matching part of it. */
    const char *source;
} pulling;

static void release(e2b__task *task) {
    pulling *self = (pulling *)task;
    e2b__applier_release(&self->applier);
    e2b__probe_release(&self->probe);
    e2b__incoming_release(&self->fetched);
}

static e2b_status copy_approved(e2b__task *task, e2b_string_list *approved) {
    const char **paths = e2b__arena_array(task->arena, approved->count, sizeof *paths);
    for (size_t i = 0; paths && i < approved->count; i++) {
        if (!approved->items || !approved->items[i]) {
            return E2B__FAIL(&task->error, E2B_ERROR_INVALID_ARGUMENT, "approved holds a NULL");
        }
        paths[i] = e2b__task_text(task, approved->items[i]);
    }
    if (!paths || task->out_of_memory) {
        return E2B__FAIL_MEMORY(&task->error);
    }
    qsort((void *)paths, approved->count, sizeof *paths, e2b__text_order);
    approved->items = paths;
    return E2B_OK;
}

static e2b_status fetch(pulling *self) {
    e2b__task *task = &self->task;
    e2b__pull_remote *remote = &self->remote;
    E2B__TRY(e2b__tree_check_paths(self->local, remote->path, &task->error));
    E2B__TRY(copy_approved(task, &remote->options.approved));
    e2b__buffer top = {0};
    e2b_status status = e2b__local_resolve(self->local, &top, NULL, &task->error);
    self->plan.top = e2b__task_take(task, &top);
    E2B__TRY(status);
    E2B__TRY(e2b__probe_open(&self->probe, self->plan.top, &task->error));
    remote->place = e2b__base_place_of(remote->path);
    self->fetched.arena = task->arena;
    self->fetched.limit = remote->options.max_size > 0 ? remote->options.max_size : DEFAULT_LIMIT;
    return e2b__pull_run(task, remote, e2b__guest_pull_fetch, E2B__ARGUMENTS(remote->place.path),
                         &self->fetched);
}

static e2b_status is_source(pulling *self, const char *folder, bool *answer) {
    char name[E2B__ID_SIZE];
    E2B__TRY(e2b__base_source(folder, name, &self->task.error));
    *answer = strcmp(name, self->fetched.source) == 0;
    return E2B_OK;
}

static e2b_status find_source(pulling *self) {
    const char *top = self->plan.top;
    const char *below = self->fetched.below;
    bool is_found;
    E2B__TRY(is_source(self, top, &is_found));
    /* A subfolder's files would be strewn among those of the top. */
    if (is_found && *below) {
        return E2B__FAIL(
            &self->task.error, E2B_ERROR_INVALID_ARGUMENT,
            "%s is only a part of what was uploaded from this folder: pull it into %s/%s",
            self->remote.path, top, below);
    }
    const char *tail = e2b__task_format(&self->task, "/%s", below);
    if (*below && strlen(top) > strlen(tail) &&
        strcmp(top + strlen(top) - strlen(tail), tail) == 0) {
        top = e2b__task_format(&self->task, "%.*s", (int)(strlen(top) - strlen(tail)), top);
        E2B__TRY(is_source(self, top, &is_found));
    }
    self->source = is_found ? top : NULL;
    return E2B_OK;
}

static e2b_status begin_plan(pulling *self) {
    self->plan.changes = (void *)self->fetched.changes.data;
    self->plan.count = self->fetched.changes.size / sizeof *self->plan.changes;
    self->is_planned = self->plan.count == 0;
    return find_source(self);
}

static e2b_status check_parent(const e2b__pull_plan *plan, const e2b__pull_change *change,
                               e2b_error *error) {
    const e2b__pull_change *parent = e2b__pull_parent(plan, change);
    return change->theirs.mode && parent && parent->theirs.mode && !S_ISDIR(parent->theirs.mode)
               ? E2B__REFUSE_INCOMING(error, "has a name inside a file or a link: %s", change->path)
               : E2B_OK;
}

static e2b_status plan_piece(e2b__task *task) {
    pulling *self = (pulling *)task;
    e2b__pull_change *change = &self->plan.changes[self->index];
    e2b__probe *probe = &self->probe;
    if (probe->is_busy) {
        E2B__TRY(e2b__probe_advance(probe, &task->error));
    } else {
        E2B__TRY(check_parent(&self->plan, change, &task->error));
        E2B__TRY(e2b__incoming_attach(&self->fetched, change, &task->error));
        E2B__TRY(e2b__probe_begin(probe, change->path, -1, &task->error));
    }
    if (probe->is_busy) {
        return E2B_OK;
    }
    change->ours = probe->version;
    /* A name that is only taken may be free once the removals are done, so that waits. */
    bool is_unfit = change->theirs.mode && !e2b__local_path_is_fit(change->path);
    if (is_unfit) {
        change->action = E2B__PULL_CONFLICT;
    } else if (probe->blocked_at > 0) {
        e2b__pull_decide_blocked(&self->plan, change, probe->blocked_at);
    } else {
        e2b__pull_decide(change);
    }
    if ((is_unfit || probe->folder.is_misnamed) && change->action == E2B__PULL_CONFLICT) {
        self->plan.causes |= E2B__PULL_MISNAMED;
    }
    self->is_planned = ++self->index == self->plan.count;
    return E2B_OK;
}

static e2b_status apply_piece(e2b__task *task) {
    return e2b__applier_advance(&((pulling *)task)->applier, &task->error);
}

static void add_argument(e2b__buffer *arguments, const char *argument) {
    e2b__buffer_add(arguments, (const void *)&argument, sizeof argument);
}

static e2b_status advance_base(pulling *self) {
    e2b__task *task = &self->task;
    e2b__buffer arguments = {0};
    e2b__buffer held = {0};
    size_t settled = 0;
    add_argument(&arguments, self->remote.place.path);
    add_argument(&arguments, self->fetched.token);
    for (size_t i = 0; i < self->plan.count; i++) {
        if (e2b__pull_is_settled(&self->plan.changes[i])) {
            settled++;
        } else {
            e2b__buffer_format(&held, "%zu ", i);
        }
        if (held.size > LONGEST_ARGUMENT || i + 1 == self->plan.count) {
            add_argument(&arguments, e2b__task_take(task, &held));
        }
    }
    add_argument(&arguments, NULL);
    const char *const *list = (const void *)e2b__task_take(task, &arguments);
    if (!self->source || settled == 0) {
        return e2b__task_sleep(task, 0);
    }
    e2b__cache_doubt(task->sandbox, self->source);
    return e2b__pull_run(task, &self->remote, e2b__guest_pull_advance, list, NULL);
}

static e2b_status take_steps(pulling *self) {
    e2b__task *task = &self->task;
    E2B__BEGIN(task);
    E2B__AWAIT(task, fetch(self));
    E2B__TRY(begin_plan(self));
    E2B__AWAIT_SLICES(task, plan_piece, &self->is_planned);
    e2b__probe_release(&self->probe);
    E2B__AWAIT(task, e2b__pull_guard(task, &self->plan));
    E2B__AWAIT(task, e2b__pull_merge(task, &self->remote, &self->fetched, &self->plan));
    e2b__pull_sum_up(&self->plan);
    E2B__TRY(e2b__pull_withhold(task, &self->plan, &self->remote.options));
    if (task->result) {
        return E2B_OK;
    }
    e2b__applier_start(&self->applier, &self->plan);
    E2B__AWAIT_SLICES(task, apply_piece, &self->applier.is_finished);
    e2b__pull_sum_up(&self->plan);
    E2B__AWAIT(task, advance_base(self));
    E2B__TRY(e2b__pull_report(task, &self->plan, self->source, &self->fetched));
    E2B__END(task);
}

/* The scripts change only our own records, so what counts is what was written here. */
static void settle_effect(e2b__task *task) {
    task->call.has_had_effect = ((pulling *)task)->applier.folder.has_changed;
    if (task->error.kind != E2B_OK) {
        e2b__error_set_effect(&task->error, task->call.has_had_effect);
    }
}

static e2b_status step(e2b__task *task) {
    e2b_status status = take_steps((pulling *)task);
    if (!task->is_waiting) {
        settle_effect(task);
    }
    return status;
}

static e2b_status pull(const e2b_sandbox *sandbox, const char *remote, const char *local,
                       const e2b_workspace_pull_options *options, e2b__listener listener,
                       e2b_error *error) {
    pulling *self;
    E2B__TRY(e2b__task_new_in(&self, sizeof *self, sandbox, listener, error));
    self->task.release = release;
    self->task.on_cancel = settle_effect;
    self->local = local;
    self->remote.path = e2b__task_text(&self->task, remote);
    self->remote.options = E2B__OR_DEFAULTS(options);
    self->remote.options.user = e2b__task_text(&self->task, self->remote.options.user);
    return e2b__task_start(&self->task, step, error);
}

E2B__EXPORT_GIVING(e2b_workspace_pull_result, e2b_workspace_pull,
                   (const e2b_sandbox *sandbox, const char *remote, const char *local,
                    const e2b_workspace_pull_options *options),
                   pull, (sandbox, remote, local, options))
