/* What a model should do about a failure. */
#ifndef E2B_MCP_TOOLS_ADVICE_H
#define E2B_MCP_TOOLS_ADVICE_H

#include "mcp/tools/call.h"

#define MCP_ADVICE_ON_ABSENT_SANDBOX \
    "list_sandboxes shows what exists, and create_sandbox makes one."

/* For a call whose tool has given none of its own. */
const char *mcp_advice(const mcp_call *call, const e2b_error *error);

#endif
