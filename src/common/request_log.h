/* E2B_LOG: a line on standard error for each request, retry and outcome. */
#ifndef E2B_COMMON_REQUEST_LOG_H
#define E2B_COMMON_REQUEST_LOG_H

#include <e2b/client.h>

/* Sets the hook if the variable asks for it. `prefix` must last as long as the client. */
void request_log_set_up(e2b_client_options *options, const char *prefix);

#endif
