/* A client starts the server with no shell, and a model writes paths as a person does. */
#ifndef E2B_MCP_HOME_H
#define E2B_MCP_HOME_H

#include "base/arena.h"

/* As path_from_user, with the user's home in place of a first name that is "~". */
const char *mcp_expand_home(e2b__arena *arena, const char *given);

#endif
