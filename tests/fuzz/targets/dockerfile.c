/* A Dockerfile. What it becomes must be well-formed steps, in the order of their lines. */
#include "fuzz.h"

#include "base/utf8.h"

#include <e2b/template.h>

static void check_text(const char *text) {
    size_t length;
    REQUIRE(!text || e2b__text_length(text, &length));
}

static void check_step(const e2b_template_step *step) {
    int kinds = !!step->run + !!step->copy + (step->envs.count > 0) + !!step->workdir;
    REQUIRE(kinds == 1 || (kinds == 0 && step->user));
    REQUIRE(!step->copy == !step->to);
    const char *texts[] = {step->run, step->copy, step->to, step->workdir, step->user};
    for (size_t i = 0; i < E2B__COUNT(texts); i++) {
        check_text(texts[i]);
    }
    for (size_t i = 0; i < step->envs.count; i++) {
        REQUIRE(*step->envs.items[i].key && step->envs.items[i].value);
        check_text(step->envs.items[i].key);
        check_text(step->envs.items[i].value);
    }
}

void fuzz(e2b_bytes input) {
    e2b_template *definition;
    e2b_error error;
    e2b_status status = e2b_template_parse_dockerfile(input.data, input.size, &definition, &error);
    fuzz_check_error(status, &error);
    REQUIRE((status == E2B_OK) == (definition != NULL));
    if (!definition) {
        return;
    }
    REQUIRE(*definition->from_image);
    check_text(definition->from_image);
    check_text(definition->start_command);
    size_t line = 0;
    for (size_t i = 0; i < definition->steps.count; i++) {
        const e2b_template_step *step = &definition->steps.items[i];
        check_step(step);
        REQUIRE(step->line == 0 || step->line >= line);
        line = step->line;
    }
    for (size_t i = 0; i < definition->warnings.count; i++) {
        check_text(definition->warnings.items[i]);
    }
    e2b_free(definition);
}
