/* Building a template: hash its files, make a build, send the files, start it, and follow it. */
#include "base/local_file.h"
#include "base/utf8.h"
#include "sdk/task/export.h"
#include "sdk/task/undo.h"
#include "sdk/template/draft.h"
#include "sdk/template/survey.h"
#include "sdk/template/upload.h"
#include "sdk/template/wait.h"

#include <string.h>

/* How far it has got at E2B. */
typedef enum build_stage {
    STAGE_NOTHING,
    STAGE_DRAFTED,
    STAGE_MAYBE_STARTED,
    STAGE_STARTED
} build_stage;

typedef struct building {
    e2b__task task;
    /* The caller's, and only for the first step, as are the options' texts. */
    const e2b_template *definition;
    e2b_template_options options;

    const e2b_templates_create_request *create;
    e2b__recipe recipe;
    e2b__template_files *files;
    build_stage stage;
    e2b_error failure;
} building;

static void release(e2b__task *task) {
    e2b__local_close(&((building *)task)->recipe.directory);
}

static e2b_status send_files(building *self) {
    const e2b_template_build_info *build = self->task.result;
    return e2b__template_files_send(&self->task, self->files, build->template_id,
                                    self->options.skip_cache);
}

static e2b_status start_build(building *self) {
    const e2b_template_build_info *build = self->task.result;
    e2b_templates_start_build_request request = {
        .template_id = build->template_id, .build_id = build->build_id, .body = self->recipe.body};
    self->stage = STAGE_MAYBE_STARTED;
    return E2B__CALL(&self->task, templates_start_build, &request);
}

static void name_what_remains(building *self, e2b_error *error) {
    static const char *const fates[] = {
        [STAGE_DRAFTED] = "was never started, and the template goes too if it is new",
        [STAGE_MAYBE_STARTED] = "may have started, and then goes on",
        [STAGE_STARTED] = "goes on",
    };
    const e2b_template_build_info *build = self->task.result;
    error->may_have_taken_effect = true;
    e2b__error_append(error,
                      e2b__task_format(&self->task, "; build %s of template %s %s", build->build_id,
                                       build->template_id, fates[self->stage]));
}

static void on_cancel(e2b__task *task) {
    building *self = (building *)task;
    if (self->stage != STAGE_NOTHING) {
        name_what_remains(self, &task->error);
    }
    if (self->stage == STAGE_DRAFTED || self->stage == STAGE_MAYBE_STARTED) {
        e2b__draft_discard(task->call.client, task->result, e2b__clean_up(), NULL);
    }
}

/* For a failure between making the build and starting it. */
static void note_failure(building *self) {
    self->failure = self->task.error;
    if (self->files) {
        e2b__error_prefix(&self->failure,
                          e2b__task_format(&self->task, "cannot send %s", self->files->source));
    } else if (!self->failure.may_have_taken_effect) {
        self->stage = STAGE_DRAFTED;
    }
    name_what_remains(self, &self->failure);
}

static e2b_status judge_build(building *self) {
    e2b_error *error = &self->task.error;
    error->may_have_taken_effect = error->kind != E2B_OK;
    if (error->kind != E2B_OK && strcmp(error->code, E2B__BUILD_FAILED) != 0) {
        name_what_remains(self, error);
    }
    return error->kind;
}

static e2b_status step(e2b__task *task) {
    building *self = (building *)task;
    e2b_client *client = task->call.client;
    E2B__BEGIN(task);
    if (!e2b__text_is_set(self->create->body.name)) {
        return E2B__FAIL(&task->error, E2B_ERROR_INVALID_ARGUMENT, "a template needs a name");
    }
    E2B__TRY(e2b__recipe_make(task, self->definition, &self->options, &self->recipe));
    E2B__AWAIT(task, e2b__recipe_survey(task, &self->recipe));
    E2B__AWAIT(task, e2b__draft_create(task, self->create));
    task->result = task->reply;
    task->reply = NULL;
    self->stage = STAGE_DRAFTED;
    for (self->files = self->recipe.copies; self->files; self->files = self->files->next) {
        E2B__ATTEMPT(task, send_files(self));
        if (task->error.kind != E2B_OK) {
            break;
        }
    }
    if (!self->files) {
        E2B__ATTEMPT(task, start_build(self));
    }
    if (task->error.kind != E2B_OK) {
        note_failure(self);
        if (e2b__can_await_undo(&self->failure)) {
            E2B__ATTEMPT(task,
                         e2b__draft_discard(client, task->result, e2b__child(task), &task->error));
        } else {
            e2b__draft_discard(client, task->result, e2b__clean_up(), NULL);
        }
        task->error = self->failure;
        return task->error.kind;
    }
    self->stage = STAGE_STARTED;
    if (!self->options.in_background) {
        E2B__ATTEMPT(task, e2b__template_follow(client, task->result, &self->recipe, &self->options,
                                                e2b__child(task), &task->error));
        E2B__TRY(judge_build(self));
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
    self->task.on_cancel = on_cancel;
    self->recipe.directory = -1;
    self->definition = definition;
    self->options = E2B__OR_DEFAULTS(options);
    e2b_templates_create_request create = {.body = {
                                               .name = name,
                                               .tags = self->options.tags,
                                               .cpu_count = self->options.cpu_count,
                                               .memory_mb = self->options.memory_mb,
                                               .min_free_disk_mb = self->options.min_free_disk_mb,
                                           }};
    self->create = e2b__task_request(&self->task, &e2b__templates_create_operation, &create);
    return e2b__task_start(&self->task, step, error);
}

E2B__EXPORT_GIVING(e2b_template_build_info, e2b_template_build,
                   (e2b_client * client, const char *name, const e2b_template *definition,
                    const e2b_template_options *options),
                   build_template, (client, name, definition, options))
