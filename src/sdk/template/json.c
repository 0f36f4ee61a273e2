/* A definition as the JSON that would start its build. */
#include "base/local_file.h"
#include "codec/json_model.h"
#include "sdk/task/export.h"
#include "sdk/template/survey.h"

typedef struct describing {
    e2b__task task;
    /* The caller's, and only for the first step. */
    const e2b_template *definition;
    e2b_template_options options;
    e2b__recipe recipe;
} describing;

static void release(e2b__task *task) {
    e2b__local_close(&((describing *)task)->recipe.directory);
}

static e2b_status give_json(describing *self) {
    e2b__buffer text = {0};
    e2b__json_encode(&text, E2B__DIALECT_WIRE, e2b__templates_start_build_operation.sends.schema,
                     &self->recipe.body);
    const char *json = e2b__task_take(&self->task, &text);
    return e2b__task_give(&self->task, json, strlen(json) + 1);
}

static e2b_status step(e2b__task *task) {
    describing *self = (describing *)task;
    E2B__BEGIN(task);
    E2B__TRY(e2b__recipe_make(task, self->definition, &self->options, &self->recipe));
    E2B__AWAIT(task, e2b__recipe_survey(task, &self->recipe));
    E2B__TRY(give_json(self));
    E2B__END(task);
}

static e2b_status describe(e2b_client *client, const e2b_template *definition,
                           const e2b_template_options *options, e2b__listener listener,
                           e2b_error *error) {
    describing *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, client, listener, error));
    self->task.release = release;
    self->recipe.directory = -1;
    self->definition = definition;
    self->options = E2B__OR_DEFAULTS(options);
    return e2b__task_start(&self->task, step, error);
}

E2B__EXPORT_GIVING(char, e2b_template_to_json,
                   (e2b_client * client, const e2b_template *definition,
                    const e2b_template_options *options),
                   describe, (client, definition, options))
