/* A small change travels with guest/write.sh, in one round trip. A large one is staged first, and
 * so is one that takes more than the user's rights: the upload tells the script whose file it is.
 */
#include "sdk/files/commit.h"

#include "codec/scalar_text.h"
#include "sdk/files/file.h"
#include "sdk/files/staging.h"

#include <string.h>

extern const char e2b__guest_write[];

enum {
    /* In base64 it fits in one of a script's arguments. */
    MOST_SENT_WITH_SCRIPT = 90 * 1024,
    EXIT_CHANGED = 3
};

typedef struct committer {
    e2b__copy_task copy;
    e2b__commit commit;
    /* Its path starts here: "/", or "~" while the home is unknown. */
    const char *start;
    const char *upload;
    bool is_staged;
    bool may_have_changed;
    bool is_discarding;
} committer;

static void release(e2b__task *task) {
    e2b__copy_end_grace((e2b__copy_task *)task);
}

static e2b_bytes changed_part(const e2b__commit *commit) {
    return (e2b_bytes){commit->content.data + commit->head,
                       commit->content.size - commit->head - commit->tail};
}

/* Drops each "name/..", as envd does from a relative path before it looks at any link. */
static const char *without_dots(e2b__task *task, const char *path) {
    e2b__buffer clean = {0};
    size_t climbed = 0; /* The size of the "../" at its start, which have nothing to drop. */
    for (size_t size; *path; path += size + (path[size] == '/')) {
        size = strcspn(path, "/");
        bool goes_up = size == 2 && strncmp(path, "..", size) == 0;
        if (goes_up && clean.size > climbed) {
            size_t end = clean.size - 1;
            while (end > climbed && clean.data[end - 1] != '/') {
                end--;
            }
            e2b__buffer_truncate(&clean, end);
        } else if (size > 1 || (size == 1 && *path != '.')) {
            e2b__buffer_add(&clean, path, size + (path[size] == '/'));
            climbed = goes_up ? clean.size : climbed;
        }
    }
    return e2b__task_take(task, &clean);
}

static e2b_status prepare(committer *self) {
    e2b__commit *commit = &self->commit;
    const char *path = commit->path;
    if (*path == '~' && path[1] && path[1] != '/') {
        return E2B__FAIL(&self->copy.task.error, E2B_ERROR_INVALID_ARGUMENT,
                         "%s: a path cannot start at another user's home", path);
    }
    self->start = *path == '/' ? "/" : "~";
    path += *path == '~';
    while (*path == '/' || strncmp(path, "./", 2) == 0) {
        path++;
    }
    commit->path = *self->start == '~' ? without_dots(&self->copy.task, path) : path;
    /* Only an upload can carry metadata, and only a whole one becomes the file. */
    if (commit->metadata.count > 0 || commit->content.size <= MOST_SENT_WITH_SCRIPT) {
        commit->head = commit->tail = 0;
    }
    self->is_staged =
        commit->metadata.count > 0 || changed_part(commit).size > MOST_SENT_WITH_SCRIPT;
    return e2b__staging_choose(&self->copy.task, &self->upload);
}

static void start_from(committer *self, const char *home) {
    home += strspn(home, "/");
    self->commit.path =
        e2b__task_format(&self->copy.task, "%s%s%s", home, *home ? "/" : "", self->commit.path);
    self->start = "/";
}

static e2b_status send_upload(committer *self) {
    e2b__task *task = &self->copy.task;
    e2b_part part = {self->upload, {.bytes = changed_part(&self->commit)}};
    e2b_file_write_options options = {.user = self->commit.user, .metadata = self->commit.metadata};
    return e2b__file_put(task->sandbox, &part, 1, &options, e2b__child(task), &task->error);
}

static e2b_status run_script(committer *self) {
    e2b__task *task = &self->copy.task;
    const e2b__commit *commit = &self->commit;
    bool is_edit = commit->old_hash;
    e2b__buffer base64 = {0};
    if (!self->is_staged) {
        e2b__base64_write(&base64, changed_part(commit).data, changed_part(commit).size);
    }
    e2b__script script = {
        e2b__guest_write,
        E2B__ARGUMENTS(commit->path, self->upload, self->is_staged ? "staged" : "",
                       e2b__task_take(task, &base64), is_edit ? commit->old_hash : "",
                       is_edit ? commit->new_hash : "", e2b__task_format(task, "%zu", commit->head),
                       e2b__task_format(task, "%zu", commit->tail),
                       e2b__task_format(task, "%zu", commit->content.size)),
        .rejoins = true,
        .options = {.cwd = self->start,
                    .user = self->is_staged || is_edit ? E2B__STAGING_USER : commit->user}};
    self->may_have_changed = true;
    return e2b__script_run(task, &script);
}

static e2b_status judge_script(committer *self) {
    e2b__task *task = &self->copy.task;
    const e2b_command_result *result = task->reply;
    e2b__copy_end_grace(&self->copy);
    e2b__staging_judge(task);
    self->may_have_changed = task->call.has_had_effect;
    if (task->error.kind == E2B_OK) {
        if (*self->start == '~') {
            start_from(self, result->out.size > 0 ? result->out.data : "~");
        }
        const char *path = self->commit.path;
        E2B__TRY(e2b__task_give(task, &(e2b_file_change){.size = self->commit.content.size},
                                sizeof(e2b_file_change)));
        e2b_file_change *change = task->result;
        change->path =
            e2b__arena_text(e2b__owner_arena(change),
                            e2b__task_format(task, "%s%s", *path == '~' ? "" : "/", path));
        return change->path ? E2B_OK : E2B__FAIL_MEMORY(&task->error);
    }
    if (result && result->exit_code == EXIT_CHANGED) {
        e2b__error_set(&task->error, E2B_ERROR_CONFLICT, NULL,
                       "something else keeps writing to the file, so nothing changed");
        e2b__copy_printable(task->error.code, sizeof task->error.code, E2B__FILE_CHANGED);
    } else if (task->error.kind == E2B_ERROR_CONFLICT && strstr(task->error.message, "directory")) {
        task->error.kind = E2B_ERROR_INVALID_ARGUMENT; /* As for any other write. */
    }
    return task->error.kind;
}

/* The user lacks the rights, or has no home that a process can start in. */
static bool takes_root(const committer *self) {
    const e2b__task *task = &self->copy.task;
    if (self->commit.old_hash || task->error.may_have_taken_effect ||
        e2b__copy_is_unwanted(&self->copy)) {
        return false;
    }
    return task->reply ? task->error.kind == E2B_ERROR_PERMISSION
                       : *self->start == '~' && (task->error.kind == E2B_ERROR_INVALID_ARGUMENT ||
                                                 task->error.kind == E2B_ERROR_PERMISSION);
}

/* A script that has been sent is heard out, so that no later change of the file overtakes it. */
static void on_losing_caller(e2b__task *task, e2b_error *error) {
    committer *self = (committer *)task;
    error->may_have_taken_effect = task->call.has_had_effect = self->may_have_changed;
    if (!self->is_discarding) {
        e2b__copy_begin_grace(&self->copy);
    }
}

static e2b_status step(e2b__task *task) {
    committer *self = (committer *)task;
    E2B__BEGIN(task);
    E2B__TRY(prepare(self));
    if (!self->is_staged) {
        task->on_losing_caller = on_losing_caller;
        E2B__ATTEMPT(task, run_script(self));
        if (judge_script(self) == E2B_OK || !takes_root(self)) {
            return task->error.kind;
        }
        self->is_staged = true;
    }
    if (*self->start == '~') {
        task->on_losing_caller = NULL;
        E2B__AWAIT(task, e2b__file_look(task, "~", self->commit.user));
        start_from(self, ((const e2b_filesystem_stat_result *)task->reply)->body.entry.path);
    }
    task->on_losing_caller = on_losing_caller;
    E2B__ATTEMPT(task, send_upload(self));
    e2b__copy_end_grace(&self->copy);
    if (task->error.kind == E2B_OK && !e2b__copy_is_unwanted(&self->copy)) {
        E2B__ATTEMPT(task, run_script(self));
        if (judge_script(self) == E2B_OK) {
            return E2B_OK;
        }
    } else {
        task->call.has_had_effect = false;
        e2b__error_set_effect(&task->error, false);
    }
    self->is_discarding = true;
    E2B__AWAIT(task, e2b__staging_discard(task, self->upload, &task->error));
    E2B__END(task);
}

e2b_status e2b__commit_start(e2b__task *task, const e2b__commit *commit, void *owner) {
    committer *self;
    e2b_status status =
        e2b__task_new_in(&self, sizeof *self, task->sandbox, e2b__child(task), &task->error);
    if (status != E2B_OK) {
        e2b_free(owner);
        return status;
    }
    self->copy.task.release = release;
    self->commit = *commit;
    e2b__owner_adopt(self, owner);
    return e2b__task_start(&self->copy.task, step, &task->error);
}

const char *e2b__commit_path(const e2b__task *task) {
    return task->step == step ? ((const committer *)task)->commit.path : NULL;
}
