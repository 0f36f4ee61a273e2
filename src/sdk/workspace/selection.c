/* Runs the walk of choice/level.c, asks git what each level leaves open, and sums up. */

/* For realpath. */
#define _XOPEN_SOURCE 700 /* NOLINT(*-reserved-identifier,cert-dcl*) */

#include "sdk/workspace/selection.h"

#include "base/local_file.h"
#include "base/posix.h"
#include "base/utf8.h"
#include "sdk/task/slice.h"
#include "sdk/workspace/choice/choice.h"
#include "sdk/workspace/choice/rules.h"

#include <stdlib.h>

enum {
    /* They have to fit in a script's argument. */
    MOST_RULES_KIB = 100
};

typedef struct selecting {
    e2b__choice choice;
    /* These two are the caller's, and only for the first step. */
    const char *local;
    e2b_workspace_push_options options;
    e2b__candidate top;
    bool is_top_ignored;
} selecting;

static bool precedes(const void *left, const void *right) {
    return strcmp((*(e2b__candidate *const *)left)->entry.path,
                  (*(e2b__candidate *const *)right)->entry.path) < 0;
}

/* To git, "./keys" would match nothing. Whoever wrote it meant "/keys". */
static void add_exclusion(e2b__buffer *lines, const char *pattern) {
    bool is_exception = *pattern == '!';
    const char *rest = pattern + is_exception;
    rest += strncmp(rest, "./", strlen("./")) == 0;
    e2b__buffer_format(lines, "%s%s\n", is_exception ? "!" : "", rest);
}

static e2b_status read_options(e2b__choice *self, const e2b_workspace_push_options *options) {
    e2b_error *error = &self->task.error;
    const e2b__path field = {.name = "exclude"};
    for (size_t i = 0; i < options->exclude.count; i++) {
        if (!options->exclude.items || !options->exclude.items[i]) {
            return E2B__FAIL_AT(error, E2B_ERROR_INVALID_ARGUMENT, &field, "a pattern is NULL");
        }
        add_exclusion(&self->exclude, options->exclude.items[i]);
        if (self->exclude.size > (size_t)MOST_RULES_KIB * 1024) {
            return E2B__FAIL_AT(error, E2B_ERROR_INVALID_ARGUMENT, &field,
                                "is larger than the limit of %d KiB", MOST_RULES_KIB);
        }
    }
    self->user = e2b__task_text(&self->task, options->user);
    self->replaces_git_rules = options->ignore.items;
    return self->exclude.failed ? E2B__FAIL_MEMORY(error)
                                : e2b__ignore_add(&self->patterns, options->ignore, error);
}

static e2b_status open_top(e2b__choice *self, const char *local, e2b__candidate *top) {
    e2b_error *error = &self->task.error;
    self->top = open(local, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    char *real = self->top >= 0 ? realpath(local, NULL) : NULL;
    if (!real) {
        return e2b__local_failure(error, "open", local);
    }
    self->selection->top = e2b__arena_text(self->selection_arena, real);
    free(real);
    *top = (e2b__candidate){.entry = {.path = "", .mode = S_IFDIR},
                            .scope = self->selection->top ? e2b__scope_add(self, "") : NULL,
                            .is_chosen = true};
    self->directories = top;
    return top->scope ? E2B_OK : E2B__FAIL_MEMORY(error);
}

/* With `ignore`, git is wanted only for the history, so its refusal stops nothing. */
static e2b_status judge_opening(e2b__choice *self) {
    const e2b_error *error = &self->task.error;
    if (error->kind == E2B_ERROR_SYSTEM && self->replaces_git_rules) {
        e2b__choice_note(self, "History was not sent: %s.", error->message);
        return E2B_OK;
    }
    return error->kind;
}

static e2b_status read_dockerignore(e2b__choice *self) {
    struct stat found;
    if (self->replaces_git_rules || self->scopes->prefix ||
        (fstatat(self->top, ".gitignore", &found, AT_SYMLINK_NOFOLLOW) == 0 &&
         S_ISREG(found.st_mode))) {
        return E2B_OK;
    }
    return e2b__ignore_add_file(&self->patterns, self->top, ".dockerignore", &self->task.error);
}

/* git tells a directory by looking, and where `exclude` is tried there is nothing to see. So it is
 * asked about a name inside, which the last rule lets through unless the directory is left out. */
static e2b_status prepare_exclusion(e2b__choice *self) {
    e2b__task *task = &self->task;
    if (self->lacks_git || self->exclude.size == 0) {
        self->probe = "/";
        return E2B_OK;
    }
    const char *name;
    E2B__TRY(e2b__task_token(task, &name));
    self->probe = e2b__task_format(task, "/%s", name);
    return e2b__scratch_open(&self->excluding, task,
                             e2b__task_format(task, "%s!%s\n", self->exclude.data, name));
}

/* It releases the rules. */
static e2b_status ask_sandbox(e2b__choice *self, e2b__question *question, e2b__buffer *rules) {
    e2b_status status;
    if (rules->failed) {
        status = E2B__FAIL_MEMORY(&self->task.error);
    } else if (e2b__rules_have_files(rules)) {
        self->has_asked_sandbox = true;
        status = e2b__ask_sandbox(&self->task, question, rules->data, self->user);
    } else {
        e2b__question_release(question);
        status = e2b__task_sleep(&self->task, 0);
    }
    e2b__buffer_release(rules);
    return status;
}

static e2b_status ask_about_doubts(e2b__choice *self, e2b__scope *scope) {
    if (!self->lacks_git) {
        return e2b__ask_git(&self->task, &scope->doubts, &scope->git);
    }
    e2b__buffer rules = {.failed = scope->outer_rules.failed};
    e2b__buffer_add(&rules, scope->outer_rules.data, scope->outer_rules.size);
    e2b__buffer_add(&rules, scope->own_rules.data, scope->own_rules.size);
    return ask_sandbox(self, &scope->doubts, &rules);
}

static e2b_status ask_about_exclusions(e2b__choice *self) {
    if (!self->lacks_git) {
        e2b__git where = {.directory = self->excluding.nowhere,
                          .variables = self->excluding.variables,
                          .project = self->selection->top};
        return e2b__ask_git(&self->task, &self->exclusions, &where);
    }
    e2b__buffer rules = {0};
    e2b__rules_begin(&rules, "");
    e2b__rules_add(&rules, "./exclude", (e2b_bytes){self->exclude.data, self->exclude.size});
    return ask_sandbox(self, &self->exclusions, &rules);
}

static e2b_status make_room_for_entries(e2b__choice *self) {
    size_t count = self->chosen.items.size / self->chosen.item_size;
    self->selection->entries =
        e2b__arena_array(self->selection_arena, count, sizeof(e2b__selected));
    return self->selection->entries ? E2B_OK : E2B__FAIL_MEMORY(&self->task.error);
}

static e2b_status sort_one(e2b__task *task) {
    e2b__choice *self = (e2b__choice *)task;
    const e2b__candidate *earliest;
    e2b__heap_pop(&self->chosen, (void *)&earliest);
    self->selection->entries[self->selection->count++] = earliest->entry;
    self->is_stage_over = self->chosen.items.size == 0;
    return E2B_OK;
}

static e2b_status list_repositories(e2b__choice *self) {
    e2b__buffer paths = {0};
    for (const e2b__scope *scope = self->scopes; scope; scope = scope->next) {
        e2b__buffer_add(&paths, (const void *)&scope->path,
                        scope->sends_history ? sizeof scope->path : 0);
    }
    size_t count = paths.size / sizeof(const char *);
    void *items = e2b__arena_take(self->selection_arena, &paths);
    if (!items) {
        return E2B__FAIL_MEMORY(&self->task.error);
    }
    qsort(items, count, sizeof(const char *), e2b__text_order);
    self->selection->repositories = (e2b_string_list){items, count};
    return E2B_OK;
}

/* git cannot read patterns as in .dockerignore, so it is given the paths that they left out. */
static e2b_status give_rules(e2b__choice *self) {
    e2b__buffer *rules = &self->scopes->outer_rules;
    e2b__buffer_add(&self->exclude, self->named.data, self->named.size);
    if (rules->size == 0) {
        e2b__rules_begin(rules, "");
    }
    e2b__rules_add(rules, "./exclude", (e2b_bytes){self->exclude.data, self->exclude.size});
    if (rules->size > (size_t)MOST_RULES_KIB * 1024) {
        return E2B__FAIL(&self->task.error, E2B_ERROR_LIMIT,
                         "`exclude` and the ignore files outside %s are larger than the limit of "
                         "%d KiB",
                         self->selection->top, MOST_RULES_KIB);
    }
    self->selection->rules = e2b__arena_take(self->selection_arena, rules);
    return self->selection->rules && !self->exclude.failed && !self->named.failed
               ? E2B_OK
               : E2B__FAIL_MEMORY(&self->task.error);
}

static bool may_be_ignored_whole(const e2b__choice *self, const e2b__scope *top) {
    return self->file_count == 0 && !self->replaces_git_rules && top->is_listed &&
           e2b__text_is_set(top->prefix);
}

static e2b_status finish(e2b__choice *self, const char *outer_rule) {
    e2b__choice_sum_up(self, outer_rule);
    if (self->note.size > 0 || self->note.failed) {
        self->selection->note = e2b__arena_take(self->selection_arena, &self->note);
        E2B__TRY(self->selection->note ? E2B_OK : E2B__FAIL_MEMORY(&self->task.error));
    }
    E2B__TRY(list_repositories(self));
    return give_rules(self);
}

static e2b_status step(e2b__task *task) {
    selecting *whole = (selecting *)task;
    e2b__choice *self = &whole->choice;
    E2B__BEGIN(task);
    E2B__TRY(read_options(self, &whole->options));
    E2B__TRY(open_top(self, whole->local, &whole->top));
    E2B__ATTEMPT(task, e2b__scope_open(self, self->scopes));
    E2B__TRY(judge_opening(self));
    E2B__TRY(read_dockerignore(self));
    E2B__TRY(prepare_exclusion(self));
    while (self->directories) {
        self->is_stage_over = false;
        E2B__AWAIT_SLICES(task, e2b__level_list, &self->is_stage_over);
        if (e2b__question_is_open(&self->exclusions)) {
            E2B__AWAIT(task, ask_about_exclusions(self));
        }
        for (self->scope = self->scopes; self->scope; self->scope = self->scope->next) {
            if (e2b__question_is_open(&self->scope->doubts)) {
                E2B__AWAIT(task, ask_about_doubts(self, self->scope));
            }
        }
        self->scope = self->last_scope;
        self->is_stage_over = !self->found;
        E2B__AWAIT_SLICES(task, e2b__level_settle, &self->is_stage_over);
        while ((self->scope = self->scope->next)) {
            E2B__ATTEMPT(task, e2b__scope_open(self, self->scope));
            E2B__TRY(judge_opening(self));
        }
    }
    E2B__TRY(make_room_for_entries(self));
    self->is_stage_over = self->chosen.items.size == 0;
    E2B__AWAIT_SLICES(task, sort_one, &self->is_stage_over);
    if (may_be_ignored_whole(self, whole->top.scope)) {
        e2b__question_add(&whole->top.scope->doubts, "", "", &whole->is_top_ignored);
        E2B__AWAIT(task, ask_about_doubts(self, whole->top.scope));
    }
    E2B__TRY(finish(self, whole->is_top_ignored ? task->reply : NULL));
    E2B__END(task);
}

static void release(e2b__task *task) {
    e2b__choice *self = (e2b__choice *)task;
    for (e2b__scope *scope = self->scopes; scope; scope = scope->next) {
        e2b__listing_release(&scope->listing);
        e2b__buffer_release(&scope->outer_rules);
        e2b__buffer_release(&scope->own_rules);
        e2b__question_release(&scope->doubts);
    }
    if (self->stream) {
        closedir(self->stream);
    }
    e2b__local_close(&self->top);
    e2b__scratch_close(&self->plain);
    e2b__scratch_close(&self->excluding);
    e2b__question_release(&self->exclusions);
    e2b__buffer_release(&self->chosen.items);
    e2b__buffer_release(&self->exclude);
    e2b__buffer_release(&self->named);
    e2b__buffer_release(&self->note);
}

e2b_status e2b__workspace_select(e2b__task *parent, const char *local,
                                 const e2b_workspace_push_options *options,
                                 e2b__selection *selection) {
    selecting *whole;
    E2B__TRY(e2b__task_new_in(&whole, sizeof *whole, parent->sandbox, e2b__child(parent),
                              &parent->error));
    whole->local = local;
    whole->options = E2B__OR_DEFAULTS(options);
    *selection = (e2b__selection){0};
    e2b__choice *self = &whole->choice;
    self->task.release = release;
    self->selection = selection;
    self->selection_arena = parent->arena;
    self->top = -1;
    self->patterns.arena = self->task.arena;
    self->chosen = (e2b__heap){.item_size = sizeof(e2b__candidate *), .precedes = precedes};
    return e2b__task_start(&self->task, step, &parent->error);
}
