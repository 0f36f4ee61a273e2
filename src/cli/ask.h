/* Questions for the person at the terminal. With none there, they fail. */
#ifndef E2B_CLI_ASK_H
#define E2B_CLI_ASK_H

#include "cli/cli.h"

/* The words of the answer. `instead` is what a script should give in its place. */
e2b_status cli_ask(cli *self, const char *question, const char *instead, char ***words);
/* Asks "VERB NAMES?", unless --yes was given. */
e2b_status cli_confirm(cli *self, const char *verb, e2b_string_list names, bool *agrees);
/* Confirms, and then deletes each operand in turn. The first failure stops it. */
e2b_status cli_delete_each(cli *self, e2b_status (*delete_one)(e2b_client *client, const char *name,
                                                               e2b_error *error));

#endif
