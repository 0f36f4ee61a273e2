/* The repositories that count are those that hold a change, whether their tops are inside the
 * folder or above it, and any others in the folder, whose hooks may lie outside their own trees. */
#include "sdk/workspace/pull/guards.h"

#include "base/environment.h"
#include "base/local_file.h"
#include "sdk/task/slice.h"
#include "sdk/tree/git_names.h"
#include "sdk/workspace/git.h"
#include "sdk/workspace/pull/nested.h"

#include <stdlib.h>

/* A path from the root, with no link in it but perhaps its last name. */
typedef struct place {
    const struct place *next;
    const char *path;
    /* Names fold here, and it does not exist, so the disk cannot tell its other spellings. */
    bool is_unspelt;
} place;

typedef struct guarding {
    e2b__task task;
    e2b__pull_plan *plan;
    size_t index;
    bool is_through;
    e2b__nested_search search;
    /* The bystanders come first, and then `involved`, which hold a change. */
    const place *repositories, *involved;
    const place *guarded;
    e2b__buffer path, previous, resolved, links;
} guarding;

static void release(e2b__task *task) {
    guarding *self = (guarding *)task;
    e2b__nested_release(&self->search);
    e2b__buffer_release(&self->path);
    e2b__buffer_release(&self->previous);
    e2b__buffer_release(&self->resolved);
    e2b__buffer_release(&self->links);
}

static void add_place(guarding *self, const place **list, const char *path) {
    for (const place *each = *list; each; each = each->next) {
        if (strcmp(each->path, path) == 0) {
            return;
        }
    }
    place *added = e2b__arena_alloc(self->task.arena, sizeof *added);
    const char *copy = e2b__task_text(&self->task, path);
    if (added && copy) {
        *added = (place){*list, copy, E2B__NAMES_FOLD && lstat(copy, &(struct stat){0}) != 0};
        *list = added;
    }
    self->task.out_of_memory |= !added;
}

/* A link on the way could be turned elsewhere, so it is guarded as well as where it leads. */
static e2b_status guard(guarding *self, const char *path) {
    e2b__buffer_truncate(&self->resolved, 0);
    e2b__buffer_truncate(&self->links, 0);
    E2B__TRY(e2b__local_resolve(path, &self->resolved, &self->links, &self->task.error));
    add_place(self, &self->guarded, self->resolved.data);
    for (size_t at = 0; at < self->links.size; at += strlen(self->links.data + at) + 1) {
        add_place(self, &self->guarded, self->links.data + at);
    }
    return E2B_OK;
}

static bool holds(guarding *self, const char *directory, const char *name) {
    e2b__buffer_truncate(&self->resolved, 0);
    e2b__buffer_format(&self->resolved, "%s/%s", directory, name);
    return lstat(e2b__buffer_text(&self->resolved), &(struct stat){0}) == 0;
}

static e2b_status inspect(guarding *self, const char *directory) {
    if (holds(self, directory, "HEAD") &&
        (holds(self, directory, "commondir") ||
         (holds(self, directory, "objects") && holds(self, directory, "refs")))) {
        add_place(self, &self->guarded, directory);
    }
    if (!holds(self, directory, ".git")) {
        return self->resolved.failed ? E2B__FAIL_MEMORY(&self->task.error) : E2B_OK;
    }
    /* People keep working trees inside a bare repository, and the folder may be in one. */
    while (self->guarded && e2b__path_folds_under(directory, self->guarded->path) &&
           e2b__path_folds_under(self->plan->top, directory) &&
           strcmp(directory, self->guarded->path) != 0) {
        self->guarded = self->guarded->next;
    }
    add_place(self, &self->repositories, *directory ? directory : "/");
    return guard(self, e2b__task_format(&self->task, "%s/.git/hooks", directory));
}

static bool writes(const e2b__pull_change *change) {
    return change->action == E2B__PULL_APPLY || change->action == E2B__PULL_MERGE;
}

/* Takes the next change, and if that writes, makes `path` its path from the root. */
static e2b__pull_change *take_change(guarding *self) {
    e2b__pull_change *change = &self->plan->changes[self->index++];
    const char *top = self->plan->top;
    self->is_through = self->index == self->plan->count;
    e2b__buffer_truncate(&self->path, 0);
    e2b__buffer_format(&self->path, top[strlen(top) - 1] == '/' ? "%s%s" : "%s/%s", top,
                       change->path);
    self->task.out_of_memory |= self->path.failed;
    return writes(change) && !self->path.failed ? change : NULL;
}

/* The changes are in order, so the directories that one shares with the last have been seen. */
static e2b_status inspect_parents(e2b__task *task) {
    guarding *self = (guarding *)task;
    if (!take_change(self)) {
        return E2B_OK;
    }
    char *path = self->path.data;
    const char *previous = e2b__buffer_text(&self->previous);
    size_t shared = 0;
    while (path[shared] && path[shared] == previous[shared]) {
        shared++;
    }
    for (char *slash = strchr(path + shared, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        E2B__TRY(inspect(self, path));
        *slash = '/';
    }
    e2b__buffer_truncate(&self->previous, 0);
    e2b__buffer_add_text(&self->previous, path);
    return E2B_OK;
}

static e2b_status inspect_nested(e2b__task *task) {
    guarding *self = (guarding *)task;
    const char *directory = e2b__nested_advance(&self->search);
    task->out_of_memory |= self->search.queue.failed;
    return directory ? inspect(self, directory) : E2B_OK;
}

/* A path as git's configuration gives it. */
static const char *locate(guarding *self, const char *directory, const char *path) {
    const char *home = e2b__home(self->task.arena);
    if (home && strncmp(path, "~/", 2) == 0) {
        return e2b__task_format(&self->task, "%s%s", home, path + 1);
    }
    return e2b__local_is_absolute(path) ? path
                                        : e2b__task_format(&self->task, "%s/%s", directory, path);
}

static bool is_key(const char *entry, const char *start, const char *end) {
    size_t size = strcspn(entry, "\n");
    return size >= strlen(end) && strncmp(entry, start, strlen(start)) == 0 &&
           strncmp(entry + size - strlen(end), end, strlen(end)) == 0;
}

/* `entry` is a key in lower case, and any value after a newline. */
static e2b_status guard_setting(guarding *self, const char *file, const char *entry) {
    const char *top = self->repositories->path;
    const char *value = strchr(entry, '\n');
    e2b__split_path split;
    if (!e2b__local_split(self->task.arena, locate(self, top, file), &split)) {
        return E2B__FAIL_MEMORY(&self->task.error);
    }
    if (!value || !*++value) {
        return E2B_OK;
    }
    if (is_key(entry, "core.repositoryformatversion", "")) {
        E2B__TRY(guard(self, locate(self, top, file)));
        return guard(self, locate(self, split.parent, "hooks"));
    }
    if (is_key(entry, "core.hookspath", "") ||
        (is_key(entry, "core.fsmonitor", "") && strpbrk(value, E2B__LOCAL_SLASHES))) {
        return guard(self, locate(self, top, value));
    }
    return is_key(entry, "include", ".path") ? guard(self, locate(self, split.parent, value))
                                             : E2B_OK;
}

/* With no git here, nothing reads that configuration. */
static e2b_status guard_settings(guarding *self) {
    static const char from_file[] = "file:";
    e2b__task *task = &self->task;
    const e2b__git_result *result = task->reply;
    if (task->error.kind != E2B_OK) {
        return task->error.kind == E2B_ERROR_UNSUPPORTED ? e2b__succeed(&task->error)
                                                         : task->error.kind;
    }
    if (result->exit_code != 0) {
        return e2b__git_failed(result, &task->error);
    }
    const char *end = result->out.data + result->out.size;
    for (const char *origin = result->out.data; origin < end && origin + strlen(origin) < end;) {
        const char *entry = origin + strlen(origin) + 1;
        if (strncmp(origin, from_file, strlen(from_file)) == 0) {
            E2B__TRY(guard_setting(self, origin + strlen(from_file), entry));
        }
        origin = entry + strlen(entry) + 1;
    }
    return E2B_OK;
}

/* A broken repository somewhere in the folder is no reason to fail. */
static e2b_status excuse_bystander(guarding *self, e2b_status status) {
    if (self->repositories != self->involved) {
        return status == E2B_ERROR_NO_MEMORY ? status : e2b__succeed(&self->task.error);
    }
    self->involved = self->involved->next;
    return status;
}

static bool is_guarded(const guarding *self, const e2b__pull_change *change) {
    const char *path = self->path.data;
    for (const place *each = self->guarded; each; each = each->next) {
        bool (*is_under)(const char *, const char *) =
            each->is_unspelt ? e2b__path_may_fold_under : e2b__path_folds_under;
        /* A link above a place would move it. */
        if (is_under(path, each->path) ||
            (S_ISLNK(change->theirs.mode) && is_under(each->path, path))) {
            return true;
        }
    }
    return e2b__path_through_git(path) > 0;
}

static e2b_status judge_change(e2b__task *task) {
    guarding *self = (guarding *)task;
    e2b__pull_change *change = take_change(self);
    if (change && is_guarded(self, change)) {
        change->action = E2B__PULL_CONFLICT;
        self->plan->causes |= E2B__PULL_GUARDED;
    }
    return E2B_OK;
}

static e2b_status list_settings(guarding *self) {
    static const char *const arguments[] = {"config", "--list", "--show-origin", "-z", NULL};
    return e2b__git_run(&self->task, &(e2b__git){self->repositories->path, .arguments = arguments});
}

static e2b_status step(e2b__task *task) {
    guarding *self = (guarding *)task;
    E2B__BEGIN(task);
    do {
        E2B__AWAIT(task, e2b__task_slice(task, inspect_parents, &self->is_through));
    } while (!self->is_through);
    if (self->previous.size == 0 && !self->previous.failed) {
        return E2B_OK; /* Nothing is to be written. */
    }
    self->involved = self->repositories;
    e2b__nested_start(&self->search, self->plan->top);
    E2B__AWAIT_SLICES(task, inspect_nested, &self->search.is_finished);
    for (; self->repositories; self->repositories = self->repositories->next) {
        E2B__ATTEMPT(task, list_settings(self));
        E2B__TRY(excuse_bystander(self, guard_settings(self)));
    }
    self->index = 0;
    self->is_through = false;
    E2B__AWAIT_SLICES(task, judge_change, &self->is_through);
    E2B__END(task);
}

e2b_status e2b__pull_guard(e2b__task *parent, e2b__pull_plan *plan) {
    guarding *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, parent->call.client, e2b__child(parent),
                           &parent->error));
    self->task.release = release;
    self->plan = plan;
    self->is_through = plan->count == 0;
    return e2b__task_start(&self->task, step, &parent->error);
}
