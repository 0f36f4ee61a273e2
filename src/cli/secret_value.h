/* Reading a secret's value from standard input, where no process list or shell history shows it. */
#ifndef E2B_CLI_SECRET_VALUE_H
#define E2B_CLI_SECRET_VALUE_H

#include "cli/cli.h"

/* From a terminal it is one line, which is not echoed. Otherwise it is all of the input, less a
 * byte order mark and one line end unless --keep-newline was given. It is UTF-8, and not empty. */
e2b_status cli_read_secret_value(cli *self, const char **value);

#endif
