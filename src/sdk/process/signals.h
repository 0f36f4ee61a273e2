/* Signals by Linux's numbers, which are a sandbox's, whatever system we run on. */
#ifndef E2B_SDK_PROCESS_SIGNALS_H
#define E2B_SDK_PROCESS_SIGNALS_H

#include <e2b/command.h>

/* The one in a status of envd's, such as "signal: killed", or 0. */
int32_t e2b__signal_in_status(const char *status);
/* Its name for e2b_job_input, or NULL if a job cannot be ended with it. */
const char *e2b__signal_ending_job(int32_t number);
/* Checks the options, and fills in their defaults. */
e2b_status e2b__stop_settle(e2b_stop_options *options, e2b_error *error);

#endif
