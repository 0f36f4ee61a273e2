/* Reaching a sandbox by its id, or by its label. Each of these makes the
 * client if there is none. */
#ifndef E2B_CLI_LABELS_H
#define E2B_CLI_LABELS_H

#include "cli/cli.h"

/* A name that is nobody's label stands for itself, since another host's ids may have any form. */
e2b_status cli_sandbox_id(cli *self, const char *name, const char **id);
/* Connects to it, resuming it if it is paused. */
e2b_status cli_connect(cli *self, const char *name, const e2b_sandbox **sandbox);
/* Finds it, and wakes nothing. */
e2b_status cli_find(cli *self, const char *name, const e2b_sandbox **sandbox);

/* Whether a call that took nothing but the sandbox failed because there is no such sandbox. */
bool cli_is_missing(const char *name, const e2b_error *error);
/* The status of such a call, with that case put in the user's own terms. */
e2b_status cli_explain_missing(cli *self, const char *name);

#endif
