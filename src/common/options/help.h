/* --help, from the table of commands. */
#ifndef E2B_CLI_HELP_H
#define E2B_CLI_HELP_H

#include "cli/cli.h"

#include <stdio.h>

void cli_print_help(cli *self, FILE *stream);

/* Such as "-u, --user USER". */
const char *cli_flag_usage(cli *self, const cli_flag *flag);
/* Such as "e2bc cp [OPTION]... FROM TO". */
const char *cli_usage(cli *self, const char *path, const cli_command *command);
const char *cli_example(cli *self, const char *path, const cli_command *command);

#endif
