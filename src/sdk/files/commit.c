/* A small change travels with guest/write.sh, in one round trip. A large one is staged first, and
 * so is one that takes more than the user's rights: the upload tells the script whose file it is.
 */
#include "sdk/files/commit.h"

#include "sdk/files/file.h"
#include "sdk/files/place.h"
#include "sdk/files/recipe.h"
#include "sdk/files/staging.h"

#include <string.h>

extern const char e2b__guest_write[];

enum {
    /* In base64, the first fits in one of a script's arguments, and the second in all of them. */
    MOST_SENT_FOR_ONE = 90 * 1024,
    MOST_SENT_FOR_ALL = 720 * 1024,
    EXIT_CHANGED = 3
};

typedef struct file_plan {
    const char *path; /* From the committer's `start`. */
    bool is_staged;
} file_plan;

typedef struct committer {
    e2b__copy_task copy;
    e2b__commit commit;
    file_plan *plans;
    /* "/", or "~" while the home is unknown, which only a replacement's path can leave it. */
    const char *start;
    const char *upload;
    size_t uploaded; /* The files before this one need no more uploading. */
    bool has_staged;
    bool may_have_changed;
    bool is_discarding;
} committer;

static void release(e2b__task *task) {
    e2b__copy_end_grace((e2b__copy_task *)task);
}

static bool is_edit(const committer *self) {
    return self->commit.files[0].old_hash != NULL;
}

static e2b_status prepare(committer *self) {
    e2b__task *task = &self->copy.task;
    size_t room = MOST_SENT_FOR_ALL;
    self->plans = e2b__arena_array(task->arena, self->commit.count, sizeof *self->plans);
    E2B__TRY(self->plans ? E2B_OK : E2B__FAIL_MEMORY(&task->error));
    for (size_t i = 0; i < self->commit.count; i++) {
        const e2b__commit_file *file = &self->commit.files[i];
        e2b__place place;
        E2B__TRY(e2b__place_of(task, file->path, &place));
        size_t size = e2b__file_recipe_inline_size(file, self->commit.count);
        /* Only an upload can carry metadata. */
        bool is_staged = file->metadata.count > 0 || size > MOST_SENT_FOR_ONE || size > room;
        room -= is_staged ? 0 : size;
        self->plans[i] = (file_plan){place.path, is_staged};
        self->start = place.start;
        self->has_staged |= is_staged;
    }
    return e2b__staging_choose(task, &self->upload);
}

static void start_from(committer *self, const char *home) {
    home += strspn(home, "/");
    self->plans[0].path =
        e2b__task_format(&self->copy.task, "%s%s%s", home, *home ? "/" : "", self->plans[0].path);
    self->start = "/";
}

static bool find_next_upload(committer *self) {
    while (self->uploaded < self->commit.count && !self->plans[self->uploaded].is_staged) {
        self->uploaded++;
    }
    return self->uploaded < self->commit.count;
}

/* Metadata is for a whole request, so a file that has any goes by itself. */
static e2b_status send_uploads(committer *self) {
    e2b__task *task = &self->copy.task;
    const e2b__commit *commit = &self->commit;
    e2b_file_write_options options = {.user = commit->user};
    e2b_part *parts = e2b__arena_array(task->arena, commit->count, sizeof *parts);
    size_t count = 0;
    E2B__TRY(parts ? E2B_OK : E2B__FAIL_MEMORY(&task->error));
    for (; options.metadata.count == 0 && find_next_upload(self); self->uploaded++) {
        const e2b__commit_file *file = &commit->files[self->uploaded];
        if (file->metadata.count > 0 && count > 0) {
            break;
        }
        options.metadata = file->metadata;
        parts[count++] = (e2b_part){
            commit->count == 1 ? self->upload
                               : e2b__task_format(task, "%s/%zu", self->upload, self->uploaded),
            {.bytes = e2b__file_recipe_staged_part(file)}};
    }
    return e2b__file_put(task->sandbox, parts, count, &options, e2b__child(task), &task->error);
}

static const char *const *script_arguments(committer *self) {
    e2b__task *task = &self->copy.task;
    e2b__buffer all = {0};
    const char *first[] = {self->upload, self->has_staged ? "staged" : ""};
    e2b__buffer_add(&all, (const void *)first, sizeof first);
    for (size_t i = 0; i < self->commit.count; i++) {
        const e2b__commit_file *file = &self->commit.files[i];
        e2b__buffer recipe = {0};
        if (self->plans[i].is_staged) {
            e2b__file_recipe_write_staged(&recipe, file);
        } else {
            e2b__file_recipe_write_inline(&recipe, file, self->commit.count);
        }
        const char *own[] = {
            self->plans[i].path, e2b__task_take(task, &recipe), is_edit(self) ? file->old_hash : "",
            is_edit(self) ? file->new_hash : "", e2b__task_format(task, "%zu", file->content.size)};
        e2b__buffer_add(&all, (const void *)own, sizeof own);
    }
    e2b__buffer_add(&all, (const void *)&(const char *){NULL}, sizeof(const char *));
    const void *arguments = e2b__task_take(task, &all);
    return task->out_of_memory ? NULL : (const char *const *)arguments;
}

static e2b_status run_script(committer *self) {
    bool is_roots = self->has_staged || is_edit(self);
    e2b__script script = {
        e2b__guest_write, script_arguments(self), .rejoins = true,
        .options = {.cwd = self->start, .user = is_roots ? E2B__STAGING_USER : self->commit.user}};
    self->may_have_changed = true;
    return e2b__script_run(&self->copy.task, &script);
}

static e2b_status give_report(committer *self) {
    e2b__task *task = &self->copy.task;
    const e2b__commit *commit = &self->commit;
    E2B__TRY(e2b__task_give(task, &(e2b_edit_report){0}, sizeof(e2b_edit_report)));
    e2b_edit_report *report = task->result;
    e2b__arena *arena = e2b__owner_arena(report);
    e2b_file_change *changes = e2b__arena_array(arena, commit->count, sizeof *changes);
    report->text = e2b__arena_text(arena, commit->diff ? commit->diff : "");
    bool is_whole = changes && report->text;
    for (size_t i = 0; is_whole && i < commit->count; i++) {
        const char *path = self->plans[i].path;
        path =
            e2b__arena_text(arena, e2b__task_format(task, "%s%s", *path == '~' ? "" : "/", path));
        changes[i] =
            (e2b_file_change){path, commit->files[i].content.size, commit->files[i].replaced};
        report->replaced += changes[i].replaced;
        is_whole = path != NULL;
    }
    report->files = changes;
    report->file_count = commit->count;
    return is_whole ? E2B_OK : E2B__FAIL_MEMORY(&task->error);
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
        return give_report(self);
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
    if (is_edit(self) || task->error.may_have_taken_effect || e2b__copy_is_unwanted(&self->copy)) {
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
    if (!self->has_staged) {
        task->on_losing_caller = on_losing_caller;
        E2B__ATTEMPT(task, run_script(self));
        if (judge_script(self) == E2B_OK || !takes_root(self)) {
            return task->error.kind;
        }
        self->has_staged = self->plans[0].is_staged = true;
    }
    if (*self->start == '~') {
        task->on_losing_caller = NULL;
        E2B__AWAIT(task, e2b__file_look(task, "~", self->commit.user));
        start_from(self, ((const e2b_filesystem_stat_result *)task->reply)->body.entry.path);
    }
    task->on_losing_caller = on_losing_caller;
    do {
        E2B__ATTEMPT(task, send_uploads(self));
    } while (task->error.kind == E2B_OK && !e2b__copy_is_unwanted(&self->copy) &&
             find_next_upload(self));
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

const e2b__commit *e2b__commit_of(const e2b__task *task) {
    return task->step == step ? &((const committer *)task)->commit : NULL;
}
