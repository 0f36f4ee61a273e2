/* A progress bar on standard error. */
#ifndef E2B_CLI_PROGRESS_H
#define E2B_CLI_PROGRESS_H

#include "loop/timers.h"

/* Zero it. */
typedef struct cli_progress {
    e2b__instant next_draw;
    unsigned draws;
} cli_progress;

/* `context` is a cli_progress. The amounts are bytes, and the total is negative if it is unknown.
 */
void cli_progress_draw(void *context, int64_t done, int64_t total);
void cli_progress_erase(const cli_progress *progress);

#endif
