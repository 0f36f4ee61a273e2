/* Keeping a sandbox's deadline away while we work in it. */
#ifndef E2B_CLI_KEEP_ALIVE_H
#define E2B_CLI_KEEP_ALIVE_H

#include "loop/timers.h"

#include <e2b/sandbox.h>

enum {
    /* As long as connecting gives. */
    CLI_USUAL_LIFE_SECONDS = 300
};

/* Zeroed, it does nothing. */
typedef struct cli_keep_alive {
    /* How far away the deadline is kept. */
    int32_t seconds;
    /* For a sandbox that is ours alone: a later deadline is brought closer too. */
    bool may_shorten;
    e2b__instant due;
} cli_keep_alive;

/* For a sandbox that has just been connected to, so that brief work costs no request. */
cli_keep_alive cli_keep_alive_from_now(void);
/* Starts a request if one is due, and returns when the next will be. */
e2b__instant cli_keep_alive_tend(cli_keep_alive *keeper, const e2b_sandbox *sandbox);

#endif
