/* Creating and connecting each have a newer route and an older one, which is all that some hosts
 * serve. The newer is tried first, until the client has found that the host lacks it. */
#ifndef E2B_SDK_SANDBOX_ROUTES_H
#define E2B_SDK_SANDBOX_ROUTES_H

#include "sdk/task/task.h"

typedef enum e2b__route {
    E2B__ROUTE_CREATE,
    E2B__ROUTE_CONNECT
} e2b__route;

/* One request's way to whichever route is there. Its user sends `request` to `operation` after
 * e2b__routing_begin, and once more if e2b__routing_falls_back. */
typedef struct e2b__routing {
    const e2b__operation *operation;
    const void *request;

    e2b__route route;
    const void *newer_request;
    const char *subject;
    e2b_error refusal;
} e2b__routing;

/* `request` is the newer route's. `subject` is the template or sandbox that it names. */
e2b_status e2b__routing_begin(e2b__routing *self, e2b__task *task, e2b__route route,
                              const void *request, const char *subject);
/* If it does not, the task's error may now name an option that the older route lacks. */
bool e2b__routing_falls_back(e2b__routing *self, e2b__task *task);
/* The sandbox in the last reply, or NULL, with the task's error as the caller should see it. */
const e2b_api_sandbox *e2b__routing_end(e2b__routing *self, e2b__task *task);

/* A wait to use in place of sandboxes_connect. Its reply is an e2b_sandboxes_connect_result. */
e2b_status e2b__await_connect(e2b__task *task, const e2b_sandboxes_connect_request *request);

#endif
