/* Starting the MCP gateway in a new sandbox. */
#ifndef E2B_SDK_SANDBOX_GATEWAY_H
#define E2B_SDK_SANDBOX_GATEWAY_H

#include "sdk/task/task.h"

#include <e2b/mcp_gateway.h>

/* Something to wait for, which borrows its inputs. The sandbox, an owner, learns the token. With
 * `may_be_running`, a gateway that an earlier call started is left as it is. */
e2b_status e2b__gateway_start(e2b__task *parent, e2b_sandbox *sandbox, e2b_json servers,
                              bool may_be_running);

#endif
