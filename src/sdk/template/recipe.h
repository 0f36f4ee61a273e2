/* A template's definition in the form that E2B takes, with the files that its steps copy. */
#ifndef E2B_SDK_TEMPLATE_RECIPE_H
#define E2B_SDK_TEMPLATE_RECIPE_H

#include "sdk/task/task.h"
#include "sdk/tree/manifest.h"

#include <e2b/template.h>

enum {
    E2B__FILES_HASH_LENGTH = 64
};

typedef struct e2b__template_files {
    struct e2b__template_files *next;
    const char *source;
    const char *destination;
    e2b__manifest manifest;
    /* The step points here. It is empty until the files have been hashed. */
    char hash[E2B__FILES_HASH_LENGTH + 1];
} e2b__template_files;

typedef struct e2b__recipe {
    e2b_api_template_build_start_v2_params body;
    /* Each step's line in a Dockerfile, or 0. */
    const size_t *lines;
    e2b__template_files *copies;
    /* The build's directory, or -1. Whoever holds the recipe sets that first, and closes it. */
    int directory;
} e2b__recipe;

/* All of it is copied into the task's arena. */
e2b_status e2b__recipe_make(e2b__task *task, const e2b_template *definition,
                            const e2b_template_options *options, e2b__recipe *recipe);
/* "step 3", or "line 7" if it came from a Dockerfile. Steps count from 0. */
const char *e2b__recipe_place(e2b__task *task, const e2b__recipe *recipe, size_t step);
e2b_string_list e2b__recipe_copy_list(e2b__task *task, e2b_string_list list);

/* In template_ready.c: the line for the shell, or NULL if there is nothing to wait for. */
e2b_status e2b__recipe_ready_command(e2b__task *task, const e2b_template *definition,
                                     const char **command);

/* In template_hash.c and template_upload.c: two tasks, which borrow the files. The first fills in
 * their hash, and the second sends them unless E2B has them already. */
e2b_status e2b__template_files_hash(e2b__task *parent, e2b__template_files *files);
e2b_status e2b__template_files_send(e2b__task *parent, const e2b__template_files *files,
                                    const char *template_id, bool even_if_present);

/* In template_wait.c. The recipe is borrowed, and may be NULL. */
e2b_status e2b__template_follow(e2b_client *client, const e2b_template_build_info *build,
                                const e2b__recipe *recipe, const e2b_template_options *options,
                                e2b__listener listener, e2b_error *error);

#endif
