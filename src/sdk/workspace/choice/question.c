#include "sdk/workspace/choice/question.h"

#include "sdk/process/script.h"
#include "sdk/task/slice.h"

extern const char e2b__guest_unignored[];

enum {
    ROOM_FOR_A_REASON = 1024
};

/* What git prints for each path. The first three are empty if no rule matched. */
enum {
    SOURCE,
    LINE,
    PATTERN,
    PATH,
    FIELD_COUNT
};

typedef struct asking {
    e2b__task task;
    e2b__question question;
    e2b__git git;
    const char *rules;
    const char *user;

    e2b_bytes unread;
    const char *next_path;
    size_t answered;
    bool is_answered;
    const char *deciding[FIELD_COUNT];
} asking;

void e2b__question_add(e2b__question *question, const char *path, const char *ending,
                       bool *is_ignored) {
    /* So that git takes no leading colon for a pathspec's magic. */
    e2b__buffer_add_text(&question->paths, "./");
    e2b__buffer_add_text(&question->paths, path);
    e2b__buffer_add(&question->paths, ending, strlen(ending) + 1);
    e2b__buffer_add(&question->answers, (const void *)&is_ignored, sizeof is_ignored);
}

void e2b__question_release(e2b__question *question) {
    e2b__buffer_release(&question->paths);
    e2b__buffer_release(&question->answers);
}

/* NULL at the end. */
static const char *take_field(e2b_bytes *unread) {
    const char *field = unread->data;
    const char *end = unread->size > 0 ? memchr(field, '\0', unread->size) : NULL;
    if (end) {
        *unread = (e2b_bytes){end + 1, unread->size - (size_t)(end + 1 - field)};
    }
    return end ? field : NULL;
}

static void answer(asking *self, bool is_ignored) {
    bool *const *answers = (const void *)self->question.answers.data;
    *answers[self->answered++] |= is_ignored;
    self->is_answered = self->answered == self->question.answers.size / sizeof *answers;
}

static e2b_status read_from_git(e2b__task *task) {
    asking *self = (asking *)task;
    const char *fields[FIELD_COUNT];
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        fields[i] = take_field(&self->unread);
        if (!fields[i]) {
            return E2B__FAIL(&task->error, E2B_ERROR_MALFORMED, "git check-ignore said too little");
        }
    }
    bool is_ignored = *fields[PATTERN] && *fields[PATTERN] != '!';
    if (is_ignored) {
        memcpy((void *)self->deciding, (const void *)fields, sizeof fields);
    }
    answer(self, is_ignored);
    return E2B_OK;
}

static e2b_status give_rule(asking *self) {
    e2b__buffer rule = {0};
    e2b__buffer_format(&rule, "%s, in line %s of %s", self->deciding[PATTERN], self->deciding[LINE],
                       self->deciding[SOURCE]);
    e2b_status status = rule.failed ? E2B__FAIL_MEMORY(&self->task.error)
                                    : e2b__task_give(&self->task, rule.data, rule.size + 1);
    e2b__buffer_release(&rule);
    return status;
}

static e2b_status git_step(e2b__task *task) {
    asking *self = (asking *)task;
    E2B__BEGIN(task);
    self->git.arguments = E2B__ARGUMENTS("check-ignore", "--no-index", "--stdin", "-nvz");
    self->git.input = (e2b_bytes){self->question.paths.data, self->question.paths.size};
    E2B__AWAIT(task, e2b__git_run(task, &self->git));
    const e2b__git_result *result = e2b__task_keep_reply(task, task);
    E2B__TRY(result->exit_code > 1 ? e2b__git_failed(result, &task->error) : E2B_OK);
    self->unread = result->out;
    E2B__AWAIT_SLICES(task, read_from_git, &self->is_answered);
    E2B__TRY(self->deciding[PATTERN] ? give_rule(self) : E2B_OK);
    E2B__END(task);
}

/* It repeats, in order and without our "./", the paths that are not ignored. */
static e2b_status read_from_sandbox(e2b__task *task) {
    asking *self = (asking *)task;
    e2b_bytes rest = self->unread;
    const char *kept = take_field(&rest);
    bool is_kept = kept && strcmp(kept, self->next_path + strlen("./")) == 0;
    self->unread = is_kept ? rest : self->unread;
    self->next_path += strlen(self->next_path) + 1;
    answer(self, !is_kept);
    return E2B_OK;
}

static e2b_status run_script(asking *self) {
    e2b__buffer input = {0};
    e2b__buffer_add(&input, self->rules, strlen(self->rules) + 1);
    e2b_bytes paths = {self->question.paths.data, self->question.paths.size};
    for (const char *path; (path = take_field(&paths));) {
        path += strlen("./");
        e2b__buffer_add(&input, path, strlen(path) + 1);
    }
    /* A blocking call only borrows its input, so that has to outlast this step. */
    size_t size = input.size;
    e2b__script script = {e2b__guest_unignored,
                          .options = {.user = self->user,
                                      .input = {e2b__arena_take(self->task.arena, &input), size},
                                      .max_output = size + ROOM_FOR_A_REASON}};
    return script.options.input.data ? e2b__script_run(&self->task, &script)
                                     : E2B__FAIL_MEMORY(&self->task.error);
}

static e2b_status explain_script(const e2b_command_result *result, e2b_error *error) {
    if (e2b__script_failed(result, error) == E2B_ERROR_UNSUPPORTED &&
        strstr(result->err.data, "git:")) {
        return E2B__FAIL(
            error, E2B_ERROR_UNSUPPORTED,
            "only git can tell which files are to be left out, and neither this "
            "machine nor the sandbox has it. Install git, or pass `ignore` in place of "
            ".gitignore and `exclude`");
    }
    return error->kind;
}

static e2b_status sandbox_step(e2b__task *task) {
    asking *self = (asking *)task;
    E2B__BEGIN(task);
    E2B__AWAIT(task, run_script(self));
    const e2b_command_result *result = e2b__task_keep_reply(task, task);
    E2B__TRY(result->exit_code != 0 ? explain_script(result, &task->error) : E2B_OK);
    self->unread = (e2b_bytes){result->out.data, result->out.size};
    self->next_path = self->question.paths.data;
    E2B__AWAIT_SLICES(task, read_from_sandbox, &self->is_answered);
    if (self->unread.size > 0) {
        return E2B__FAIL(&task->error, E2B_ERROR_MALFORMED,
                         "the sandbox's git named a path that it was not asked about");
    }
    E2B__END(task);
}

static void release(e2b__task *task) {
    e2b__question_release(&((asking *)task)->question);
}

static e2b_status take_question(e2b__task *parent, e2b__question *question, asking **self) {
    if (question->paths.failed || question->answers.failed) {
        return E2B__FAIL_MEMORY(&parent->error);
    }
    E2B__TRY(e2b__task_new((void *)self, sizeof **self, parent->call.client, e2b__child(parent),
                           &parent->error));
    (*self)->task.release = release;
    (*self)->question = *question;
    *question = (e2b__question){0};
    return E2B_OK;
}

e2b_status e2b__ask_git(e2b__task *parent, e2b__question *question, const e2b__git *where) {
    asking *self;
    E2B__TRY(take_question(parent, question, &self));
    self->git = *where;
    return e2b__task_start(&self->task, git_step, &parent->error);
}

e2b_status e2b__ask_sandbox(e2b__task *parent, e2b__question *question, const char *rules,
                            const char *user) {
    asking *self;
    E2B__TRY(take_question(parent, question, &self));
    e2b__task_enter(&self->task, parent->sandbox);
    self->rules = rules;
    self->user = user;
    return e2b__task_start(&self->task, sandbox_step, &parent->error);
}
