#include "sdk/template/recipe.h"

#include "base/local_file.h"
#include "base/posix.h"
#include "base/utf8.h"
#include "codec/copy.h"
#include "sdk/template/dockerfile/words.h"
#include "sdk/template/ready.h"
#include "sdk/template/step.h"
#include "sdk/template/step_lines.h"
#include "sdk/tree/wildcard.h"

#include <inttypes.h>
#include <string.h>

#define REJECT(task, ...) E2B__FAIL(&(task)->error, E2B_ERROR_INVALID_ARGUMENT, __VA_ARGS__)

typedef struct recipe_maker {
    e2b__task *task;
    const e2b_template *definition;
    const e2b_template_options *options;
    e2b__recipe *recipe;
    size_t step;
    e2b__template_files **next_copy;
    /* The variables of the steps so far. */
    e2b__dockerfile scope;
} recipe_maker;

/* What E2B's shell has set. Each stands for itself, so that ${PATH:+...} knows that. */
static const e2b__variable INHERITED[] = {
    {&INHERITED[1], "PATH", "$PATH"}, {&INHERITED[2], "HOME", "$HOME"}, {NULL, "USER", "$USER"}};

static e2b_status open_directory(recipe_maker *self) {
    e2b_error *error = &self->task->error;
    const char *path = e2b__text_is_set(self->options->directory) ? self->options->directory : ".";
    self->recipe->directory = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (self->recipe->directory < 0) {
        return e2b__local_failure(error, "open", path);
    }
    self->recipe->ignore.arena = self->task->arena;
    return e2b__ignore_add(&self->recipe->ignore, self->options->ignore, error);
}

static e2b_status locate_files(recipe_maker *self, const char *source, e2b__template_files *files) {
    e2b__task *task = self->task;
    e2b__buffer text = {0};
    bool is_inside = *source != '/' && e2b__path_clean(&text, source);
    const char *clean = e2b__task_take(task, &text);
    bool is_sound = e2b__wildcard_compile(&text, clean);
    files->pattern = e2b__task_take(task, &text);
    if (task->out_of_memory) {
        return E2B__FAIL_MEMORY(&task->error);
    }
    if (!is_inside || !is_sound) {
        return REJECT(task, "%s %s", source,
                      is_inside ? "has an unclosed [ or ends in \\"
                                : "must be relative, and inside the build's directory");
    }
    E2B__TRY(self->recipe->directory < 0 ? open_directory(self) : E2B_OK);
    files->manifest.top = self->recipe->directory;
    return E2B_OK;
}

static void set_step(e2b__task *task, e2b_api_template_step_params *step, const char *type,
                     e2b_string_list arguments) {
    step->type = type;
    /* The list is its caller's local. Its texts are copied at the end, with all else. */
    step->args.items = (const void *)e2b__arena_copy(task->arena, arguments.items,
                                                     arguments.count * sizeof *arguments.items);
    step->args.count = arguments.count;
    task->out_of_memory = task->out_of_memory || !step->args.items;
}

static e2b_status make_copy(recipe_maker *self, const e2b_template_step *given,
                            e2b_api_template_step_params *step) {
    e2b__task *task = self->task;
    e2b__template_files *files = e2b__arena_array(task->arena, 1, sizeof *files);
    if (!files) {
        return E2B__FAIL_MEMORY(&task->error);
    }
    files->step = self->step;
    files->source = e2b__task_text(task, given->copy);
    files->destination = e2b__task_text(task, given->to);
    files->manifest.follows_links = given->follow_links;
    *self->next_copy = files;
    self->next_copy = &files->next;
    bool has_mode = given->mode.present || given->mode.value > 0;
    const char *arguments[] = {given->copy, given->to, given->user ? given->user : "",
                               has_mode ? e2b__task_format(task, "%04" PRIo32, given->mode.value)
                                        : ""};
    set_step(task, step, "COPY", (e2b_string_list)E2B_ARRAY(arguments));
    return locate_files(self, given->copy, files);
}

/* E2B works each value out without the earlier steps' variables, so those are put in here. */
static e2b_status make_variables(recipe_maker *self, e2b_string_map envs,
                                 e2b_api_template_step_params *step) {
    e2b__task *task = self->task;
    const char **arguments = e2b__arena_array(task->arena, envs.count, 2 * sizeof *arguments);
    e2b__variable *added = e2b__arena_array(task->arena, envs.count, sizeof *added);
    if (!arguments || !added) {
        return E2B__FAIL_MEMORY(&task->error);
    }
    const e2b__variable *latest = self->scope.variables;
    for (size_t i = 0; i < envs.count; i++) {
        added[i] = (e2b__variable){.earlier = latest, .name = envs.items[i].key};
        E2B__TRY(e2b__dockerfile_substitute(&self->scope, envs.items[i].value, &added[i].value));
        arguments[2 * i] = added[i].name;
        arguments[2 * i + 1] = added[i].value;
        latest = &added[i];
    }
    self->scope.variables = latest;
    set_step(task, step, "ENV", (e2b_string_list){arguments, 2 * envs.count});
    return self->scope.out_of_memory ? E2B__FAIL_MEMORY(&task->error) : E2B_OK;
}

static e2b_status make_step(recipe_maker *self, e2b_api_template_step_params *step) {
    e2b__task *task = self->task;
    e2b_template_step simple;
    const e2b_template_step *given = &simple;
    E2B__TRY(e2b__step_simplify(self->definition, self->step, task->arena, &simple, &task->error));
    if (given->copy) {
        return make_copy(self, given, step);
    }
    if (given->envs.count > 0) {
        return make_variables(self, given->envs, step);
    }
    if (given->run) {
        const char *arguments[] = {given->run, given->user};
        set_step(task, step, "RUN",
                 (e2b_string_list){arguments, e2b__text_is_set(given->user) ? 2 : 1});
    } else if (given->workdir) {
        set_step(task, step, "WORKDIR", (e2b_string_list){&given->workdir, 1});
    } else {
        set_step(task, step, "USER", (e2b_string_list){&given->user, 1});
    }
    return E2B_OK;
}

const char *e2b__recipe_place(e2b__task *task, const e2b__recipe *recipe, size_t step) {
    e2b__step_origin origin = recipe->origins[step];
    return origin.line > 0 ? e2b__task_format(task, "line %zu", origin.line)
                           : e2b__task_format(task, "step %zu", origin.number);
}

bool e2b__recipe_can_spare(const e2b__recipe *recipe, const e2b__template_files *files) {
    const e2b__step_origin *origin = &recipe->origins[files->step];
    bool is_first = files->step == 0 || origin[-1].line != origin->line;
    bool is_last = files->step + 1 == recipe->body.steps.count || origin[1].line != origin->line;
    return origin->line > 0 && !(is_first && is_last) && strpbrk(files->source, "*?[");
}

void e2b__recipe_drop(e2b__recipe *recipe, const e2b__template_files *files) {
    e2b_api_template_step_params *step =
        (e2b_api_template_step_params *)recipe->body.steps.items + files->step;
    e2b__step_origin *origin = &recipe->origins[files->step];
    size_t later = --recipe->body.steps.count - files->step;
    memmove(step, step + 1, later * sizeof *step);
    memmove(origin, origin + 1, later * sizeof *origin);
    e2b__template_files **link = &recipe->copies;
    while (*link != files) {
        link = &(*link)->next;
    }
    *link = files->next;
    for (e2b__template_files *next = files->next; next; next = next->next) {
        next->step--;
    }
}

static e2b_status make_steps(recipe_maker *self, e2b_template_step_list given) {
    e2b__task *task = self->task;
    e2b_api_template_step_params *steps = e2b__arena_array(task->arena, given.count, sizeof *steps);
    e2b__step_origin *origins = e2b__arena_array(task->arena, given.count, sizeof *origins);
    if (!steps || !origins) {
        return E2B__FAIL_MEMORY(&task->error);
    }
    self->recipe->body.steps = (e2b_api_template_step_params_list){steps, given.count};
    self->recipe->origins = origins;
    bool skips_cache = self->options->skip_cache;
    for (size_t i = 0; i < given.count; i++) {
        self->step = i;
        origins[i] = (e2b__step_origin){i + 1, given.items[i].line};
        skips_cache = skips_cache || given.items[i].skip_cache;
        E2B_SET(steps[i].force, skips_cache);
        if (make_step(self, &steps[i]) != E2B_OK) {
            e2b__error_prefix(&task->error, e2b__recipe_place(task, self->recipe, i));
            return task->error.kind;
        }
    }
    return E2B_OK;
}

static const char *text_if_set(const char *text) {
    return e2b__text_is_set(text) ? text : NULL;
}

static e2b_status make_start(e2b__task *task, const e2b_template *definition,
                             e2b_api_template_build_start_v2_params *body) {
    e2b__buffer line = {0};
    body->start_cmd = text_if_set(definition->start_command);
    if (e2b__text_is_set(definition->dev_container_start)) {
        e2b__write_dev_container_start(&line, definition->dev_container_start);
        body->start_cmd = e2b__task_take(task, &line);
    }
    E2B__TRY(e2b__ready_write(&line, definition, &task->error));
    body->ready_cmd = text_if_set(e2b__task_take(task, &line));
    return E2B_OK;
}

e2b_status e2b__recipe_make(e2b__task *task, const e2b_template *definition,
                            const e2b_template_options *options, e2b__recipe *recipe) {
    e2b_api_template_build_start_v2_params *body = &recipe->body;
    E2B__TRY(e2b__template_check(definition, &task->error));
    body->from_image = text_if_set(definition->from_image);
    body->from_template = text_if_set(definition->from_template);
    if (!body->from_image && !body->from_template) {
        body->from_image = E2B_IMAGE_BASE;
    }
    body->from_image_registry = definition->registry;
    E2B_SET(body->force, options->skip_cache);
    E2B__TRY(make_start(task, definition, body));
    recipe_maker self = {
        .task = task,
        .definition = definition,
        .options = options,
        .recipe = recipe,
        .next_copy = &recipe->copies,
        .scope = {
            .arena = task->arena, .error = &task->error, .escape = '\\', .variables = INHERITED}};
    E2B__TRY(make_steps(&self, definition->steps));
    E2B__TRY(e2b__value_copy(e2b__templates_start_build_operation.sends.schema, body, body,
                             task->arena, &task->error));
    for (e2b__template_files *files = recipe->copies; files; files = files->next) {
        ((e2b_api_template_step_params *)body->steps.items)[files->step].files_hash = files->hash;
    }
    return E2B_OK;
}
