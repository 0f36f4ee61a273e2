/* Paths on the user's machine, which have to stay under a --root. */
#ifndef E2B_MCP_TOOLS_LOCAL_PATH_H
#define E2B_MCP_TOOLS_LOCAL_PATH_H

#include "mcp/tools/call.h"

typedef struct mcp_local_path {
    /* Absolute, with every symlink in the part that exists resolved. */
    const char *path;
    /* Whether a name between the root and its end begins with a dot. */
    bool is_hidden;
} mcp_local_path;

/* Fails with E2B_ERROR_PERMISSION unless it leads to somewhere under a root. It need not exist. */
e2b_status mcp_call_resolve_local(mcp_call *call, const char *given, mcp_local_path *local,
                                  e2b_error *error);

#endif
