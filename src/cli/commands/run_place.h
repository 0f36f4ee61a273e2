/* Where `run` works: this folder, and the names that follow from it. */
#ifndef E2B_CLI_COMMANDS_RUN_PLACE_H
#define E2B_CLI_COMMANDS_RUN_PLACE_H

#include "cli/cli.h"

typedef struct cli_run_place {
    const char *folder; /* Its real path. */
    /* Of its copy, in the sandbox's home. */
    const char *name;
    const char *label;
} cli_run_place;

/* `template_name` may be NULL. */
e2b_status cli_run_place_find(cli *self, const char *template_name, cli_run_place *place);

#endif
