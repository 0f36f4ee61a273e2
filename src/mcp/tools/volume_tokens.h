/* Remembering the tokens of volumes, so that a model never has to hold one. */
#ifndef E2B_MCP_TOOLS_VOLUME_TOKENS_H
#define E2B_MCP_TOOLS_VOLUME_TOKENS_H

#include "call/operation.h"

enum {
    MCP_REMEMBERED_VOLUMES = 256
};

/* A zeroed one is empty. When it is full, the oldest gives way. */
typedef struct mcp_volume_tokens {
    struct mcp_volume_token *entries[MCP_REMEMBERED_VOLUMES];
    size_t oldest;
} mcp_volume_tokens;

/* NULL if there is none. It lasts until the tokens next change. */
const e2b_volume_access *mcp_volume_token_recall(mcp_volume_tokens *tokens, const char *id);
/* Remembering is only a saving, so it is no failure if memory runs out. */
void mcp_volume_token_remember(mcp_volume_tokens *tokens, const char *id, e2b_volume_access access,
                               e2b__instant expiry);
void mcp_volume_token_forget(mcp_volume_tokens *tokens, const char *id);
void mcp_volume_tokens_release(mcp_volume_tokens *tokens);

#endif
