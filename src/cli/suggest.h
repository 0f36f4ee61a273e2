/* Finding the name that a mistyped one was meant to be. */
#ifndef E2B_CLI_SUGGEST_H
#define E2B_CLI_SUGGEST_H

#include "cli/cli.h"

/* Zero it and set `typed`. */
typedef struct cli_guess {
    const char *typed;
    const char *best;
    size_t distance;
} cli_guess;

void cli_guess_consider(cli *self, cli_guess *guess, const char *name);
/* "; did you mean NAME?", or "" if nothing came close. */
const char *cli_guess_text(cli *self, const cli_guess *guess);

#endif
