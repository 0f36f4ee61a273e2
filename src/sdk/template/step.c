#include "sdk/template/step.h"

#include "base/fail.h"
#include "base/utf8.h"
#include "codec/schema.h"
#include "sdk/template/step_lines.h"

#define REJECT(error, ...) E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT, __VA_ARGS__)

enum {
    HIGHEST_MODE = 07777
};

/* One thing that a step can do, as a given step has it. */
typedef struct action {
    const char *name;
    /* Its names or paths. `items` is NULL if the step does something else. */
    e2b_string_list words;
    e2b__step_line_fn *write;
    /* The options that it takes, with a space after each. */
    const char *options;
    bool may_be_empty;
    bool needs_destination;
    const char *needs_template;
} action;

static e2b_string_list one(const char *const *word) {
    return (e2b_string_list){*word ? word : NULL, *word != NULL};
}

/* Returns how many it has, and stores the last. */
static size_t find_action(const e2b_template_step *step, action *found) {
    const action actions[] = {
        {"apt_install", step->apt_install, e2b__write_apt_install,
         .options = "no_recommends fix_missing "},
        {"pip_install", step->pip_install, e2b__write_pip_install, "for_user ",
         .may_be_empty = true},
        {"npm_install", step->npm_install, e2b__write_npm_install, "global dev ",
         .may_be_empty = true},
        {"bun_install", step->bun_install, e2b__write_bun_install, "global dev ",
         .may_be_empty = true},
        {"git_clone", one(&step->git_clone), e2b__write_git_clone, .options = "to branch depth "},
        {"make_dir", step->make_dir, e2b__write_make_dir, .options = "mode "},
        {"remove", step->remove, e2b__write_remove, .options = "recursive force "},
        {"rename", one(&step->rename), e2b__write_rename, "to force ", .needs_destination = true},
        {"symlink", one(&step->symlink), e2b__write_symlink, "to force ",
         .needs_destination = true},
        {"mcp_servers", step->mcp_servers, e2b__write_mcp_servers, "",
         .needs_template = E2B_MCP_TEMPLATE},
        {"dev_container_build", one(&step->dev_container_build), e2b__write_dev_container_build, "",
         .needs_template = E2B_DEV_CONTAINER_TEMPLATE},
    };
    size_t count = 0;
    for (size_t i = 0; i < E2B__COUNT(actions); i++) {
        if (actions[i].words.items || actions[i].words.count > 0) {
            *found = actions[i];
            count++;
        }
    }
    return count;
}

static e2b_status check_options(const e2b_template_step *step, const action *chosen,
                                e2b_error *error) {
    const struct {
        const char *name;
        bool is_set;
    } options[] = {
        {"to ", step->to != NULL},
        {"mode ", step->mode.present || step->mode.value > 0},
        {"follow_links ", step->follow_links},
        {"no_recommends ", step->no_recommends},
        {"fix_missing ", step->fix_missing},
        {"for_user ", step->for_user},
        {"global ", step->global},
        {"dev ", step->dev},
        {"recursive ", step->recursive},
        {"force ", step->force},
        {"branch ", step->branch != NULL},
        {"depth ", step->depth > 0},
    };
    for (size_t i = 0; i < E2B__COUNT(options); i++) {
        if (options[i].is_set && !strstr(chosen->options, options[i].name)) {
            return REJECT(error, "%sis not an option of %s", options[i].name, chosen->name);
        }
    }
    return E2B_OK;
}

/* "mcp-gateway:v2" is that template too. */
static e2b_status check_base(const e2b_template *definition, const char *what, const char *needed,
                             e2b_error *error) {
    const char *base = definition->from_template ? definition->from_template : "";
    return strcspn(base, ":") == strlen(needed) && strncmp(base, needed, strlen(needed)) == 0
               ? E2B_OK
               : REJECT(error, "%s needs from_template to be \"%s\"", what, needed);
}

static e2b_status check_words(const e2b_template_step *step, const action *chosen,
                              e2b_error *error) {
    e2b_string_list words = chosen->words;
    bool is_whole = words.items && (words.count > 0 || chosen->may_be_empty);
    for (size_t i = 0; is_whole && i < words.count; i++) {
        is_whole = e2b__text_is_set(words.items[i]);
    }
    if (!is_whole) {
        return REJECT(error, "%s has a name that is missing or empty", chosen->name);
    }
    if (chosen->needs_destination && !e2b__text_is_set(step->to)) {
        return REJECT(error, "%s needs `to`", chosen->name);
    }
    return step->mode.value <= HIGHEST_MODE ? E2B_OK
                                            : REJECT(error, "a mode cannot be above 07777");
}

static e2b_status check_simple(const e2b_template_step *step, e2b_error *error) {
    if (step->copy &&
        (!*step->copy || !e2b__text_is_set(step->to) || step->mode.value > HIGHEST_MODE)) {
        return REJECT(error, "a copy needs a source, a destination, and no mode above 07777");
    }
    for (size_t i = 0; i < step->envs.count; i++) {
        if (!step->envs.items || !e2b__text_is_set(step->envs.items[i].key) ||
            strchr(step->envs.items[i].key, '=') || !step->envs.items[i].value) {
            return REJECT(error, "a variable needs a name with no = in it, and a value");
        }
    }
    return E2B_OK;
}

e2b_status e2b__step_simplify(const e2b_template *definition, size_t index, e2b__arena *arena,
                              e2b_template_step *simple, e2b_error *error) {
    const e2b_template_step *step = &definition->steps.items[index];
    action chosen = {.name = "this step", .options = "to mode follow_links "};
    size_t count = find_action(step, &chosen) + !!step->run + !!step->copy + !!step->envs.count +
                   !!step->workdir;
    bool has_user = e2b__text_is_set(step->user);
    bool sets_user = has_user && !step->run && !step->copy && !chosen.write;
    if (count + sets_user != 1) {
        return REJECT(error, "set one of run, copy, envs and workdir, or another action such as "
                             "apt_install, or else user alone");
    }
    E2B__TRY(check_options(step, &chosen, error));
    if (!chosen.write) {
        *simple = *step;
        return check_simple(step, error);
    }
    E2B__TRY(check_words(step, &chosen, error));
    E2B__TRY(chosen.needs_template
                 ? check_base(definition, chosen.name, chosen.needs_template, error)
                 : E2B_OK);
    e2b__buffer line = {0};
    const char *usual_user = chosen.write(&line, step);
    *simple = (e2b_template_step){.run = e2b__arena_take(arena, &line),
                                  .user = has_user ? step->user : usual_user};
    return simple->run ? E2B_OK : E2B__FAIL_MEMORY(error);
}

e2b_status e2b__template_check(const e2b_template *definition, e2b_error *error) {
    if (!definition || (definition->steps.count > 0 && !definition->steps.items)) {
        return REJECT(error, "the template, or its list of steps, is NULL");
    }
    if (e2b__text_is_set(definition->from_image) && e2b__text_is_set(definition->from_template)) {
        return REJECT(error, "give from_image or from_template, not both");
    }
    if (!e2b__text_is_set(definition->dev_container_start)) {
        return E2B_OK;
    }
    return e2b__text_is_set(definition->start_command)
               ? REJECT(error, "give start_command or dev_container_start, not both")
               : check_base(definition, "dev_container_start", E2B_DEV_CONTAINER_TEMPLATE, error);
}
