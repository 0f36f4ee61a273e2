/* Reading a key from standard input, where no process list or shell history shows it. */
#ifndef E2B_MCP_CLI_SECRET_INPUT_H
#define E2B_MCP_CLI_SECRET_INPUT_H

#include "base/arena.h"

#include <e2b/error.h>

/* It must be one word of ASCII. On a terminal it is asked for by `name`, and is not echoed. */
e2b_status mcp_read_secret(const char *name, e2b__arena *arena, const char **secret,
                           e2b_error *error);

#endif
