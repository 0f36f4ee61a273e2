/* Reaching a sandbox by its id or its label, and naming a path in it. */
#ifndef E2B_CLI_LABELS_H
#define E2B_CLI_LABELS_H

#include "cli/cli.h"

/* These three make the client if there is none. */

/* A name that is nobody's label stands for itself, since another host's ids may have any form. */
e2b_status cli_sandbox_id(cli *self, const char *name, const char **id);
/* Connects to it. If it is paused, it is resumed for as long as it was first given. */
e2b_status cli_connect(cli *self, const char *name, const e2b_sandbox **sandbox);
/* Finds it, and wakes nothing. */
e2b_status cli_find(cli *self, const char *name, const e2b_sandbox **sandbox);

/* Keeps what a lookup found as `self->found`, and shows its note. */
const e2b_sandbox *cli_take_finding(cli *self, e2b_lookup_result *found);

/* A path, which may be NULL, in the sandbox that was last found. As in the tools, a relative one
 * starts at that sandbox's cwd, if it has one. */
const char *cli_remote_path(cli *self, const char *path);

/* An operand that is SANDBOX:PATH, or a local path. */
typedef struct cli_location {
    const char *sandbox; /* NULL if it is local. */
    const char *path;
} cli_location;

/* On Windows, one letter before the colon is a drive. */
cli_location cli_parse_location(cli *self, const char *text);
/* For where only a sandbox makes sense. Such a letter is then a label, unless a `\` follows. */
cli_location cli_parse_remote(cli *self, const char *text);

/* Whether a call that took nothing but the sandbox failed because there is no such sandbox. */
bool cli_is_missing(const char *name, const e2b_error *error);
/* The status of such a call, with that case put in the user's own terms. */
e2b_status cli_explain_missing(cli *self, const char *name);

#endif
