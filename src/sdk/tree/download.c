/* The archive is gathered in a file with no name, and unpacked only once tar has succeeded. So a
 * download that fails or is cut off changes nothing. */
#include "sdk/tree/tree.h"

#include "sdk/task/export.h"
#include "sdk/task/slice.h"
#include "sdk/tree/unpack.h"
#include "sdk/tree/wildcard.h"

#include <string.h>

enum {
    LONGEST_COMPLAINT = 1024
};

typedef struct download {
    e2b__task task;
    /* This and the options' patterns are the caller's, and only for the first step. */
    const char *local;
    const char *remote;
    e2b_tree_options options;

    e2b__unpack_plan plan;
    int spool;
    int64_t received;
    e2b_error spool_failure;
    e2b__unpacker unpacker;
} download;

static void release(e2b__task *task) {
    download *self = (download *)task;
    e2b__unpacker_release(&self->unpacker);
    e2b__local_close(&self->spool);
}

static e2b_status prepare(download *self) {
    e2b__task *task = &self->task;
    self->plan = (e2b__unpack_plan){.ignore.arena = task->arena,
                                    .keep_existing = self->options.keep_existing,
                                    .refuse_hidden = self->options.refuse_hidden};
    E2B__TRY(e2b__tree_check_paths(self->local, self->remote, &task->error));
    if (!e2b__path_split(task->arena, self->local, &self->plan.target)) {
        return E2B__FAIL_MEMORY(&task->error);
    }
    E2B__TRY(e2b__ignore_add(&self->plan.ignore, self->options.ignore, &task->error));
    E2B__TRY(e2b__local_spool(&self->spool, &task->error));
    e2b__unpacker_start(&self->unpacker, &self->plan, self->spool);
    return E2B_OK;
}

static e2b_status look_at_remote(download *self) {
    e2b__task *task = &self->task;
    e2b_filesystem_stat_request request = {
        .sandbox = task->sandbox->access,
        .user = e2b__sandbox_user(task->sandbox, self->options.user),
        .body.path = self->remote,
    };
    return E2B__CALL(task, filesystem_stat, &request);
}

static e2b_flow take_output(void *context, e2b_channel channel, const char *data, size_t size) {
    download *self = context;
    if (channel != E2B_STDOUT) {
        return E2B_CONTINUE;
    }
    if (!e2b__local_write(self->spool, data, size)) {
        e2b__error_set_errno(&self->spool_failure, "write a temporary file (see TMPDIR)");
        return E2B_ABORT;
    }
    self->received += (int64_t)size;
    if (self->options.on_progress) {
        self->options.on_progress(self->options.context, self->received, -1);
    }
    return E2B_CONTINUE;
}

static void add_argument(e2b__buffer *argv, const char *argument) {
    e2b__buffer_add(argv, &argument, sizeof argument);
}

/* The rules are applied here. Those that tar would read the same way also save the transfer. */
static void add_exclusions(download *self, e2b__buffer *argv) {
    const e2b__ignore *ignore = &self->plan.ignore;
    for (const e2b__ignore_rule *rule = ignore->latest; rule && !rule->is_exception;
         rule = rule->earlier) {
        bool is_at_any_depth = strncmp(rule->pattern, "**/", strlen("**/")) == 0;
        const char *path = rule->pattern + (is_at_any_depth ? strlen("**/") : 0);
        if (e2b__wildcard_is_literal(path)) {
            add_argument(argv, e2b__task_format(&self->task, "--exclude=%s%s",
                                                is_at_any_depth ? "" : "./", path));
        }
    }
}

static e2b_status fetch_archive(download *self) {
    static const char *const script[] = {E2B__SCRIPT(e2b__guest_pack)};
    e2b__task *task = &self->task;
    const e2b_filesystem_stat_result *found = task->reply;
    e2b__split_path remote = {self->remote, "."};
    self->plan.is_one_file = found->body.entry.type != E2B_FILESYSTEM_FILE_TYPE_DIRECTORY;
    if (self->plan.is_one_file && !e2b__path_split(task->arena, self->remote, &remote)) {
        return E2B__FAIL_MEMORY(&task->error);
    }
    e2b__buffer argv = {0};
    e2b__buffer_add(&argv, script, sizeof script);
    if (self->plan.is_one_file) {
        add_argument(&argv, "--dereference");
        add_argument(&argv, e2b__task_format(task, "./%s", remote.name));
    } else {
        add_exclusions(self, &argv);
        add_argument(&argv, ".");
    }
    add_argument(&argv, NULL);
    e2b__process_plan plan = {.argv = (const void *)e2b__arena_take(task->arena, &argv),
                              .never_rejoins = true};
    e2b_command_options options = {.cwd = remote.parent,
                                   .user = self->options.user,
                                   .max_output = LONGEST_COMPLAINT,
                                   .may_pause = true,
                                   .on_output = take_output,
                                   .context = self};
    return plan.argv
               ? e2b__process_follow(task->sandbox, plan, &options, e2b__child(task), &task->error)
               : E2B__FAIL_MEMORY(&task->error);
}

static e2b_status unpack_piece(e2b__task *task) {
    e2b__unpacker *unpacker = &((download *)task)->unpacker;
    e2b_status status = e2b__unpacker_advance(unpacker, &task->error);
    task->error.may_have_taken_effect = status != E2B_OK && unpacker->is_writing;
    return status;
}

static e2b_status step(e2b__task *task) {
    download *self = (download *)task;
    E2B__BEGIN(task);
    E2B__TRY(prepare(self));
    E2B__AWAIT(task, look_at_remote(self));
    E2B__ATTEMPT(task, fetch_archive(self));
    task->error = self->spool_failure.kind != E2B_OK ? self->spool_failure : task->error;
    task->error.may_have_taken_effect = false;
    E2B__TRY(task->error.kind);
    E2B__TRY(e2b__tree_judge_script(task->reply, &task->error));
    while (!self->unpacker.is_finished) {
        E2B__AWAIT(task, e2b__task_slice(task, unpack_piece, &self->unpacker.is_finished));
    }
    E2B__TRY(e2b__task_give(task, &self->unpacker.totals, sizeof self->unpacker.totals));
    E2B__END(task);
}

static e2b_status download_tree(const e2b_sandbox *sandbox, const char *remote, const char *local,
                                const e2b_tree_options *options, e2b__listener listener,
                                e2b_error *error) {
    download *self;
    E2B__TRY(e2b__task_new_in(&self, sizeof *self, sandbox, listener, error));
    self->task.release = release;
    self->local = local;
    self->remote = e2b__task_text(&self->task, remote);
    self->options = E2B__OR_DEFAULTS(options);
    self->options.user = e2b__task_text(&self->task, self->options.user);
    self->spool = -1;
    return e2b__task_start(&self->task, step, error);
}

E2B__EXPORT_GIVING(e2b_tree_totals, e2b_tree_download,
                   (const e2b_sandbox *sandbox, const char *remote, const char *local,
                    const e2b_tree_options *options),
                   download_tree, (sandbox, remote, local, options))
