/* A Dockerfile as a template, with the steps that E2B's own SDKs make of it. */
#include "base/ascii.h"
#include "base/local_file.h"
#include "base/posix.h"
#include "base/saved_text.h"
#include "codec/schema.h"
#include "sdk/template/dockerfile/steps.h"
#include "sdk/template/dockerfile/words.h"

#include <string.h>

typedef struct converter {
    e2b__dockerfile file;
    e2b_template *definition;
    /* As they were written, or NULL. */
    const char *entrypoint;
    const char *command;
    bool has_user;
    bool has_workdir;
    /* The line of the first ENV, and the names that they all set. */
    size_t env_line;
    e2b__buffer env_names;
} converter;

static e2b_status take_from(e2b__dockerfile *file, const e2b__instruction *instruction) {
    const char **image = &((converter *)file)->definition->from_image;
    const char *rest = instruction->rest;
    if (*image) {
        return E2B__CANNOT_BUILD(file, "a second FROM is unsupported: E2B builds only one stage");
    }
    if (strncmp(rest, "--platform=", strlen("--platform=")) == 0) {
        e2b__dockerfile_word(file, &rest);
        e2b__dockerfile_warn(file, "--platform", "is left out, since E2B chooses it");
    }
    const char *raw = e2b__dockerfile_word(file, &rest);
    const char *as = e2b__dockerfile_word(file, &rest);
    if (!raw || *raw == '-' ||
        (as && (!e2b__caseless_equals(as, "as") || !e2b__dockerfile_word(file, &rest) || *rest))) {
        return E2B__BAD_SYNTAX(file, "write FROM IMAGE, or FROM IMAGE AS NAME");
    }
    E2B__TRY(e2b__dockerfile_expand(file, raw, image));
    if (!**image || strchr(*image, '$')) {
        return E2B__BAD_SYNTAX(file, "%s needs an ARG with a default above it", raw);
    }
    return strcmp(*image, "scratch") == 0
               ? E2B__CANNOT_BUILD(file, "FROM scratch is unsupported: a sandbox needs a system")
               : E2B_OK;
}

static e2b_status take_workdir(e2b__dockerfile *file, const e2b__instruction *instruction) {
    e2b_template_step step = {0};
    E2B__TRY(e2b__dockerfile_expand(file, instruction->rest, &step.workdir));
    e2b__dockerfile_add_step(file, step);
    ((converter *)file)->has_workdir = true;
    return *step.workdir ? E2B_OK : E2B__BAD_SYNTAX(file, "the directory is empty");
}

static e2b_status take_user(e2b__dockerfile *file, const e2b__instruction *instruction) {
    e2b_template_step step = {0};
    E2B__TRY(e2b__dockerfile_expand(file, instruction->rest, &step.user));
    e2b__dockerfile_add_step(file, step);
    ((converter *)file)->has_user = true;
    return *step.user && !strpbrk(step.user, " \t") ? E2B_OK
                                                    : E2B__BAD_SYNTAX(file, "USER takes one name");
}

static e2b_status take_env(e2b__dockerfile *file, const e2b__instruction *instruction) {
    converter *self = (converter *)file;
    E2B__TRY(e2b__dockerfile_take_env(file, instruction));
    E2B__TRY(file->steps.failed || file->out_of_memory ? E2B__FAIL_MEMORY(file->error) : E2B_OK);
    const e2b_template_step *end = (const void *)(file->steps.data + file->steps.size);
    self->env_line = self->env_line > 0 ? self->env_line : file->line;
    for (size_t i = 0; i < end[-1].envs.count; i++) {
        e2b__buffer_format(&self->env_names, "%s%s", self->env_names.size > 0 ? ", " : "",
                           end[-1].envs.items[i].key);
    }
    return E2B_OK;
}

static e2b_status take_entrypoint(e2b__dockerfile *file, const e2b__instruction *instruction) {
    ((converter *)file)->entrypoint = instruction->rest;
    return E2B_OK;
}

static e2b_status take_command(e2b__dockerfile *file, const e2b__instruction *instruction) {
    ((converter *)file)->command = instruction->rest;
    return E2B_OK;
}

static e2b_status leave_out(e2b__dockerfile *file, const e2b__instruction *instruction) {
    e2b__dockerfile_warn(file, instruction->keyword, "is left out, since E2B has nothing like it");
    return E2B_OK;
}

/* Those with no function change nothing in a sandbox. */
static const struct {
    const char *keyword;
    e2b__instruction_fn *take;
} INSTRUCTIONS[] = {
    {"ADD", e2b__dockerfile_take_copy},
    {"ARG", e2b__dockerfile_take_arg},
    {"CMD", take_command},
    {"COPY", e2b__dockerfile_take_copy},
    {"ENTRYPOINT", take_entrypoint},
    {"ENV", take_env},
    {"EXPOSE", NULL},
    {"FROM", take_from},
    {"HEALTHCHECK", leave_out},
    {"LABEL", NULL},
    {"MAINTAINER", NULL},
    {"ONBUILD", leave_out},
    {"RUN", e2b__dockerfile_take_run},
    {"SHELL", leave_out},
    {"STOPSIGNAL", leave_out},
    {"USER", take_user},
    {"VOLUME", NULL},
    {"WORKDIR", take_workdir},
};

static e2b_status take(converter *self, const e2b__instruction *instruction) {
    e2b__dockerfile *file = &self->file;
    const char *keyword = instruction->keyword;
    size_t i = 0;
    while (i < E2B__COUNT(INSTRUCTIONS) && strcmp(keyword, INSTRUCTIONS[i].keyword) != 0) {
        i++;
    }
    if (i == E2B__COUNT(INSTRUCTIONS)) {
        return E2B__BAD_SYNTAX(file, "%s is not an instruction", keyword);
    }
    if (!self->definition->from_image && strcmp(keyword, "FROM") != 0 &&
        strcmp(keyword, "ARG") != 0) {
        return E2B__BAD_SYNTAX(file, "%s cannot come before FROM", keyword);
    }
    if (!*instruction->rest) {
        return E2B__BAD_SYNTAX(file, "%s needs an argument", keyword);
    }
    return INSTRUCTIONS[i].take ? INSTRUCTIONS[i].take(file, instruction) : E2B_OK;
}

static e2b_status take_all(converter *self) {
    e2b__dockerfile *file = &self->file;
    e2b__instruction instruction;
    e2b_status status;
    do {
        status = e2b__dockerfile_next(file, &instruction);
        if (status == E2B_OK && instruction.keyword) {
            status = take(self, &instruction);
        }
    } while (status == E2B_OK && instruction.keyword && !file->out_of_memory);
    return status == E2B_OK
               ? E2B_OK
               : E2B__FAIL(file->error, status, "line %zu: %s", file->line, file->error->message);
}

/* ENTRYPOINT and CMD, combined by Docker's rules. */
static const char *start_command(converter *self) {
    e2b__dockerfile *file = &self->file;
    e2b_string_list program = {0};
    e2b_string_list arguments = {0};
    if (self->entrypoint && !e2b__dockerfile_json(file, self->entrypoint, &program)) {
        return self->entrypoint;
    }
    const char *through_shell[] = {"/bin/sh", "-c", self->command};
    if (self->command && !e2b__dockerfile_json(file, self->command, &arguments)) {
        if (program.count == 0) {
            return self->command;
        }
        arguments = (e2b_string_list)E2B_ARRAY(through_shell);
    }
    e2b__buffer line = {0};
    e2b__buffer_add_text(&line, e2b__dockerfile_join(file, program));
    e2b__buffer_add_text(&line, program.count > 0 && arguments.count > 0 ? " " : "");
    e2b__buffer_add_text(&line, e2b__dockerfile_join(file, arguments));
    const char *text = e2b__dockerfile_keep(file, &line);
    return *text ? text : NULL;
}

static void warn_of_env(converter *self) {
    if (self->env_line > 0) {
        e2b__dockerfile_add_warning(
            &self->file,
            "line %zu: ENV lasts only through the build and the start command, so commands in a "
            "sandbox will not see these unless the sandbox or the command is given them too: %s",
            self->env_line, e2b__dockerfile_keep(&self->file, &self->env_names));
    }
}

/* Older versions of E2B's own tool kept a template's settings there. */
static void warn_of_settings(e2b__dockerfile *file, const char *path) {
    size_t size = strlen(path);
    while (size > 0 && !strchr(E2B__LOCAL_SLASHES, path[size - 1])) {
        size--;
    }
    e2b__buffer text = {0};
    e2b__buffer_add(&text, path, size);
    e2b__buffer_add_text(&text, "e2b.toml");
    const char *settings = e2b__dockerfile_keep(file, &text);
    if (access(settings, F_OK) == 0) {
        e2b__dockerfile_add_warning(
            file,
            "%s is not read: give its start_cmd, ready_cmd, cpu_count and memory_mb to the build "
            "yourself, which in e2bc is --cmd, --ready-cmd, --cpu-count and --memory-mb",
            settings);
    }
}

/* It starts as Docker does, and ends as E2B's sandboxes do unless the file says otherwise. */
static e2b_status convert(converter *self) {
    e2b__dockerfile *file = &self->file;
    e2b__dockerfile_add_step(file, (e2b_template_step){.user = "root"});
    e2b__dockerfile_add_step(file, (e2b_template_step){.workdir = "/"});
    E2B__TRY(take_all(self));
    file->line = 0;
    if (!self->has_user) {
        e2b__dockerfile_add_step(file, (e2b_template_step){.user = "user"});
    }
    if (!self->has_workdir) {
        e2b__dockerfile_add_step(file, (e2b_template_step){.workdir = "/home/user"});
    }
    self->definition->start_command = start_command(self);
    return self->definition->from_image ? E2B_OK : E2B__BAD_SYNTAX(file, "there is no FROM");
}

static e2b_status fill(e2b_template *definition, e2b_bytes saved, const char *path,
                       e2b_error *error) {
    converter self = {
        .file = {.arena = e2b__owner_arena(definition), .error = error, .escape = '\\'},
        .definition = definition};
    e2b__dockerfile *file = &self.file;
    E2B__TRY(e2b__saved_text_decode(saved, file->arena, &file->unread, error));
    e2b_status status = convert(&self);
    warn_of_env(&self);
    if (path) {
        warn_of_settings(file, path);
    }
    definition->steps.count = file->steps.size / sizeof *definition->steps.items;
    definition->steps.items = (const void *)e2b__dockerfile_keep(file, &file->steps);
    definition->warnings.count = file->warnings.size / sizeof *definition->warnings.items;
    definition->warnings.items = (const void *)e2b__dockerfile_keep(file, &file->warnings);
    return file->out_of_memory ? E2B__FAIL_MEMORY(error) : status;
}

/* `path` is NULL if the text came from no file. */
static e2b_status parse(e2b_bytes saved, const char *path, e2b_template **definition,
                        e2b_error *error) {
    e2b_error unwanted;
    error = error ? error : &unwanted;
    e2b_template *made = e2b__owner_new(sizeof *made);
    e2b_status status = made ? fill(made, saved, path, error) : E2B__FAIL_MEMORY(error);
    if (definition) {
        *definition = status == E2B_OK ? made : NULL;
    }
    if (!definition || status != E2B_OK) {
        e2b_free(made);
    }
    return status == E2B_OK ? e2b__succeed(error) : status;
}

e2b_status e2b_template_parse_dockerfile(const char *text, size_t size, e2b_template **definition,
                                         e2b_error *error) {
    return parse((e2b_bytes){text, text ? size : 0}, NULL, definition, error);
}

e2b_status e2b_template_read_dockerfile(const char *path, e2b_template **definition,
                                        e2b_error *error) {
    if (definition) {
        *definition = NULL;
    }
    if (!path) {
        return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT, "the Dockerfile's path is NULL");
    }
    e2b__buffer saved = {0};
    e2b_status status = e2b__local_read(AT_FDCWD, path, &saved, error);
    if (status == E2B_OK) {
        status = parse((e2b_bytes){saved.data, saved.size}, path, definition, error);
        if (status != E2B_OK && error) {
            e2b__error_prefix(error, path);
        }
    }
    e2b__buffer_release(&saved);
    return status;
}
