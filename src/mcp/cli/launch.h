/* How a client can start this program, however it was installed. */
#ifndef E2B_MCP_CLI_LAUNCH_H
#define E2B_MCP_CLI_LAUNCH_H

#include "base/buffer.h"
#include "common/options/line.h"

/* These write JSON strings: the command, and the arguments that come before the server's own. */
void mcp_launch_write_command(e2b__buffer *out);
void mcp_launch_write_arguments(e2b__buffer *out);
/* Fails if the command would not pass this value on as it is. */
e2b_status mcp_launch_check(const opt_given *given, e2b_error *error);

#endif
