#include "verbs.h"

#include <stdio.h>

#define PRINT(kind, ...) print_record(kind, (e2b_string_list)E2B_STRINGS(__VA_ARGS__))

static void print_step(const e2b_template_step *step) {
    char mode[sizeof "37777777777"] = "";
    if (step->mode.present) {
        snprintf(mode, sizeof mode, "%o", (unsigned)step->mode.value);
    }
    if (step->run) {
        PRINT("step", "RUN", step->run);
    } else if (step->copy) {
        PRINT("step", "COPY", step->copy, step->to, step->user, mode);
    } else if (step->workdir) {
        PRINT("step", "WORKDIR", step->workdir);
    } else if (step->user) {
        PRINT("step", "USER", step->user);
    }
    for (size_t i = 0; i < step->envs.count; i++) {
        PRINT("step", "ENV", step->envs.items[i].key, step->envs.items[i].value);
    }
}

e2b_status print_dockerfile(char **arguments, e2b_error *error) {
    e2b_template *definition;
    if (e2b_template_read_dockerfile(arguments[0], &definition, error) == E2B_OK) {
        PRINT("from", definition->from_image);
        for (size_t i = 0; i < definition->steps.count; i++) {
            print_step(&definition->steps.items[i]);
        }
        PRINT("start", definition->start_command);
        print_record("warnings", definition->warnings);
    }
    e2b_free(definition);
    return error->kind;
}

static void print_log(void *context, const e2b_api_build_log_entry *entry) {
    (void)context;
    PRINT("log", entry->message);
}

e2b_status build_dockerfile(e2b_client *client, char **arguments, e2b_error *error) {
    e2b_template_options options = {
        .directory = arguments[2], .skip_cache = arguments[3] != NULL, .on_log = print_log};
    e2b_template *definition;
    if (e2b_template_read_dockerfile(arguments[0], &definition, error) == E2B_OK) {
        e2b_template_build(client, arguments[1], definition, &options, NULL, error);
    }
    e2b_free(definition);
    return error->kind;
}
