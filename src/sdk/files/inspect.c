/* Only a process of the user's can start in that user's home. So a relative path is tried with the
 * user's rights, and with root's, from the same place, if those were not enough. */
#include "sdk/files/inspect.h"

#include "base/utf8.h"
#include "codec/scalar_text.h"
#include "sdk/files/staging.h"

#include <e2b/text.h>

#include <inttypes.h>
#include <string.h>

enum {
    EXIT_REFUSED = 3,
    EXIT_OUT_OF_TIME = 5,
    EXIT_COMPLAINT = 6,
    /* For the way there and back. */
    GRACE_MS = 10000,
    MOST_DROPS = 2
};

typedef struct inspector {
    e2b__task task;
    e2b__inspection plan;
    e2b__findings findings;
    bool is_second_run;
    int drops;
} inspector;

static e2b_status fail_as_malformed(e2b_error *error) {
    return E2B__FAIL(error, E2B_ERROR_MALFORMED, "the sandbox's answer cannot be read");
}

e2b_status e2b__take_field(e2b_bytes *fields, e2b_bytes *text, e2b_error *error) {
    const char *end = memchr(fields->data, '\0', fields->size);
    if (!end) {
        return fail_as_malformed(error);
    }
    *text = (e2b_bytes){fields->data, (size_t)(end - fields->data)};
    *fields = (e2b_bytes){end + 1, fields->size - text->size - 1};
    return E2B_OK;
}

e2b_status e2b__take_number(e2b_bytes *fields, uint64_t *number, e2b_error *error) {
    e2b_bytes text;
    e2b__integer integer;
    E2B__TRY(e2b__take_field(fields, &text, error));
    if (!e2b__integer_parse(text.data, &integer) || integer.negative ||
        integer.magnitude > INT64_MAX) {
        return fail_as_malformed(error);
    }
    *number = integer.magnitude;
    return E2B_OK;
}

static void deny_effect(e2b__task *task) {
    task->call.has_had_effect = false;
    e2b__error_set_effect(&task->error, false);
}

static e2b_status run_script(inspector *self) {
    const e2b__inspection *plan = &self->plan;
    bool has_limit = plan->timeout_ms > 0 && plan->timeout_ms < INT64_MAX - GRACE_MS;
    e2b__script script = {plan->script, plan->arguments, .starts_in_workdir = true,
                          .options = {.cwd = plan->start,
                                      .user = plan->user,
                                      .timeout_ms = has_limit ? plan->timeout_ms + GRACE_MS : 0}};
    return e2b__script_run(&self->task, &script);
}

static e2b_status explain_failure(inspector *self, const e2b_command_result *result) {
    e2b_error *error = &self->task.error;
    const char *reason = result->err.data;
    if (result->exit_code == EXIT_OUT_OF_TIME) {
        return E2B__FAIL(error, E2B_ERROR_TIMEOUT, "%s: it took longer than %" PRId64 " ms",
                         self->plan.path, self->plan.timeout_ms);
    }
    e2b_status kind = e2b__copy_judge(result, error);
    if (result->exit_code != EXIT_REFUSED) {
        return kind;
    }
    kind = kind == E2B_ERROR_NOT_FOUND || kind == E2B_ERROR_PERMISSION ? kind
                                                                       : E2B_ERROR_INVALID_ARGUMENT;
    e2b__error_set(error, kind, NULL, "%s: %s", self->plan.path, reason);
    if (strstr(reason, "not UTF-8")) {
        e2b__copy_printable(error->code, sizeof error->code, E2B_TEXT_NOT_UTF8);
    }
    return kind;
}

/* It stores the working directory too. */
static e2b_status take_answer(inspector *self, const char **start) {
    e2b__task *task = &self->task;
    const e2b_command_result *result = task->reply;
    e2b_bytes directory;
    e2b_bytes home;
    self->findings.fields = (e2b_bytes){result->out.data, result->out.size};
    if (e2b__take_field(&self->findings.fields, &directory, &task->error) != E2B_OK ||
        e2b__take_field(&self->findings.fields, &home, &task->error) != E2B_OK ||
        result->out.omitted > 0) {
        return result->exit_code == 0 ? fail_as_malformed(&task->error)
                                      : explain_failure(self, result);
    }
    *start = e2b__task_text(task, directory.data);
    if (!self->is_second_run && strcmp(directory.data, home.data) != 0) {
        self->findings.start = *start;
    }
    return E2B_OK;
}

static bool should_run_as_root(const inspector *self, const e2b_command_result *result) {
    return !e2b__text_equals(self->plan.user, E2B__STAGING_USER) &&
           strstr(result->err.data, "Permission denied");
}

/* Nothing can have been changed, so unlike a command it may simply be run again. */
static bool should_repeat(inspector *self) {
    e2b_status kind = self->task.error.kind;
    return (kind == E2B_ERROR_INCOMPLETE || kind == E2B_ERROR_NETWORK) &&
           self->drops++ < MOST_DROPS;
}

static e2b_status give_findings(inspector *self) {
    e2b__task *task = &self->task;
    const e2b_command_result *result = task->reply;
    if (result->exit_code == EXIT_COMPLAINT) {
        self->findings.complaint = result->err.data;
    } else if (result->exit_code != 0) {
        return explain_failure(self, result);
    }
    if (self->findings.start) {
        self->findings.start = e2b__arena_text(e2b__owner_arena(task->reply), self->findings.start);
        E2B__TRY(self->findings.start ? E2B_OK : E2B__FAIL_MEMORY(&task->error));
    }
    return e2b__task_give(task, &self->findings, sizeof self->findings);
}

static e2b_status step(e2b__task *task) {
    inspector *self = (inspector *)task;
    E2B__BEGIN(task);
    for (;;) {
        E2B__ATTEMPT(task, run_script(self));
        deny_effect(task);
        if (should_repeat(self)) {
            continue;
        }
        E2B__TRY(task->error.kind);
        E2B__TRY(take_answer(self, &self->plan.start));
        if (!should_run_as_root(self, task->reply)) {
            break;
        }
        self->plan.user = E2B__STAGING_USER;
        self->is_second_run = true;
    }
    E2B__TRY(give_findings(self));
    E2B__END(task);
}

e2b_status e2b__inspect(e2b__task *task, const e2b__inspection *inspection) {
    inspector *self;
    E2B__TRY(task->out_of_memory ? E2B__FAIL_MEMORY(&task->error) : E2B_OK);
    E2B__TRY(e2b__task_new_in(&self, sizeof *self, task->sandbox, e2b__child(task), &task->error));
    self->task.on_cancel = deny_effect;
    self->plan = *inspection;
    if (!inspection->user && e2b__text_equals(inspection->start, "/")) {
        self->plan.user = E2B__STAGING_USER;
    }
    return e2b__task_start(&self->task, step, &task->error);
}
