#include "sdk/tree/tree.h"

#include "base/local_file.h"
#include "base/posix.h"
#include "sdk/task/export.h"
#include "sdk/tree/sending.h"
#include "sdk/tree/walk.h"

#include <string.h>

extern const char e2b__guest_unpack[];

typedef struct upload {
    e2b__sending sending;
    /* These texts are the caller's, and only for the first step; but the options' `ignore_file` is
     * ours. */
    const char *local;
    const char *remote;
    e2b_tree_options options;

    const char *file_name; /* "" for a tree. */
    e2b__ignore ignore;
} upload;

static e2b_status open_tree(upload *self) {
    e2b__task *task = &self->sending.copy.task;
    self->sending.manifest.top = open(self->local, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (self->sending.manifest.top < 0) {
        return e2b__local_failure(&task->error, "open", self->local);
    }
    self->sending.directory = e2b__task_text(task, self->remote);
    self->file_name = "";
    return e2b__ignore_add(&self->ignore, self->options.ignore, &task->error);
}

static e2b_status list_file(upload *self, const struct stat *status) {
    e2b__task *task = &self->sending.copy.task;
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
    self->sending.manifest =
        (e2b__manifest){AT_FDCWD, .follows_links = true, .entries = entry, .count = 1,
                        .totals = {.files = 1, .bytes = (uint64_t)status->st_size}};
    self->sending.directory = remote.parent;
    self->file_name = remote.name;
    return E2B_OK;
}

static e2b_status prepare(upload *self) {
    e2b_error *error = &self->sending.copy.task.error;
    struct stat status;
    E2B__TRY(e2b__tree_check_paths(self->local, self->remote, error));
    if (stat(self->local, &status) != 0) {
        return e2b__local_failure(error, "read", self->local);
    }
    if (!S_ISDIR(status.st_mode) && !S_ISREG(status.st_mode)) {
        return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT, "%s is neither a file nor a directory",
                         self->local);
    }
    return S_ISDIR(status.st_mode) ? open_tree(self) : list_file(self, &status);
}

static e2b_status list_tree(upload *self) {
    e2b__task *task = &self->sending.copy.task;
    const char *ignore_file = self->options.ignore_file;
    if (ignore_file) {
        E2B__TRY(e2b__ignore_add_file(&self->ignore, self->sending.manifest.top, ignore_file,
                                      &task->error));
    }
    /* Not the top itself, whose mode must not pass to a directory such as /tmp. */
    return e2b__tree_walk(task, &self->sending.manifest, "*", &self->ignore);
}

static e2b_status unpack_archive(upload *self) {
    e2b__script script = {
        e2b__guest_unpack,
        E2B__ARGUMENTS(self->sending.archive, self->sending.directory, self->file_name),
        .rejoins = true, .options.user = E2B__STAGING_USER};
    return e2b__script_run(&self->sending.copy.task, &script);
}

static e2b_status give_totals(upload *self) {
    e2b__task *task = &self->sending.copy.task;
    bool needs_slash = *self->file_name && strcmp(self->sending.directory, "/") != 0;
    return e2b__tree_give(task, self->sending.manifest.totals,
                          e2b__task_format(task, "%s%s%s", self->sending.directory,
                                           needs_slash ? "/" : "", self->file_name));
}

static e2b_status step(e2b__task *task) {
    upload *self = (upload *)task;
    E2B__BEGIN(task);
    E2B__TRY(prepare(self));
    E2B__AWAIT(task, e2b__task_sleep(task, 0));
    if (!*self->file_name) {
        E2B__AWAIT(task, list_tree(self));
    }
    E2B__AWAIT(task, e2b__sending_find_directory(&self->sending));
    E2B__ATTEMPT(task, e2b__sending_send(&self->sending, false));
    if (e2b__sending_may_unpack(&self->sending)) {
        E2B__ATTEMPT(task, unpack_archive(self));
        /* A script that succeeds has removed the archive. */
        if (e2b__staging_judge(task) == E2B_OK) {
            return give_totals(self);
        }
    }
    E2B__AWAIT(task, e2b__sending_fail(&self->sending));
    E2B__END(task);
}

static e2b_status upload_tree(const e2b_sandbox *sandbox, const char *local, const char *remote,
                              const e2b_tree_options *options, e2b__listener listener,
                              e2b_error *error) {
    upload *self;
    E2B__TRY(e2b__task_new_in(&self, sizeof *self, sandbox, listener, error));
    self->local = local;
    self->remote = remote;
    self->options = E2B__OR_DEFAULTS(options);
    e2b__sending_init(&self->sending, self->options.user, self->options.on_progress,
                      self->options.context);
    self->options.ignore_file = e2b__task_text(&self->sending.copy.task, self->options.ignore_file);
    self->ignore.arena = self->sending.copy.task.arena;
    return e2b__task_start(&self->sending.copy.task, step, error);
}

E2B__EXPORT_GIVING(e2b_tree_totals, e2b_tree_upload,
                   (const e2b_sandbox *sandbox, const char *local, const char *remote,
                    const e2b_tree_options *options),
                   upload_tree, (sandbox, local, remote, options))
