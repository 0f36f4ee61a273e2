/* Every tool that the server has, of whichever kind. */
#ifndef E2B_MCP_POLICY_CATALOGUE_H
#define E2B_MCP_POLICY_CATALOGUE_H

#include "mcp/tools/task_tool.h"

#define MCP_AGENT_TOOLSET "agent"

typedef struct mcp_tool {
    const char *name;
    const char *toolset;
    const char *definition;
    e2b__risk risk;
    /* One of these two is set. An alias has its operation's generated tool. */
    const mcp_task_tool *task;
    const e2b__tool *generated;
    bool is_alias;
    /* What the flags say of it. */
    bool is_listed;
    bool is_allowed;
    bool is_denied;
} mcp_tool;

typedef struct mcp_catalogue {
    mcp_tool *tools;
    size_t count;
} mcp_catalogue;

e2b_status mcp_catalogue_init(mcp_catalogue *catalogue, e2b_error *error);
void mcp_catalogue_release(mcp_catalogue *catalogue);

/* By its name, or a generated tool by its dotted id. NULL if there is none. */
mcp_tool *mcp_catalogue_find(const mcp_catalogue *catalogue, const char *name);

/* Whether the tool is, or does the same as, the operation with this id. */
bool mcp_tool_covers(const mcp_tool *tool, const char *operation);
bool mcp_tool_is(const mcp_tool *tool, const char *name);
bool mcp_tool_uses_local_files(const mcp_tool *tool);

#endif
