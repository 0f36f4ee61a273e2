/* Which tools a caller is offered, and which of their calls may run. */
#ifndef E2B_MCP_POLICY_H
#define E2B_MCP_POLICY_H

#include "tools/tool.h"

typedef enum mcp_mode {
    MCP_MODE_READ,
    MCP_MODE_STRICT,
    MCP_MODE_CAUTIOUS,
    MCP_MODE_OPEN
} mcp_mode;

typedef enum mcp_verdict {
    MCP_RUNS,
    MCP_ASKS,
    MCP_REFUSED,
    MCP_DENIED
} mcp_verdict;

typedef struct mcp_policy {
    mcp_mode mode;
    bool has_toolsets;    /* Until one is named, every tool is listed. */
    unsigned char *marks; /* For each of e2b_tools. */
} mcp_policy;

e2b_status mcp_policy_init(mcp_policy *policy, e2b_error *error);
void mcp_policy_release(mcp_policy *policy);

/* Each takes a flag's value, and fails with a message that lists or names the choices. */
e2b_status mcp_policy_set_mode(mcp_policy *policy, const char *name, e2b_error *error);
e2b_status mcp_policy_add_toolsets(mcp_policy *policy, const char *names, e2b_error *error);
e2b_status mcp_policy_allow(mcp_policy *policy, const char *names, e2b_error *error);
e2b_status mcp_policy_deny(mcp_policy *policy, const char *names, e2b_error *error);

bool mcp_policy_lists(const mcp_policy *policy, const e2b_tool *tool);
mcp_verdict mcp_policy_judge(const mcp_policy *policy, const e2b_tool *tool);
/* What the mode alone says of a risk. */
mcp_verdict mcp_mode_judge(mcp_mode mode, e2b_risk risk);
/* Whether a call may wake a sandbox or connect to it on the way. That is a write, and denying
 * sandboxes_connect forbids it too. */
bool mcp_policy_may_wake(const mcp_policy *policy);
/* Adds why a call that does not simply run was not run, and what would let it. */
void mcp_policy_explain(const mcp_policy *policy, const e2b_tool *tool, e2b_buffer *out);

#endif
