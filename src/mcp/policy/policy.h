/* Which tools a caller is offered, and which of their calls may run. */
#ifndef E2B_MCP_POLICY_POLICY_H
#define E2B_MCP_POLICY_POLICY_H

#include "mcp/policy/catalogue.h"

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
    mcp_catalogue catalogue;
    bool has_toolsets;
    /* With the agent toolset, a generated tool can be called though it is not listed. */
    bool has_agent;
} mcp_policy;

e2b_status mcp_policy_init(mcp_policy *policy, e2b_error *error);
/* After the last flag: applies the default toolset. */
void mcp_policy_settle(mcp_policy *policy, bool has_roots);
/* Makes it say what `newer` says, in place, since calls point into it. False if it did already. */
bool mcp_policy_update(mcp_policy *policy, const mcp_policy *newer);
void mcp_policy_release(mcp_policy *policy);

/* Each takes a flag's value, and fails with a message that lists or names the choices. */
typedef e2b_status mcp_policy_setter(mcp_policy *policy, const char *value, e2b_error *error);
mcp_policy_setter mcp_policy_set_mode, mcp_policy_add_toolsets, mcp_policy_allow, mcp_policy_deny;

bool mcp_policy_offers(const mcp_policy *policy, const mcp_tool *tool);
/* A client cannot see which operation is behind api_call. */
mcp_verdict mcp_policy_judge(const mcp_policy *policy, const mcp_tool *tool, e2b__risk risk,
                             bool is_via_api_call);
/* `name` is a tool's, or an operation's id. */
bool mcp_policy_denies(const mcp_policy *policy, const char *name);
/* Whether the user has forbidden connecting, and so waking a sandbox, outright. */
bool mcp_policy_denies_waking(const mcp_policy *policy);
bool mcp_policy_denies_killing(const mcp_policy *policy);

const char *mcp_mode_name(mcp_mode mode);

#endif
