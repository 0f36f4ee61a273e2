/* Building a template: hash its files, make a build, send the files, start it, and follow it. */
#include "base/local_file.h"
#include "base/utf8.h"
#include "codec/validate.h"
#include "sdk/task/export.h"
#include "sdk/template/hash.h"
#include "sdk/template/upload.h"
#include "sdk/template/wait.h"
#include "sdk/tree/walk.h"

typedef struct building {
    e2b__task task;
    /* The caller's, and only for the first step, as are the options' texts. */
    const e2b_template *definition;
    e2b_template_options options;

    e2b_templates_create_request create;
    e2b__recipe recipe;
    e2b__template_files *files;
} building;

static void release(e2b__task *task) {
    e2b__local_close(&((building *)task)->recipe.directory);
}

static e2b_status list_files(building *self) {
    e2b__task *task = &self->task;
    e2b__recipe *recipe = &self->recipe;
    if (self->files == recipe->copies) {
        E2B__TRY(e2b__ignore_add_file(&recipe->ignore, recipe->directory, ".dockerignore",
                                      &task->error));
    }
    return e2b__tree_walk(task, &self->files->manifest, self->files->pattern, &recipe->ignore);
}

static e2b_status judge_listing(building *self) {
    e2b__task *task = &self->task;
    if (task->error.kind == E2B_OK && self->files->manifest.count == 0) {
        e2b__error_set(&task->error, E2B_ERROR_NOT_FOUND, NULL,
                       "%s matches nothing in the build's directory, or only what is ignored",
                       self->files->source);
    }
    if (task->error.kind != E2B_OK) {
        e2b__error_prefix(&task->error, e2b__recipe_place(task, &self->recipe, self->files->step));
    }
    return task->error.kind;
}

static e2b_status create_build(building *self) {
    e2b__task *task = &self->task;
    /* Checked only as it is sent, a bad recipe would leave a build that nothing ever starts. */
    E2B__TRY(e2b__validate(e2b__templates_start_build_operation.sends.schema, &self->recipe.body,
                           e2b_client_get_options(task->call.client)->max_json_depth, NULL,
                           &task->error));
    return E2B__CALL(task, templates_create, &self->create);
}

static e2b_status start_build(building *self) {
    const e2b_template_build_info *build = self->task.result;
    e2b_templates_start_build_request request = {
        .template_id = build->template_id, .build_id = build->build_id, .body = self->recipe.body};
    return E2B__CALL(&self->task, templates_start_build, &request);
}

static e2b_status step(e2b__task *task) {
    building *self = (building *)task;
    const e2b_template_build_info *build = task->result;
    E2B__BEGIN(task);
    if (!e2b__text_is_set(self->create.body.name)) {
        return E2B__FAIL(&task->error, E2B_ERROR_INVALID_ARGUMENT, "a template needs a name");
    }
    E2B__TRY(e2b__recipe_make(task, self->definition, &self->options, &self->recipe));
    for (self->files = self->recipe.copies; self->files; self->files = self->files->next) {
        E2B__AWAIT(task, e2b__task_sleep(task, 0));
        E2B__ATTEMPT(task, list_files(self));
        E2B__TRY(judge_listing(self));
        E2B__AWAIT(task, e2b__template_files_hash(task, self->files));
    }
    E2B__AWAIT(task, create_build(self));
    E2B__TRY(
        e2b__task_give(task, &((e2b_templates_create_result *)task->reply)->body, sizeof *build));
    build = task->result;
    for (self->files = self->recipe.copies; self->files; self->files = self->files->next) {
        E2B__ATTEMPT(task, e2b__template_files_send(task, self->files, build->template_id,
                                                    self->options.skip_cache));
        if (task->error.kind != E2B_OK) {
            e2b__error_prefix(&task->error,
                              e2b__task_format(task, "cannot send %s", self->files->source));
            return task->error.kind;
        }
    }
    E2B__AWAIT(task, start_build(self));
    if (!self->options.in_background) {
        E2B__ATTEMPT(task, e2b__template_follow(task->call.client, build, &self->recipe,
                                                &self->options, e2b__child(task), &task->error));
        task->error.may_have_taken_effect = task->error.kind != E2B_OK;
        E2B__TRY(task->error.kind);
    }
    E2B__END(task);
}

static e2b_status build_template(e2b_client *client, const char *name,
                                 const e2b_template *definition,
                                 const e2b_template_options *options, e2b__listener listener,
                                 e2b_error *error) {
    building *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, client, listener, error));
    self->task.release = release;
    self->recipe.directory = -1;
    self->definition = definition;
    self->options = E2B__OR_DEFAULTS(options);
    self->create.body = (e2b_api_template_build_request_v3_params){
        .name = e2b__task_text(&self->task, name),
        .tags = e2b__recipe_copy_list(&self->task, self->options.tags),
        .cpu_count = self->options.cpu_count,
        .memory_mb = self->options.memory_mb,
        .min_free_disk_mb = self->options.min_free_disk_mb,
    };
    return e2b__task_start(&self->task, step, error);
}

E2B__EXPORT_GIVING(e2b_template_build_info, e2b_template_build,
                   (e2b_client * client, const char *name, const e2b_template *definition,
                    const e2b_template_options *options),
                   build_template, (client, name, definition, options))
