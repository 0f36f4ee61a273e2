/* Restarting a language's default context, which the interpreter takes only by its id. */
#include <e2b/code.h>

#include "base/ascii.h"
#include "base/utf8.h"
#include "sdk/code/code.h"
#include "sdk/task/export.h"

typedef struct restarting {
    e2b__task task;
    const char *language;
} restarting;

static const char *full_name(const char *language) {
    if (!e2b__text_is_set(language)) {
        return "python";
    }
    return e2b__caseless_equals(language, "js")   ? "javascript"
           : e2b__caseless_equals(language, "ts") ? "typescript"
                                                  : language;
}

/* The list does not say which is the default, but it has them in the order of their making. */
static const char *oldest(const e2b_interpreter_context_list *contexts, const char *language) {
    for (size_t i = 0; i < contexts->count; i++) {
        if (e2b__caseless_equals(full_name(contexts->items[i].language), language)) {
            return contexts->items[i].id;
        }
    }
    return NULL;
}

/* With no context, a mistyped name would pass for a language that has not been used. */
static e2b_status check_language(const char *language, e2b_error *error) {
    static const char *const known[] = {"python", "javascript", "typescript", "r", "java", "bash"};
    for (size_t i = 0; i < E2B__COUNT(known); i++) {
        if (e2b__caseless_equals(language, known[i])) {
            return E2B_OK;
        }
    }
    return E2B__FAIL_AT(error, E2B_ERROR_INVALID_ARGUMENT, &(e2b__path){.name = "language"},
                        "must be one of python, javascript, typescript, r, java and bash, or one "
                        "that is in use");
}

static e2b_status step(e2b__task *task) {
    const char *language = ((restarting *)task)->language;
    E2B__BEGIN(task);
    E2B__AWAIT(task, e2b__code_list_contexts(task->sandbox, e2b__child(task), &task->error));
    const char *id = oldest(task->reply, language);
    if (!id) {
        return check_language(language, &task->error);
    }
    E2B__AWAIT(task, e2b__code_restart_context(task->sandbox, id, e2b__child(task), &task->error));
    E2B__END(task);
}

static e2b_status restart(const e2b_sandbox *sandbox, const char *language, e2b__listener listener,
                          e2b_error *error) {
    restarting *self;
    E2B__TRY(e2b__task_new_in(&self, sizeof *self, sandbox, listener, error));
    self->language = e2b__task_text(&self->task, full_name(language));
    return e2b__task_start(&self->task, step, error);
}

E2B__EXPORT(e2b_code_restart, (const e2b_sandbox *sandbox, const char *language), restart,
            (sandbox, language))
