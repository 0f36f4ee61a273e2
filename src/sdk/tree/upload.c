/* The archive is made as it is sent, and unpacked only once all of it has arrived. So an upload
 * that is cut off changes nothing at its destination. */
#include "sdk/tree/tree.h"

#include "base/local_file.h"
#include "sdk/files/file.h"
#include "sdk/task/forward.h"
#include "sdk/task/slice.h"
#include "sdk/tree/pack.h"
#include "sdk/tree/walk.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>

typedef struct upload {
    e2b__copy_task copy;
    /* These texts are the caller's, and only for the first step; but the options' `user` and
     * `ignore_file` are ours. */
    const char *local;
    const char *remote;
    e2b_tree_options options;

    const char *directory; /* Where to unpack. Once envd has found it, it is absolute. */
    const char *file_name; /* "" for a tree. */
    const char *archive;
    e2b__ignore ignore;
    e2b__manifest manifest;
    e2b__packer packer;
    bool has_made_directory;
    bool is_unpacking;
    e2b_error failure;
} upload;

static void release(e2b__task *task) {
    upload *self = (upload *)task;
    e2b__copy_end_grace(&self->copy);
    e2b__packer_release(&self->packer);
    if (self->manifest.top != AT_FDCWD) {
        e2b__local_close(&self->manifest.top);
    }
}

static e2b_status open_tree(upload *self) {
    e2b__task *task = &self->copy.task;
    self->manifest.top = open(self->local, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (self->manifest.top < 0) {
        return e2b__local_failure(&task->error, "open", self->local);
    }
    self->directory = e2b__task_text(task, self->remote);
    self->file_name = "";
    return e2b__ignore_add(&self->ignore, self->options.ignore, &task->error);
}

static e2b_status list_file(upload *self, const struct stat *status) {
    e2b__task *task = &self->copy.task;
    e2b__split_path remote;
    e2b__manifest_entry *entry = e2b__arena_alloc(task->arena, sizeof *entry);
    if (!entry || !e2b__path_split(task->arena, self->remote, &remote)) {
        return E2B__FAIL_MEMORY(&task->error);
    }
    if (self->remote[strlen(self->remote) - 1] == '/' || strcmp(self->remote, "~") == 0) {
        return E2B__FAIL(&task->error, E2B_ERROR_INVALID_ARGUMENT,
                         "%s is a file, so %s must end in the name of its copy", self->local,
                         self->remote);
    }
    *entry = (e2b__manifest_entry){.path = e2b__task_text(task, self->local),
                                   .name = remote.name,
                                   .mode = status->st_mode,
                                   .size = status->st_size,
                                   .modified = status->st_mtime};
    self->manifest =
        (e2b__manifest){AT_FDCWD, true, entry, 1, {.files = 1, .bytes = (uint64_t)status->st_size}};
    self->directory = remote.parent;
    self->file_name = remote.name;
    return E2B_OK;
}

static e2b_status prepare(upload *self) {
    e2b_error *error = &self->copy.task.error;
    struct stat status;
    E2B__TRY(e2b__tree_check_paths(self->local, self->remote, error));
    if (stat(self->local, &status) != 0) {
        return e2b__local_failure(error, "read", self->local);
    }
    if (!S_ISDIR(status.st_mode) && !S_ISREG(status.st_mode)) {
        return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT, "%s is neither a file nor a directory",
                         self->local);
    }
    E2B__TRY(S_ISDIR(status.st_mode) ? open_tree(self) : list_file(self, &status));
    return e2b__staging_choose(&self->copy.task, &self->archive);
}

static e2b_status list_tree(upload *self) {
    e2b__task *task = &self->copy.task;
    const char *ignore_file = self->options.ignore_file;
    if (ignore_file) {
        E2B__TRY(
            e2b__ignore_add_file(&self->ignore, self->manifest.top, ignore_file, &task->error));
    }
    /* Not the top itself, whose mode must not pass to a directory such as /tmp. */
    return e2b__tree_walk(task, &self->manifest, "*", &self->ignore);
}

static e2b_flow read_archive(void *context, char *buffer, size_t capacity, size_t *size) {
    upload *self = context;
    e2b__packer *packer = &self->packer;
    if (e2b__copy_is_unwanted(&self->copy)) {
        *size = 0;
        return E2B_STOP;
    }
    e2b__instant until = e2b__after(e2b__now(), E2B__SLICE_MS);
    while (packer->output.size < capacity && !packer->is_finished &&
           (packer->output.size == 0 || e2b__now() < until)) {
        if (e2b__packer_advance(packer, &self->failure) != E2B_OK) {
            return E2B_ABORT;
        }
    }
    *size = packer->output.size < capacity ? packer->output.size : capacity;
    memcpy(buffer, e2b__buffer_text(&packer->output), *size);
    e2b__buffer_consume(&packer->output, *size);
    if (self->options.on_progress) {
        self->options.on_progress(self->options.context, packer->content_size,
                                  (int64_t)self->manifest.totals.bytes);
    }
    return packer->is_finished && packer->output.size == 0 ? E2B_STOP : E2B_CONTINUE;
}

static e2b_status make_directory(upload *self) {
    e2b__task *task = &self->copy.task;
    e2b_filesystem_create_dir_request request = {
        .sandbox = task->sandbox->access,
        .user = e2b__sandbox_user(task->sandbox, self->options.user),
        .body.path = self->directory,
    };
    return E2B__CALL(task, filesystem_create_dir, &request);
}

static e2b_status send_archive(upload *self) {
    e2b__task *task = &self->copy.task;
    e2b_part archive = {self->archive, {.read = read_archive, .context = self}};
    e2b_file_write_options options = {.user = self->options.user};
    return e2b__file_put(task->sandbox, &archive, 1, &options, e2b__child(task), &task->error);
}

static e2b_status unpack_archive(upload *self) {
    e2b__script script = {e2b__guest_unpack,
                          E2B__ARGUMENTS(self->archive, self->directory, self->file_name),
                          .rejoins = true, .options.user = E2B__STAGING_USER};
    return e2b__script_run(&self->copy.task, &script);
}

static e2b_status give_totals(upload *self) {
    e2b__task *task = &self->copy.task;
    bool needs_slash = *self->file_name && strcmp(self->directory, "/") != 0;
    return e2b__tree_give(
        task, self->manifest.totals,
        e2b__task_format(task, "%s%s%s", self->directory, needs_slash ? "/" : "", self->file_name));
}

/* A script that was killed has not cleared away what it unpacked. */
static bool was_killed(const upload *self) {
    const e2b_command_result *result = self->copy.task.reply;
    return self->is_unpacking && result && result->exit_code < 0;
}

static void note_failure(upload *self) {
    e2b__task *task = &self->copy.task;
    e2b__copy_end_grace(&self->copy);
    self->failure = self->failure.kind != E2B_OK ? self->failure : task->error;
    e2b__error_set_effect(&self->failure, self->has_made_directory ||
                                              (self->is_unpacking && task->call.has_had_effect));
    task->call.has_had_effect = self->failure.may_have_taken_effect;
}

/* An archive ends where it is. But the script, once begun, goes on: killed, it could leave half a
 * tree. */
static void on_losing_caller(e2b__task *task, e2b_error *error) {
    upload *self = (upload *)task;
    release(task);
    if (self->failure.kind == E2B_OK) {
        e2b__copy_begin_grace(&self->copy);
    }
    if (self->is_unpacking && self->failure.kind == E2B_OK) {
        e2b__error_append(error, "; the archive had arrived, and is unpacked all the same");
    }
}

static e2b_status step(e2b__task *task) {
    upload *self = (upload *)task;
    E2B__BEGIN(task);
    E2B__TRY(prepare(self));
    E2B__AWAIT(task, e2b__task_sleep(task, 0));
    if (!*self->file_name) {
        E2B__AWAIT(task, list_tree(self));
    }
    E2B__TRY(e2b__packer_start(&self->packer, &self->manifest, false, &task->error));
    E2B__ATTEMPT(task, make_directory(self));
    self->has_made_directory = task->call.has_had_effect || task->error.kind == E2B_OK;
    E2B__TRY(task->error.kind == E2B_ERROR_CONFLICT ? E2B_OK : task->error.kind);
    if (task->error.kind == E2B_OK) {
        self->directory = ((e2b_filesystem_create_dir_result *)task->reply)->body.entry.path;
    } else {
        E2B__AWAIT(task, e2b__file_look(task, self->directory, self->options.user));
        self->directory = ((e2b_filesystem_stat_result *)task->reply)->body.entry.path;
    }
    e2b__task_keep_reply(task, task);
    task->on_losing_caller = on_losing_caller;
    E2B__ATTEMPT(task, send_archive(self));
    self->is_unpacking = task->error.kind == E2B_OK && !e2b__copy_is_unwanted(&self->copy);
    if (self->is_unpacking) {
        E2B__ATTEMPT(task, unpack_archive(self));
        /* A script that succeeds has removed the archive. */
        if (e2b__staging_judge(task) == E2B_OK) {
            return give_totals(self);
        }
    }
    note_failure(self);
    if (was_killed(self)) {
        E2B__ATTEMPT(task, e2b__staging_discard(task, e2b__task_format(task, "%s.d", self->archive),
                                                &self->failure));
    }
    E2B__AWAIT(task, e2b__staging_discard(task, self->archive, &self->failure));
    E2B__END(task);
}

static e2b_status upload_tree(const e2b_sandbox *sandbox, const char *local, const char *remote,
                              const e2b_tree_options *options, e2b__listener listener,
                              e2b_error *error) {
    upload *self;
    E2B__TRY(e2b__task_new_in(&self, sizeof *self, sandbox, listener, error));
    self->copy.task.release = release;
    self->local = local;
    self->remote = remote;
    self->options = E2B__OR_DEFAULTS(options);
    self->options.user = e2b__task_text(&self->copy.task, self->options.user);
    self->options.ignore_file = e2b__task_text(&self->copy.task, self->options.ignore_file);
    self->ignore.arena = self->copy.task.arena;
    self->manifest.top = -1;
    return e2b__task_start(&self->copy.task, step, error);
}

E2B__EXPORT_GIVING(e2b_tree_totals, e2b_tree_upload,
                   (const e2b_sandbox *sandbox, const char *local, const char *remote,
                    const e2b_tree_options *options),
                   upload_tree, (sandbox, local, remote, options))
