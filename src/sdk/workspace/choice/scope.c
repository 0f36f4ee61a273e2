/* Finding out what governs a directory: a repository, or only its .gitignore files. */

/* For realpath. */
#define _XOPEN_SOURCE 700 /* NOLINT(*-reserved-identifier,cert-dcl*) */

#include "sdk/workspace/choice/choice.h"

#include "base/environment.h"
#include "base/local_path.h"
#include "base/utf8.h"
#include "sdk/process/script.h"
#include "sdk/workspace/choice/rules.h"

#include <stdlib.h>

typedef struct opening {
    e2b__task task;
    e2b__choice *choice;
    e2b__scope *scope;
    const char *info_exclude;
} opening;

e2b__scope *e2b__scope_add(e2b__choice *choice, const char *path) {
    e2b__task *task = &choice->task;
    const char *top = choice->selection->top;
    const char *directory = *path ? e2b__task_format(task, "%s/%s", top, path) : top;
    e2b__scope *scope = e2b__arena_alloc(task->arena, sizeof *scope);
    if (!scope || task->out_of_memory) {
        return NULL;
    }
    *scope = (e2b__scope){.path = path, .git = {.directory = directory, .project = top}};
    *(choice->last_scope ? &choice->last_scope->next : &choice->scopes) = scope;
    choice->last_scope = scope;
    return scope;
}

bool e2b__choice_has_git_entry(e2b__choice *choice, const char *directory) {
    const char *path = e2b__task_format(&choice->task, "%s/.git", directory);
    struct stat found;
    if (lstat(path, &found) != 0) {
        return false;
    }
    /* With no git to say so, a stray directory must not free its neighbours from the rules. */
    return !choice->lacks_git || !S_ISDIR(found.st_mode) ||
           lstat(e2b__task_format(&choice->task, "%s/HEAD", path), &found) == 0;
}

/* The size of the path of the directory's parent, where the root's is 0. */
static size_t parent_size(const char *path, size_t size) {
    while (size > 0 && path[--size] != '/') {
    }
    return size;
}

/* The working tree's top is the first `size` bytes of the scope's directory. */
static void set_prefix(opening *self, size_t size) {
    const char *rest = self->scope->git.directory + size;
    self->scope->prefix = *rest ? e2b__task_format(&self->choice->task, "%s/", rest + 1) : "";
}

static e2b_status find_without_git(opening *self) {
    self->choice->lacks_git = e2b__task_text(&self->choice->task, self->task.error.message);
    const char *directory = self->scope->git.directory;
    for (size_t size = strlen(directory); size > 0; size = parent_size(directory, size)) {
        const char *top = e2b__task_format(&self->task, "%.*s", (int)size, directory);
        if (e2b__choice_has_git_entry(self->choice, top)) {
            set_prefix(self, size);
            self->info_exclude = e2b__task_format(&self->task, "%s/.git/info/exclude", top);
            break;
        }
    }
    return E2B_OK;
}

static bool means_no_repository(const e2b__git_result *result) {
    const char *reason = result->err.data;
    return result->exit_code == 0 || strstr(reason, "not a git repository") ||
           strstr(reason, "invalid gitfile format") || strstr(reason, "cannot use bare repository");
}

/* In a working tree, the lines are "true", a "../" for each level to its top, and a path. */
static e2b_status read_whereabouts(opening *self, const e2b__git_result *result) {
    static const char inside[] = "true\n";
    const char *directory = self->scope->git.directory;
    if (result->exit_code != 0 || strncmp(result->out.data, inside, strlen(inside)) != 0) {
        return means_no_repository(result) ? E2B_OK : e2b__git_failed(result, &self->task.error);
    }
    const char *rest = result->out.data + strlen(inside);
    size_t size = strlen(directory);
    for (; strncmp(rest, "../", strlen("../")) == 0; rest += strlen("../")) {
        size = parent_size(directory, size);
    }
    if (strlen(rest) <= strlen("\n\n")) {
        return E2B__FAIL(&self->task.error, E2B_ERROR_MALFORMED, "git rev-parse said too little");
    }
    set_prefix(self, size);
    bool is_absolute = e2b__local_is_absolute(++rest);
    self->info_exclude = e2b__task_format(&self->task, "%s%s%.*s", is_absolute ? "" : directory,
                                          is_absolute ? "" : "/", (int)strlen(rest) - 1, rest);
    return E2B_OK;
}

/* The reply is that of git rev-parse. */
static e2b_status locate(opening *self) {
    e2b__task *task = &self->task;
    e2b__scope *scope = self->scope;
    if (task->error.kind == E2B_ERROR_UNSUPPORTED) {
        return find_without_git(self);
    }
    E2B__TRY(task->error.kind);
    E2B__TRY(
        e2b__error_in(scope->git.directory, read_whereabouts(self, task->reply), &task->error));
    if (!e2b__text_equals(scope->prefix, "") &&
        e2b__choice_has_git_entry(self->choice, scope->git.directory)) {
        e2b__choice_note(self->choice,
                         "git does not take %s for a repository, so its .git was not sent.",
                         scope->git.directory);
        /* To the repository around it, it is a submodule, whose files that would not list. */
        scope->prefix = *scope->path ? NULL : scope->prefix;
    }
    if (!scope->prefix) {
        e2b__choice *choice = self->choice;
        scope->git.variables = choice->plain.variables;
        if (!choice->plain.path && e2b__scratch_open(&choice->plain, &choice->task, "") != E2B_OK) {
            task->error = choice->task.error;
            return task->error.kind;
        }
    }
    return E2B_OK;
}

/* Where git looks unless core.excludesFile is set. */
static const char *usual_global_file(e2b__task *task) {
    const char *configuration = e2b__environment(task->arena, "XDG_CONFIG_HOME");
    const char *home = e2b__home(task->arena);
    if (e2b__text_is_set(configuration)) {
        return e2b__task_format(task, "%s/git/ignore", configuration);
    }
    return home ? e2b__task_format(task, "%s/.config/git/ignore", home) : NULL;
}

/* The reply is a setting's scope and value. One of the repository's own could name any file of the
 * user's, so that file is not sent. */
static const char *global_file(e2b__task *task) {
    const e2b__git_result *result = task->reply;
    if (result->exit_code == 1) {
        return usual_global_file(task);
    }
    const char *scope = result->out.data;
    bool is_users = strcmp(scope, "global") == 0 || strcmp(scope, "system") == 0;
    return is_users && strlen(scope) < result->out.size ? scope + strlen(scope) + 1 : NULL;
}

static e2b_status add_outer_rules(opening *self, const char *global) {
    e2b__task *task = &self->task;
    e2b__buffer *rules = &self->scope->outer_rules;
    const char *directory = self->scope->git.directory;
    const char *prefix = self->scope->prefix;
    int top_size = (int)(strlen(directory) - strlen(prefix));
    for (const char *end = prefix; *end; end = strchr(end, '/') + 1) {
        const char *file = e2b__task_format(task, "%.*s.gitignore", (int)(end - prefix), prefix);
        const char *path = e2b__task_format(task, "%.*s/%s", top_size, directory, file);
        if (!self->choice->replaces_git_rules) {
            E2B__TRY(e2b__choice_check_ignore_file(self->choice, path, &task->error));
        }
        E2B__TRY(
            e2b__rules_add_file(rules, e2b__task_format(task, "w/%s", file), path, &task->error));
    }
    E2B__TRY(e2b__rules_add_file(rules, "g/info/exclude", self->info_exclude, &task->error));
    /* Often it is a link into the user's dotfiles. git passes over one that it may not read. */
    char *real = global ? realpath(global, NULL) : NULL;
    e2b_status status = real ? e2b__rules_add_file(rules, "./global", real, &task->error) : E2B_OK;
    free(real);
    return status == E2B_ERROR_SYSTEM ? E2B_OK : status;
}

static e2b_status run(opening *self, const char *const *arguments) {
    e2b__git git = self->scope->git;
    git.arguments = arguments;
    return e2b__git_run(&self->task, &git);
}

static e2b_status step(e2b__task *task) {
    opening *self = (opening *)task;
    e2b__scope *scope = self->scope;
    E2B__BEGIN(task);
    E2B__ATTEMPT(task, run(self, E2B__ARGUMENTS("rev-parse", "--is-inside-work-tree", "--show-cdup",
                                                "--git-path", "info/exclude")));
    E2B__TRY(locate(self));
    E2B__TRY(self->choice->task.out_of_memory ? E2B__FAIL_MEMORY(&task->error) : E2B_OK);
    e2b__rules_begin(&scope->outer_rules, scope->prefix ? scope->prefix : "");
    if (self->choice->lacks_git) {
        return scope->prefix ? add_outer_rules(self, usual_global_file(task)) : E2B_OK;
    }
    E2B__AWAIT(task, e2b__listing_read(task, &scope->listing, &scope->git));
    scope->is_listed = true;
    if (scope->prefix && !*scope->path) {
        E2B__AWAIT(task, run(self, E2B__ARGUMENTS("config", "-z", "--show-scope", "--path", "--get",
                                                  "core.excludesFile")));
        E2B__TRY(add_outer_rules(self, global_file(task)));
    }
    E2B__END(task);
}

e2b_status e2b__scope_open(e2b__choice *choice, e2b__scope *scope) {
    e2b__task *parent = &choice->task;
    opening *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, parent->call.client, e2b__child(parent),
                           &parent->error));
    self->choice = choice;
    self->scope = scope;
    return e2b__task_start(&self->task, step, &parent->error);
}
