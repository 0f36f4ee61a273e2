/* A push sends what differs from the base that it assumes. Where it assumed wrongly, the sandbox
 * does nothing and says what is so, and the push works its changes out again. */
#include "sdk/workspace/push/push.h"

#include "base/local_file.h"
#include "base/posix.h"
#include "sdk/task/export.h"
#include "sdk/tree/tree.h"

extern const char e2b__guest_push[];

enum {
    MOST_ROUNDS = 12,
    MOST_SELECTIONS = 4,
    /* FAT's times move in steps of two seconds. */
    COARSEST_TICK_SECONDS = 2,
    LARGEST_ANSWER = 1 << 30
};

static void release(e2b__task *task) {
    e2b__push *self = (e2b__push *)task;
    e2b__sending_release(task);
    e2b__delta_release(&self->delta);
    e2b__agreed_clear(&self->agreed);
}

static e2b_status select_files(e2b__push *self) {
    e2b__task *task = &self->sending.copy.task;
    self->selections++;
    self->must_select = false;
    self->delta.settled_ns = ((int64_t)time(NULL) - COARSEST_TICK_SECONDS) * 1000000000;
    return e2b__workspace_select(task, self->local, &self->options, &self->selection);
}

static e2b_status load_cache(e2b__push *self) {
    e2b__task *task = &self->sending.copy.task;
    const char *top = self->selection.top;
    const char *user = self->sending.user;
    self->sending.manifest.top = open(top, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (self->sending.manifest.top < 0) {
        return e2b__local_failure(&task->error, "open", top);
    }
    E2B__TRY(e2b__base_source(top, self->source, &task->error));
    self->cache = (e2b__cache){top, self->source,
                               e2b__task_format(task, "%s:%s", user ? user : "", self->remote),
                               .agreed = &self->agreed};
    return e2b__cache_load(task, &self->cache);
}

static e2b_status find_directory(e2b__push *self) {
    e2b__agreed_clear(&self->agreed);
    self->sending.directory = self->remote;
    self->knows_changes = false;
    return e2b__sending_find_directory(&self->sending);
}

/* It is made of several scripts, so it travels compressed. */
static e2b_status run_script(e2b__push *self) {
    e2b__task *task = &self->sending.copy.task;
    const char *next_id;
    E2B__TRY(e2b__task_token(task, &next_id));
    /* What changes in the sandbox after it has told us of its changes comes after this push. */
    const char *manner = self->options.keep_remote_changes ? "keep"
                         : self->knows_changes             ? "replace"
                                                           : "check";
    e2b__script script = {
        e2b__script_compress(task, e2b__guest_push),
        E2B__ARGUMENTS(self->has_sent ? self->sending.archive : "", self->sending.directory,
                       self->agreed.version, next_id, self->source, manner),
        .rejoins = true, .options = {.user = E2B__STAGING_USER, .max_output = LARGEST_ANSWER}};
    return e2b__script_run(task, &script);
}

/* For a script that only looked, or that found its assumption wrong. */
static void deny_effect(e2b__push *self) {
    self->sending.copy.task.call.has_had_effect =
        self->sending.has_made_directory || self->has_lost_answer;
}

/* A failure after an archive is left in the task's error, since that has yet to be cleared away. */
static e2b_status judge(e2b__push *self) {
    e2b__task *task = &self->sending.copy.task;
    e2b__staging_judge(task);
    if (self->has_sent) {
        return E2B_OK;
    }
    deny_effect(self);
    e2b__error_set_effect(&task->error, false);
    return task->error.kind;
}

/* For a failure that is in the task's error. A file that has gone or shrunk since it was listed is
 * reason to list them again, and any other ends the push. */
static e2b_status plan_to_select_again(e2b__push *self) {
    e2b_status kind = self->sending.copy.task.error.kind;
    self->must_select = (self->delta.has_failed_to_read || self->sending.has_failed_to_pack) &&
                        (kind == E2B_ERROR_NOT_FOUND || kind == E2B_ERROR_INCOMPLETE) &&
                        self->selections < MOST_SELECTIONS;
    e2b__sending_end(&self->sending);
    return self->must_select ? E2B_OK : kind;
}

static e2b_status begin_round(e2b__push *self) {
    self->has_sent = false;
    return ++self->rounds <= MOST_ROUNDS
               ? E2B_OK
               : E2B__FAIL(&self->sending.copy.task.error, E2B_ERROR_UNAVAILABLE,
                           "other pushes keep changing %s", self->remote);
}

/* Says whether the push is through, and if not, what the next round is to do. */
static void weigh_answer(e2b__push *self) {
    e2b__push_outcome outcome = self->answer.outcome;
    self->is_through = outcome == E2B__PUSH_FINISHED && !self->must_ask;
    self->must_ask = outcome == E2B__PUSH_UNKNOWN;
    self->has_lost_answer |= outcome == E2B__PUSH_UNKNOWN && self->has_sent;
    self->knows_changes |= outcome == E2B__PUSH_STALE;
    self->delta.has_news |= outcome != E2B__PUSH_FINISHED || self->has_sent;
    if (outcome == E2B__PUSH_GONE) {
        self->cache.directory = NULL;
    }
    if (!self->is_through) {
        deny_effect(self);
    }
}

static e2b_status step(e2b__task *task) {
    e2b__push *self = (e2b__push *)task;
    e2b__sending *sending = &self->sending;
    E2B__BEGIN(task);
    E2B__TRY(e2b__tree_check_paths(self->local, self->remote, &task->error));
    E2B__AWAIT(task, select_files(self));
    E2B__AWAIT(task, load_cache(self));
    sending->directory = self->cache.directory;
    self->must_ask = self->cache.is_doubted;
    while (!self->is_through && !e2b__copy_is_unwanted(&sending->copy)) {
        E2B__TRY(begin_round(self));
        if (self->must_select) {
            E2B__AWAIT(task, select_files(self));
        }
        if (!self->cache.directory) {
            E2B__AWAIT(task, find_directory(self));
            self->cache.directory = sending->directory;
            self->must_ask = !sending->has_made_directory;
        }
        if (!self->must_ask) {
            E2B__ATTEMPT(task, e2b__delta_make(task, &self->delta));
            E2B__TRY(plan_to_select_again(self));
            self->has_sent = sending->manifest.count > 0;
        }
        if (self->must_select) {
            continue;
        }
        if (self->has_sent) {
            E2B__ATTEMPT(task, e2b__sending_send(sending, true));
        }
        if (!self->has_sent || e2b__sending_may_unpack(sending)) {
            E2B__ATTEMPT(task, run_script(self));
            E2B__TRY(judge(self));
        }
        if (self->has_sent && (task->error.kind != E2B_OK || !sending->is_unpacking)) {
            E2B__ATTEMPT(task, e2b__sending_fail(sending));
            E2B__TRY(plan_to_select_again(self));
            continue;
        }
        e2b__sending_end(sending);
        E2B__AWAIT(task, e2b__push_answer_read(task, &self->agreed, &self->answer));
        weigh_answer(self);
    }
    if (!e2b__copy_is_unwanted(&sending->copy)) {
        E2B__AWAIT(task, e2b__push_conclude(self));
        task->result = task->reply;
        task->reply = NULL;
    }
    E2B__END(task);
}

static e2b_status push_folder(const e2b_sandbox *sandbox, const char *local, const char *remote,
                              const e2b_workspace_push_options *options, e2b__listener listener,
                              e2b_error *error) {
    e2b__push *self;
    E2B__TRY(e2b__task_new_in(&self, sizeof *self, sandbox, listener, error));
    e2b__task *task = &self->sending.copy.task;
    self->local = e2b__task_text(task, local);
    self->remote = e2b__task_text(task, remote);
    self->options = E2B__OR_DEFAULTS(options);
    e2b__sending_init(&self->sending, self->options.user, self->options.on_progress,
                      self->options.context);
    self->options.user = self->sending.user;
    task->out_of_memory |= !e2b__push_copy_list(task->arena, &self->options.exclude) ||
                           !e2b__push_copy_list(task->arena, &self->options.ignore);
    task->release = release;
    task->adds_up_effects = true;
    e2b__agreed_clear(&self->agreed);
    self->delta =
        (e2b__delta){&self->selection, &self->agreed, self->source,
                     self->options.keep_remote_changes, .manifest = &self->sending.manifest};
    self->sending.packer.on_piece = e2b__delta_on_piece;
    self->sending.packer.context = &self->delta;
    return e2b__task_start(task, step, error);
}

E2B__EXPORT_GIVING(e2b_workspace_push_result, e2b_workspace_push,
                   (const e2b_sandbox *sandbox, const char *local, const char *remote,
                    const e2b_workspace_push_options *options),
                   push_folder, (sandbox, local, remote, options))
