/* Getting the sandbox that has a label, by creating it if need be. */
#include "sdk/sandbox/create.h"
#include "sdk/sandbox/lookup.h"
#include "sdk/sandbox/marks.h"
#include "sdk/task/export.h"

#include <inttypes.h>

typedef struct labelling {
    e2b__task task;
    const char *label;
    e2b_lookup_options lookup;
    e2b_sandboxes_create_request *request;
} labelling;

static e2b_string_map with_marks(labelling *self, e2b_string_map given, int32_t lifetime) {
    const e2b_string_entry marks[] = {
        {E2B__KEY_FORMAT, E2B__MARKS_FORMAT},
        {E2B_OWNER_KEY, self->lookup.owner},
        {E2B__KEY_LIFETIME, e2b__task_format(&self->task, "%" PRId32, lifetime)},
        {E2B__KEY_LABEL, self->label},
    };
    e2b_string_map ours = {marks, E2B__COUNT(marks) - (self->label ? 0 : 1)};
    return e2b__with_marks(&self->task, given, ours);
}

/* The result is made first, so that nothing can fail once the sandbox exists. */
static e2b_status create(labelling *self) {
    e2b__task *task = &self->task;
    e2b_sandbox_options *options = &self->request->body;
    if (!options->timeout.present && options->timeout.value == 0) {
        E2B_SET(options->timeout, E2B__USUAL_LIFETIME_SECONDS);
    }
    if (!options->auto_pause.present && !options->auto_pause.value) {
        E2B_SET(options->auto_pause, self->label != NULL);
    }
    options->metadata = with_marks(self, options->metadata, options->timeout.value);
    e2b_lookup_result made = {.seconds_left = options->timeout.value, .created = true};
    E2B__TRY(e2b__task_give(task, &made, sizeof made));
    return task->out_of_memory ? E2B__FAIL_MEMORY(&task->error)
                               : e2b__sandbox_create(task->call.client, self->request,
                                                     e2b__child(task), &task->error);
}

static void take_sandbox(e2b__task *task) {
    e2b_lookup_result *made = task->result;
    made->sandbox = e2b__task_keep_reply(task, made);
    made->is_private = *e2b_sandbox_get_access(made->sandbox)->traffic_token != '\0';
}

static e2b_status step(e2b__task *task) {
    labelling *self = (labelling *)task;
    E2B__BEGIN(task);
    E2B__TRY(e2b_label_check(self->label, self->request->body.metadata, &task->error));
    if (self->label) {
        E2B__ATTEMPT(task, e2b__lookup(task->call.client, self->label, &self->lookup,
                                       e2b__child(task), &task->error));
        if (task->error.kind != E2B_ERROR_NOT_FOUND) {
            E2B__TRY(task->error.kind);
            return e2b__task_give(task, task->reply, sizeof(e2b_lookup_result));
        }
    }
    E2B__AWAIT(task, create(self));
    take_sandbox(task);
    E2B__END(task);
}

static e2b_status create_labelled(e2b_client *client, const char *label,
                                  const e2b_lookup_options *lookup,
                                  const e2b_sandbox_options *options, e2b__listener listener,
                                  e2b_error *error) {
    labelling *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, client, listener, error));
    self->label = e2b__task_text(&self->task, label);
    self->lookup = e2b__task_lookup_options(&self->task, lookup);
    self->lookup.by = E2B_LOOKUP_BY_LABEL;
    self->request =
        e2b__task_request(&self->task, &e2b__sandboxes_create_operation,
                          &(e2b_sandboxes_create_request){.body = E2B__OR_DEFAULTS(options)});
    return e2b__task_start(&self->task, step, error);
}

E2B__EXPORT_GIVING(e2b_lookup_result, e2b_sandbox_create_labelled,
                   (e2b_client * client, const char *label, const e2b_lookup_options *lookup,
                    const e2b_sandbox_options *options),
                   create_labelled, (client, label, lookup, options))
