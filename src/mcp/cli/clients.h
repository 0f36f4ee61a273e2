/* What each MCP client reads as a server's entry. */
#ifndef E2B_MCP_CLI_CLIENTS_H
#define E2B_MCP_CLI_CLIENTS_H

#include "base/buffer.h"

#define MCP_ENTRY_NAME "e2b-sandbox"

/* In an entry, these stand for what `config` fills in. */
#define MCP_PROGRAM "\1"
#define MCP_ARGUMENTS "\2"
#define MCP_VARIABLES "\3"
#define MCP_URL "\4"
#define MCP_TOKEN "\5"
#define MCP_TRUST "\6"
/* Within `trust`: a rule of Zed's for each tool. */
#define MCP_TOOL_RULES "\7"

typedef struct mcp_client {
    const char *name;
    const char *entry;
    const char *hosted_entry; /* NULL if its file takes none. */
    /* What goes around a variable's name to refer to it, or NULL if the name is enough. */
    const char *before;
    const char *after;
    /* So that it asks nobody: what its entry gains, and what its user has to do. Either may be
     * NULL, and both are if it never asks. */
    const char *trust;
    const char *trust_advice;
} mcp_client;

/* Adds a client's entry for a server at `url`. The client must have a `hosted_entry`. */
void mcp_write_hosted_entry(e2b__buffer *out, const mcp_client *client, const char *url,
                            bool has_token);
/* Each in turn, and then NULL. */
const mcp_client *mcp_client_at(size_t index);
/* NULL if there is none by that name. */
const mcp_client *mcp_client_find(const char *name);

#endif
