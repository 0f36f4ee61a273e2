#include "sdk/template/survey.h"

#include "codec/validate.h"
#include "sdk/template/hash.h"
#include "sdk/tree/walk.h"

typedef struct surveying {
    e2b__task task;
    e2b__recipe *recipe;
    e2b__template_files *files;
} surveying;

static e2b_status list_files(surveying *self) {
    e2b__task *task = &self->task;
    e2b__recipe *recipe = self->recipe;
    if (!recipe->has_own_rules) {
        recipe->has_own_rules = true;
        E2B__TRY(e2b__ignore_add_file(&recipe->ignore, recipe->directory, ".dockerignore",
                                      &task->error));
    }
    return e2b__tree_walk(task, &self->files->manifest, self->files->pattern, &recipe->ignore);
}

static e2b_status judge_listing(surveying *self) {
    e2b__task *task = &self->task;
    if (task->error.kind == E2B_OK && self->files->manifest.count == 0) {
        if (e2b__recipe_can_spare(self->recipe, self->files)) {
            e2b__recipe_drop(self->recipe, self->files);
            return E2B_OK;
        }
        e2b__error_set(&task->error, E2B_ERROR_NOT_FOUND, NULL,
                       "%s matches nothing in the build's directory, or only what is ignored",
                       self->files->source);
    }
    if (task->error.kind != E2B_OK) {
        e2b__error_prefix(&task->error, e2b__recipe_place(task, self->recipe, self->files->step));
    }
    return task->error.kind;
}

static e2b_status step(e2b__task *task) {
    surveying *self = (surveying *)task;
    E2B__BEGIN(task);
    for (self->files = self->recipe->copies; self->files; self->files = self->files->next) {
        E2B__AWAIT(task, e2b__task_sleep(task, 0));
        E2B__ATTEMPT(task, list_files(self));
        E2B__TRY(judge_listing(self));
        E2B__AWAIT(task, e2b__template_files_hash(task, self->files));
    }
    /* Checked only as it is sent, a bad recipe would leave a build that nothing ever starts. */
    E2B__TRY(e2b__validate(e2b__templates_start_build_operation.sends.schema, &self->recipe->body,
                           e2b_client_get_options(task->call.client)->max_json_depth, NULL,
                           &task->error));
    E2B__END(task);
}

e2b_status e2b__recipe_survey(e2b__task *parent, e2b__recipe *recipe) {
    surveying *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, parent->call.client, e2b__child(parent),
                           &parent->error));
    /* The listings are needed again to send the files. */
    self->task.arena = parent->arena;
    self->recipe = recipe;
    return e2b__task_start(&self->task, step, &parent->error);
}
