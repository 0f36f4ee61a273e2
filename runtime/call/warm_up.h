/* Opening the connection to the sandboxes' host before it is needed, so that its handshakes pass
 * while the API is answering. libcurl keeps only a connection that has carried a request, so one is
 * sent. It names no sandbox and has no credential, and its answer is ignored. */
#ifndef E2B_CALL_WARM_UP_H
#define E2B_CALL_WARM_UP_H

#include "call/operation.h"

/* Once for each client, and only where one host, which is not the API's, serves every sandbox.
 * `operation` is a GET with no parameters. It is no call: nothing waits for it, and it cannot fail.
 */
void e2b__warm_up(e2b_client *client, const e2b__operation *operation);
/* Before the transport is closed. */
void e2b__warm_up_end(e2b_client *client);

#endif
