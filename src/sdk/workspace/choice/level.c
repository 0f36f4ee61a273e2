/* One level of the walk. Since it starts from what is on the disk, a tracked file that is gone, or
 * lies beyond a link, is never met. git's listing settles each file, and each directory that holds
 * one. About the other directories, git is asked. */
#include "sdk/workspace/choice/choice.h"

#include "base/ascii.h"
#include "base/local_file.h"
#include "base/posix.h"
#include "base/utf8.h"
#include "sdk/workspace/choice/rules.h"

#include <errno.h>

enum {
    NANOSECONDS_PER_SECOND = 1000 * 1000 * 1000,
    /* They travel with the rules. */
    MOST_NAMED_BYTES = 2048
};

/* It wraps around for a time that is centuries away. */
static int64_t nanoseconds(struct timespec time) {
    return (int64_t)((uint64_t)time.tv_sec * NANOSECONDS_PER_SECOND + (uint64_t)time.tv_nsec);
}

static const char *path_in_scope(const e2b__candidate *candidate) {
    size_t size = strlen(candidate->scope->path);
    return candidate->entry.path + size + (size > 0);
}

static const char *join(e2b__arena *arena, const char *parent, const char *name) {
    size_t parent_size = strlen(parent);
    size_t start = parent_size + (parent_size > 0);
    char *path = e2b__arena_alloc(arena, start + strlen(name) + 1);
    if (path) {
        memcpy(path, parent, parent_size + 1);
        path[parent_size] = '/';
        memcpy(path + start, name, strlen(name) + 1);
    }
    return path;
}

static bool is_scratch(const e2b__scratch *scratch, const struct stat *status) {
    return scratch->path && scratch->status.st_ino == status->st_ino &&
           scratch->status.st_dev == status->st_dev;
}

static e2b_status read_ignore_file(e2b__choice *self, const e2b__candidate *file) {
    e2b__task *task = &self->task;
    e2b__scope *scope = file->scope;
    E2B__TRY(e2b__choice_check_ignore_file(self, file->entry.path, &task->error));
    if (!self->lacks_git) {
        return E2B_OK;
    }
    const char *prefix = scope->prefix ? scope->prefix : "";
    return e2b__rules_add_file(
        &scope->own_rules, e2b__task_format(task, "w/%s%s", prefix, path_in_scope(file)),
        e2b__task_format(task, "%s/%s", self->selection->top, file->entry.path), &task->error);
}

static void apply_git_rules(e2b__choice *self, e2b__candidate *candidate) {
    bool is_directory = S_ISDIR(candidate->entry.mode);
    const char *path = path_in_scope(candidate);
    e2b__question *doubts = &candidate->scope->doubts;
    candidate->listed = e2b__listing_find(&candidate->scope->listing, path, is_directory);
    if (self->replaces_git_rules || candidate->listed.itself || candidate->listed.holds_some) {
        return;
    }
    /* Where names fold, git may have listed the file under another spelling. */
    if (is_directory || self->lacks_git || E2B__NAMES_FOLD) {
        e2b__question_add(doubts, path, is_directory && self->lacks_git ? "/" : "",
                          &candidate->is_ignored);
    } else {
        candidate->is_ignored = true;
    }
}

static void apply_callers_rules(e2b__choice *self, e2b__candidate *candidate) {
    const char *path = candidate->entry.path;
    candidate->is_named = self->patterns.latest && e2b__ignore_matches(&self->patterns, path);
    if (self->exclude.size > 0 && !candidate->is_ignored) {
        bool is_directory = S_ISDIR(candidate->entry.mode) || candidate->is_history;
        e2b__question_add(&self->exclusions, path, is_directory ? self->probe : "",
                          &candidate->is_excluded);
    }
}

static e2b_status add_candidate(e2b__choice *self, const char *name, const struct stat *status) {
    e2b__candidate *parent = self->directories;
    const char *path = join(self->selection_arena, parent->entry.path, name);
    e2b__candidate *candidate = e2b__arena_alloc(self->task.arena, sizeof *candidate);
    if (!path || !candidate) {
        return E2B__FAIL_MEMORY(&self->task.error);
    }
    *candidate = (e2b__candidate){
        .entry = {path, status->st_mode, status->st_size, nanoseconds(status->st_mtim),
                  nanoseconds(status->st_ctim), status->st_ino},
        .parent = parent,
        .next = self->found,
        .scope = parent->scope,
        .is_history = strcmp(name, ".git") == 0,
        /* No index takes such a name, in any case of its letters. */
        .is_ignored = strcmp(name, ".git") != 0 && e2b__caseless_equals(name, ".git")};
    self->found = candidate;
    if (!candidate->is_history) {
        apply_git_rules(self, candidate);
    }
    apply_callers_rules(self, candidate);
    bool has_rules = !self->replaces_git_rules && strcmp(name, ".gitignore") == 0;
    return has_rules ? read_ignore_file(self, candidate) : E2B_OK;
}

static e2b_status fail_to_list(e2b__choice *self) {
    const char *path = self->directories->entry.path;
    return e2b__local_failure(&self->task.error, "list", *path ? path : self->selection->top);
}

/* git for Windows keeps modes and links only in its index. */
static void take_mode_from_git(e2b__choice *self, const char *name) {
    const e2b__scope *scope = self->directories->scope;
    const char *parent = self->directories->entry.path + strlen(scope->path);
    const char *path = join(self->task.arena, parent + (*parent == '/'), name);
    mode_t mode = path ? e2b__listing_mode(&scope->listing, path) : 0;
    self->task.out_of_memory |= !path;
    if (S_ISREG(mode) || S_ISLNK(mode)) {
        e2b__suggest_mode(dirfd(self->stream), name, mode);
    }
}

static e2b_status look_at(e2b__choice *self, const char *name) {
    struct stat status;
    if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0) {
        return E2B_OK;
    }
    if (E2B__IS_WINDOWS) {
        take_mode_from_git(self, name);
    }
    if (fstatat(dirfd(self->stream), name, &status, AT_SYMLINK_NOFOLLOW) != 0) {
        /* An editor's temporary file, say, has gone since it was listed. */
        return errno == ENOENT ? E2B_OK : fail_to_list(self);
    }
    bool can_travel = S_ISREG(status.st_mode) || S_ISDIR(status.st_mode) || S_ISLNK(status.st_mode);
    bool is_ours = is_scratch(&self->plain, &status) || is_scratch(&self->excluding, &status);
    return can_travel && !is_ours ? add_candidate(self, name, &status) : E2B_OK;
}

static void leave_directory(e2b__choice *self) {
    if (self->stream) {
        closedir(self->stream);
    }
    self->stream = NULL;
    self->directories = self->directories->next;
    self->is_stage_over = !self->directories;
}

/* As git does, we pass over one that is shut to us, such as a container's data, unless it is or may
 * be tracked. */
static e2b_status judge_unopened(e2b__choice *self) {
    const e2b__candidate *directory = self->directories;
    if (errno == ENOENT) {
        return E2B_OK;
    }
    if (errno != EACCES || !directory->scope->is_listed || directory->listed.is_tracked ||
        self->replaces_git_rules) {
        return fail_to_list(self);
    }
    self->selection->ignored++;
    e2b__choice_note(self,
                     "%s cannot be listed (Permission denied), so what it holds was left out.",
                     directory->entry.path);
    return E2B_OK;
}

static e2b_status enter_directory(e2b__choice *self) {
    const char *path = self->directories->entry.path;
    int fd = openat(self->top, *path ? path : ".", O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    self->stream = fd < 0 ? NULL : fdopendir(fd);
    if (!self->stream) {
        e2b__local_close(&fd);
        E2B__TRY(judge_unopened(self));
        leave_directory(self);
    }
    return E2B_OK;
}

e2b_status e2b__level_list(e2b__task *task) {
    e2b__choice *self = (e2b__choice *)task;
    if (!self->stream) {
        return enter_directory(self);
    }
    errno = 0;
    const struct dirent *child = readdir(self->stream);
    if (!child) {
        E2B__TRY(errno ? fail_to_list(self) : E2B_OK);
        leave_directory(self);
        return E2B_OK;
    }
    return look_at(self, child->d_name);
}

/* A parent may be waiting to see whether an exception brings back something in it. */
static e2b_status choose(e2b__choice *self, e2b__candidate *candidate) {
    if (!S_ISDIR(candidate->entry.mode)) {
        self->file_count++;
        if (self->replaces_git_rules && candidate->scope->is_listed && !candidate->listed.itself &&
            self->let_through++ == 0) {
            self->first_let_through = candidate->entry.path;
        }
    }
    for (; !candidate->is_chosen; candidate = candidate->parent) {
        candidate->is_chosen = true;
        if (!e2b__heap_push(&self->chosen, (const void *)&candidate)) {
            return E2B__FAIL_MEMORY(&self->task.error);
        }
    }
    return E2B_OK;
}

static void leave_out(e2b__choice *self, const e2b__candidate *candidate) {
    self->selection->ignored++;
    if (candidate->listed.is_tracked && !candidate->scope->withheld) {
        candidate->scope->withheld = candidate->entry.path;
    }
    if (candidate->is_named && self->named.size < MOST_NAMED_BYTES) {
        e2b__rules_name_path(&self->named, candidate->entry.path);
    }
}

static e2b_status queue_directory(e2b__choice *self, e2b__candidate *directory) {
    const char *path = directory->entry.path;
    if ((directory->listed.itself || !directory->scope->is_listed) &&
        e2b__choice_has_git_entry(
            self, e2b__task_format(&self->task, "%s/%s", self->selection->top, path))) {
        directory->scope = e2b__scope_add(self, path);
    }
    directory->next = self->directories;
    self->directories = directory;
    return directory->scope ? E2B_OK : E2B__FAIL_MEMORY(&self->task.error);
}

static e2b_status settle_history(e2b__choice *self, const e2b__candidate *history) {
    e2b__scope *scope = history->scope;
    if (history->is_named || history->is_excluded || !scope->is_listed ||
        !e2b__text_equals(scope->prefix, "") || strcmp(path_in_scope(history), ".git") != 0) {
        self->selection->ignored++;
        return E2B_OK;
    }
    scope->sends_history = true;
    return choose(self, history->parent);
}

e2b_status e2b__level_settle(e2b__task *task) {
    e2b__choice *self = (e2b__choice *)task;
    e2b__candidate *candidate = self->found;
    self->found = candidate->next;
    self->is_stage_over = !self->found;
    if (candidate->is_history) {
        return settle_history(self, candidate);
    }
    bool is_directory = S_ISDIR(candidate->entry.mode);
    bool is_pruned = candidate->is_named &&
                     (!is_directory || e2b__ignore_prunes(&self->patterns, candidate->entry.path));
    if (candidate->is_ignored || candidate->is_excluded || is_pruned) {
        leave_out(self, candidate);
        return E2B_OK;
    }
    E2B__TRY(candidate->is_named ? E2B_OK : choose(self, candidate));
    return is_directory ? queue_directory(self, candidate) : E2B_OK;
}
