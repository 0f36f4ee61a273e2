/* A template's definition in the form that E2B takes, with the files that its steps copy. */
#ifndef E2B_SDK_TEMPLATE_RECIPE_H
#define E2B_SDK_TEMPLATE_RECIPE_H

#include "sdk/task/task.h"
#include "sdk/template/files.h"
#include "sdk/tree/ignore.h"

#include <e2b/template.h>

typedef struct e2b__step_origin {
    size_t number; /* In the definition, from 1. */
    size_t line;   /* In a Dockerfile, or 0. */
} e2b__step_origin;

typedef struct e2b__recipe {
    e2b_api_template_build_start_v2_params body;
    /* One for each of the body's steps. */
    e2b__step_origin *origins;
    e2b__template_files *copies;
    /* The build's directory, or -1. Whoever holds the recipe sets that first, and closes it. */
    int directory;
    /* The options' rules. The directory's own are added when files are first listed. */
    e2b__ignore ignore;
    bool has_own_rules;
} e2b__recipe;

/* All of it is copied into the task's arena. No file is listed or read. */
e2b_status e2b__recipe_make(e2b__task *task, const e2b_template *definition,
                            const e2b_template_options *options, e2b__recipe *recipe);
/* "step 3", or "line 7" if it came from a Dockerfile. Steps count from 0. */
const char *e2b__recipe_place(e2b__task *task, const e2b__recipe *recipe, size_t step);
/* As in Docker, a wildcard may match nothing while its instruction has another source. */
bool e2b__recipe_can_spare(const e2b__recipe *recipe, const e2b__template_files *files);
/* Takes the copy's step out. Its `next` stays as it is. */
void e2b__recipe_drop(e2b__recipe *recipe, const e2b__template_files *files);

#endif
