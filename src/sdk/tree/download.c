/* The archive is gathered in a file with no name, and unpacked only once tar has succeeded. So a
 * download that fails or is cut off changes nothing. */
#include "sdk/tree/tree.h"

#include "sdk/files/file.h"
#include "sdk/files/staging.h"
#include "sdk/task/export.h"
#include "sdk/task/slice.h"
#include "sdk/task/undo.h"
#include "sdk/tree/spool.h"
#include "sdk/tree/stop.h"
#include "sdk/tree/unpack.h"
#include "sdk/tree/wildcard.h"

#include <string.h>

extern const char e2b__guest_pack[];

enum {
    LONGEST_COMPLAINT = 1024
};

typedef struct download {
    e2b__copy_task copy;
    /* This and the options' patterns are the caller's, and only for the first step. */
    const char *local;
    const char *remote;
    e2b_tree_options options;

    e2b__unpack_plan plan;
    const char *found; /* The remote path, from the root. */
    const char *mark;
    void *names;     /* Owns those in the totals, until the result does. */
    bool is_packing; /* The script has started, and we are listening. */
    e2b__spool spool;
    int64_t received;
    e2b_error failure;
    e2b__unpacker unpacker;
} download;

static void release(e2b__task *task) {
    download *self = (download *)task;
    e2b__copy_end_grace(&self->copy);
    e2b__unpacker_release(&self->unpacker);
    e2b__spool_close(&self->spool);
    e2b_free(self->names);
}

static e2b_status prepare(download *self) {
    e2b__task *task = &self->copy.task;
    self->names = e2b__owner_new(1);
    if (!self->names) {
        return E2B__FAIL_MEMORY(&task->error);
    }
    self->plan = (e2b__unpack_plan){.ignore.arena = task->arena,
                                    .keep_existing = self->options.keep_existing,
                                    .refuse_hidden = self->options.refuse_hidden,
                                    .spare_git = self->options.spare_git,
                                    .keep_modes = self->options.keep_modes,
                                    .needs_approval = self->options.needs_approval,
                                    .is_hidden = self->options.is_hidden,
                                    .arena = e2b__owner_arena(self->names)};
    E2B__TRY(e2b__tree_check_paths(self->local, self->remote, &task->error));
    if (!e2b__local_split(task->arena, self->local, &self->plan.target)) {
        return E2B__FAIL_MEMORY(&task->error);
    }
    E2B__TRY(e2b__ignore_add(&self->plan.ignore, self->options.ignore, &task->error));
    E2B__TRY(e2b__spool_open(&self->spool, task));
    e2b__unpacker_start(&self->unpacker, &self->plan, self->spool.fd);
    return e2b__task_token(task, &self->mark);
}

static void on_start(void *context, uint32_t pid) {
    (void)pid;
    download *self = context;
    self->is_packing = true;
    if (e2b__copy_is_unwanted(&self->copy)) {
        e2b_call_cancel(self->copy.task.child);
    }
}

static e2b_flow take_output(void *context, e2b_channel channel, const char *data, size_t size) {
    download *self = context;
    if (channel != E2B_STDOUT || e2b__copy_is_unwanted(&self->copy)) {
        return E2B_CONTINUE;
    }
    if (e2b__spool_write(&self->spool, data, size, &self->failure) != E2B_OK) {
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
            add_argument(argv, e2b__task_format(&self->copy.task, "%s%s",
                                                is_at_any_depth ? "" : "./", path));
        }
    }
}

static e2b_status fetch_archive(download *self) {
    e2b__task *task = &self->copy.task;
    const e2b_filesystem_stat_result *found = task->reply;
    self->found = e2b__task_text(task, found->body.entry.path);
    e2b__split_path remote = {self->remote, "."};
    self->plan.is_one_file = found->body.entry.type != E2B_FILESYSTEM_FILE_TYPE_DIRECTORY;
    if (self->plan.is_one_file && !e2b__path_split(task->arena, self->remote, &remote)) {
        return E2B__FAIL_MEMORY(&task->error);
    }
    e2b__buffer argv = {0};
    if (self->plan.is_one_file) {
        add_argument(&argv, e2b__task_format(task, "./%s", remote.name));
    } else {
        add_argument(&argv, ".");
        add_exclusions(self, &argv);
    }
    add_argument(&argv, NULL);
    e2b_command_options options = {.cwd = remote.parent,
                                   .user = self->options.user,
                                   .envs = E2B_STRING_MAP({E2B__DOWNLOAD_MARK, self->mark}),
                                   .on_start = on_start,
                                   .max_output = LONGEST_COMPLAINT,
                                   .may_pause = true,
                                   .on_output = take_output,
                                   .context = self};
    e2b__script script = {e2b__guest_pack, (const void *)e2b__arena_take(task->arena, &argv),
                          .options = options};
    return script.arguments ? e2b__script_run(task, &script) : E2B__FAIL_MEMORY(&task->error);
}

/* The script changes nothing, so only what we wrote here counts. */
static void settle_effect(e2b__task *task) {
    task->call.has_had_effect = ((download *)task)->unpacker.destination.has_changed;
    task->error.may_have_taken_effect = task->call.has_had_effect;
}

/* To the request, starting the script was an effect, and its message says so. */
static void note_failure(download *self) {
    self->failure = self->failure.kind != E2B_OK ? self->failure : self->copy.task.error;
    e2b__error_set_effect(&self->failure, false);
}

static void on_losing_caller(e2b__task *task, e2b_error *error) {
    download *self = (download *)task;
    error->may_have_taken_effect = task->call.has_had_effect = false;
    e2b__spool_close(&self->spool);
    if (self->is_packing) {
        e2b_call_cancel(task->child);
    } else if (self->failure.kind == E2B_OK) {
        e2b__copy_begin_grace(&self->copy);
    }
}

/* A file that grew meanwhile, as a log does, is there up to the size that it had. */
static e2b_status judge_script(const e2b_command_result *result, e2b_error *error) {
    return result->exit_code == 1 && result->err.size == 0 ? E2B_OK
                                                           : e2b__copy_judge(result, error);
}

static e2b_status unpack_piece(e2b__task *task) {
    return e2b__unpacker_advance(&((download *)task)->unpacker, &task->error);
}

static e2b_status take_steps(download *self) {
    e2b__task *task = &self->copy.task;
    E2B__BEGIN(task);
    E2B__TRY(prepare(self));
    E2B__AWAIT(task, e2b__file_look(task, self->remote, self->options.user));
    task->on_losing_caller = on_losing_caller;
    E2B__ATTEMPT(task, fetch_archive(self));
    self->is_packing = false;
    e2b__copy_end_grace(&self->copy);
    if (task->error.kind != E2B_OK) {
        note_failure(self);
        if (task->error.may_have_taken_effect && e2b__can_await_undo(&self->failure)) {
            E2B__ATTEMPT(task, e2b__download_stop(task->sandbox, self->mark, e2b__child(task),
                                                  &task->error));
        } else if (task->error.may_have_taken_effect) {
            e2b__download_stop(task->sandbox, self->mark, e2b__clean_up(), NULL);
        }
        task->error = self->failure;
        return task->error.kind;
    }
    if (e2b__copy_is_unwanted(&self->copy)) {
        return E2B_OK;
    }
    task->on_losing_caller = NULL;
    E2B__TRY(judge_script(task->reply, &task->error));
    E2B__AWAIT_SLICES(task, unpack_piece, &self->unpacker.is_finished);
    E2B__TRY(e2b__tree_give(task, self->unpacker.totals, self->found));
    e2b__owner_adopt(task->result, self->names);
    self->names = NULL;
    E2B__END(task);
}

static e2b_status step(e2b__task *task) {
    e2b_status status = take_steps((download *)task);
    if (!task->is_waiting) {
        settle_effect(task);
        task->error.may_have_taken_effect &= status != E2B_OK;
    }
    return status;
}

static e2b_status download_tree(const e2b_sandbox *sandbox, const char *remote, const char *local,
                                const e2b_tree_options *options, e2b__listener listener,
                                e2b_error *error) {
    download *self;
    E2B__TRY(e2b__task_new_in(&self, sizeof *self, sandbox, listener, error));
    self->copy.task.release = release;
    self->copy.task.on_cancel = settle_effect;
    self->local = local;
    self->remote = e2b__task_text(&self->copy.task, remote);
    self->options = E2B__OR_DEFAULTS(options);
    self->options.user = e2b__task_text(&self->copy.task, self->options.user);
    return e2b__task_start(&self->copy.task, step, error);
}

E2B__EXPORT_GIVING(e2b_tree_totals, e2b_tree_download,
                   (const e2b_sandbox *sandbox, const char *remote, const char *local,
                    const e2b_tree_options *options),
                   download_tree, (sandbox, remote, local, options))
