/* The sandbox says what it has; the rest goes up in one file; and only when all of that has arrived
 * does a script change a repository. */
#include "sdk/workspace/history.h"

#include "base/posix.h"
#include "sdk/files/file.h"
#include "sdk/files/staging.h"
#include "sdk/workspace/history/description.h"
#include "sdk/workspace/history/parcel.h"

#include <inttypes.h>

extern const char e2b__guest_history_ask[], e2b__guest_history_take[];

enum {
    /* What the sandbox was thought to have is not all there. */
    EXIT_LACKING = 3,
    MOST_SENTENCES = 10,
    LONGEST_SENTENCE = 600
};

typedef struct sending {
    e2b__copy_task copy;
    /* These three are the parent's, which may be gone after a cancel. */
    const e2b__survey *survey;
    e2b__arena *parent_arena;
    const char **note;

    const char *remote;
    const char *user;
    /* For each repository. One that needs nothing has no `held.data`. */
    e2b__parcel_part *parts;
    size_t wanted;
    size_t packed;
    e2b__spool spool;
    int64_t sent;
    const char *upload;
    e2b__buffer sentences;
    size_t sentence_count;
    bool is_taking;
    bool is_second_try;
    e2b_error failure;
} sending;

static const char *name_of(sending *self, const e2b__repository *repository) {
    return *repository->path
               ? e2b__task_format(&self->copy.task, "The repository in %s", repository->path)
               : "The repository";
}

static void say(sending *self, const char *sentence) {
    char printable[LONGEST_SENTENCE];
    e2b__copy_printable(printable, sizeof printable, sentence);
    if (++self->sentence_count <= MOST_SENTENCES) {
        e2b__buffer_format(&self->sentences, "%s%s.", self->sentences.size ? " " : "", printable);
    }
}

/* A repository as an argument: its stamp, its path in bash's escapes, and where its part lies. */
static const char *argument_for(sending *self, size_t index) {
    const e2b__repository *repository = &self->survey->repositories[index];
    const int64_t *offsets = self->parts[index].offsets;
    e2b__buffer text = {0};
    e2b__buffer_format(&text, "%s /", repository->stamp);
    for (const char *next = repository->path; *next; next++) {
        bool is_plain = *next > ' ' && *next <= '~' && *next != '\\';
        e2b__buffer_format(&text, is_plain ? "%c" : "\\x%02x", (unsigned char)*next);
    }
    e2b__buffer_format(&text, " %" PRId64 " %" PRId64 " %" PRId64 " %d", offsets[0], offsets[1],
                       offsets[2], self->parts[index].held.size > 0);
    return e2b__task_take(&self->copy.task, &text);
}

static e2b_status run_script(sending *self) {
    e2b__task *task = &self->copy.task;
    const char **arguments =
        e2b__arena_array(task->arena, self->survey->count + 3, sizeof *arguments);
    if (!arguments) {
        return E2B__FAIL_MEMORY(&task->error);
    }
    size_t count = 0;
    arguments[count++] = self->remote;
    if (self->is_taking) {
        arguments[count++] = self->upload;
    }
    for (size_t i = 0; i < self->survey->count; i++) {
        if (!self->is_taking || self->parts[i].held.data) {
            arguments[count++] = argument_for(self, i);
        }
    }
    const char *text = self->is_taking ? e2b__guest_history_take : e2b__guest_history_ask;
    e2b__script script = {e2b__script_compress(task, text), arguments, .rejoins = self->is_taking,
                          .options.user = self->user};
    return e2b__script_run(task, &script);
}

static e2b_status ask(sending *self) {
    e2b__task *task = &self->copy.task;
    self->parts = e2b__arena_array(task->arena, self->survey->count, sizeof *self->parts);
    return self->parts ? run_script(self) : E2B__FAIL_MEMORY(&task->error);
}

/* For each repository: "same", "whole" or "partial", the objects that it holds, and a NUL. */
static e2b_status read_answer(sending *self) {
    e2b__task *task = &self->copy.task;
    E2B__TRY(e2b__copy_judge(task->reply, &task->error));
    const e2b_command_result *result = e2b__task_keep_reply(task, task);
    e2b_bytes rest = {result->out.data, result->out.omitted ? 0 : result->out.size};
    for (size_t i = 0; i < self->survey->count; i++) {
        const e2b__repository *repository = &self->survey->repositories[i];
        e2b_bytes held = e2b__field_take(&rest, '\0');
        e2b_bytes state = e2b__field_take(&held, '\n');
        bool is_wanted = repository->facts.size > 0 && !e2b__field_is(state, "same");
        if (repository->remark && (is_wanted || repository->facts.size == 0)) {
            say(self,
                e2b__task_format(task, "%s %s", name_of(self, repository), repository->remark));
        }
        if (is_wanted) {
            self->parts[i].held = held;
            self->parts[i].is_held_in_part = e2b__field_is(state, "partial");
            self->wanted++;
        }
    }
    return E2B_OK;
}

static e2b_flow read_spool(void *context, char *buffer, size_t capacity, size_t *size) {
    sending *self = context;
    bool is_unwanted = e2b__copy_is_unwanted(&self->copy);
    ssize_t count = is_unwanted ? 0 : pread(self->spool.fd, buffer, capacity, self->sent);
    if (count < 0) {
        (void)E2B__FAIL_ERRNO(&self->failure, "read a temporary file");
        return E2B_ABORT;
    }
    *size = (size_t)count;
    self->sent += count;
    return count > 0 ? E2B_CONTINUE : E2B_STOP;
}

static e2b_status send_parcel(sending *self) {
    e2b__task *task = &self->copy.task;
    e2b_part parcel = {self->upload, {.read = read_spool, .context = self}};
    e2b_file_write_options options = {.user = self->user};
    self->sent = 0;
    return e2b__file_put(task->sandbox, &parcel, 1, &options, e2b__child(task), &task->error);
}

static void read_sentences(sending *self) {
    const e2b_command_result *result = self->copy.task.reply;
    e2b_bytes rest = {result->out.data, result->out.size};
    while (rest.size > 0) {
        say(self, e2b__field_take(&rest, '\0').data);
    }
}

/* Readies a second try with everything, if the first relied on what turned out to be gone. */
static bool should_send_all(sending *self) {
    const e2b_command_result *result = self->copy.task.reply;
    if (self->is_second_try || !result || result->exit_code != EXIT_LACKING ||
        self->copy.task.error.kind == E2B_ERROR_NO_SPACE || e2b__copy_is_unwanted(&self->copy)) {
        return false;
    }
    for (size_t i = 0; i < self->survey->count; i++) {
        self->parts[i].held.size = 0;
    }
    self->copy.task.on_losing_caller = NULL;
    self->is_taking = false;
    self->is_second_try = true;
    return true;
}

static e2b_status give_note(sending *self) {
    if (self->sentence_count == 0 || e2b__copy_is_unwanted(&self->copy)) {
        return E2B_OK;
    }
    if (self->sentence_count > MOST_SENTENCES) {
        e2b__buffer_format(&self->sentences, " There are %zu more such remarks.",
                           self->sentence_count - MOST_SENTENCES);
    }
    *self->note = e2b__arena_take(self->parent_arena, &self->sentences);
    return *self->note ? E2B_OK : E2B__FAIL_MEMORY(&self->copy.task.error);
}

static void note_failure(sending *self) {
    e2b__copy_end_grace(&self->copy);
    self->failure = self->failure.kind != E2B_OK ? self->failure : self->copy.task.error;
    e2b__error_set_effect(&self->failure, self->is_taking);
}

/* An upload ends where it is. But the script, once begun, goes on: killed, it could leave a
 * repository that is neither old nor new. */
static void on_losing_caller(e2b__task *task, e2b_error *error) {
    sending *self = (sending *)task;
    if (self->failure.kind == E2B_OK) {
        e2b__copy_begin_grace(&self->copy);
    }
    if (self->is_taking && self->failure.kind == E2B_OK) {
        e2b__error_append(error, "; the history had arrived, and is put in place all the same");
    }
}

static e2b_status pack_next(sending *self) {
    size_t i = self->packed;
    return self->parts[i].held.data
               ? e2b__parcel_add(&self->copy.task, &self->spool, self->survey,
                                 &self->survey->repositories[i], &self->parts[i])
               : e2b__task_sleep(&self->copy.task, 0);
}

static e2b_status send_step(e2b__task *task) {
    sending *self = (sending *)task;
    E2B__BEGIN(task);
    E2B__AWAIT(task, ask(self));
    E2B__TRY(read_answer(self));
    if (self->wanted == 0) {
        return give_note(self);
    }
    do {
        E2B__TRY(e2b__staging_choose(task, &self->upload));
        E2B__TRY(e2b__spool_open(&self->spool, task));
        for (self->packed = 0; self->packed < self->survey->count; self->packed++) {
            E2B__AWAIT(task, pack_next(self));
        }
        task->on_losing_caller = on_losing_caller;
        E2B__ATTEMPT(task, send_parcel(self));
        e2b__spool_close(&self->spool);
        self->is_taking = task->error.kind == E2B_OK && !e2b__copy_is_unwanted(&self->copy);
        if (!self->is_taking) {
            break;
        }
        E2B__ATTEMPT(task, run_script(self));
        if (task->error.kind == E2B_OK) {
            read_sentences(self);
        }
        if (e2b__staging_judge(task) == E2B_OK) {
            return give_note(self);
        }
    } while (should_send_all(self));
    note_failure(self);
    E2B__AWAIT(task, e2b__staging_discard(task, self->upload, &self->failure));
    E2B__END(task);
}

static void release(e2b__task *task) {
    sending *self = (sending *)task;
    e2b__copy_end_grace(&self->copy);
    e2b__spool_close(&self->spool);
    e2b__buffer_release(&self->sentences);
}

e2b_status e2b__history_send(e2b__task *parent, const e2b__survey *survey, const char *remote,
                             const char *user, const char **note) {
    sending *self;
    *note = NULL;
    E2B__TRY(
        e2b__task_new_in(&self, sizeof *self, parent->sandbox, e2b__child(parent), &parent->error));
    e2b__task *task = &self->copy.task;
    task->release = release;
    self->survey = survey;
    self->parent_arena = parent->arena;
    self->note = note;
    self->remote = e2b__task_text(task, remote);
    self->user = e2b__task_text(task, user);
    return e2b__task_start(task, send_step, &parent->error);
}
