/* What a model is told about using the tools together, as MCP's instructions and in the skill. */
#ifndef E2B_MCP_POLICY_GUIDE_H
#define E2B_MCP_POLICY_GUIDE_H

#include "base/buffer.h"
#include "mcp/policy/policy.h"

/* It leaves out what rests on a tool that is not offered. */
void mcp_write_guide(const mcp_policy *policy, e2b__buffer *out);

#endif
