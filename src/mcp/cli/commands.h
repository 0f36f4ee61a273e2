/* What each entry in the table of commands runs. */
#ifndef E2B_MCP_CLI_COMMANDS_H
#define E2B_MCP_CLI_COMMANDS_H

#include "mcp/cli/options.h"

/* One run of e2b-mcp. A mistake by its user is E2B_ERROR_MISUSE or E2B_ERROR_CONFIGURATION. */
struct cli {
    mcp_options options;
    /* What to print. After a failure with no message in `error`, it has a tool's own. */
    e2b__buffer out;
    e2b_error error;
};

extern const opt_program mcp_program;

cli_handler mcp_command_serve, mcp_command_call, mcp_command_config, mcp_command_skill;
cli_handler mcp_command_links_add, mcp_command_links_set, mcp_command_links_invite,
    mcp_command_links_revoke, mcp_command_links_list, mcp_command_links_rekey;

/* For completion. */
void mcp_write_tool_names(e2b__buffer *out);

#endif
