#include "mcp/tools/volume_tokens.h"

#include <string.h>

typedef struct mcp_volume_token {
    const char *id;
    e2b_volume_access access;
    e2b__instant expiry;
} entry;

static entry **find(mcp_volume_tokens *tokens, const char *id) {
    for (size_t i = 0; i < MCP_REMEMBERED_VOLUMES; i++) {
        entry **slot = &tokens->entries[i];
        if (*slot && strcmp((*slot)->id, id) == 0) {
            return slot;
        }
    }
    return NULL;
}

const e2b_volume_access *mcp_volume_token_recall(mcp_volume_tokens *tokens, const char *id) {
    entry *const *slot = find(tokens, id);
    return slot && e2b__now() < (*slot)->expiry ? &(*slot)->access : NULL;
}

void mcp_volume_token_remember(mcp_volume_tokens *tokens, const char *id, e2b_volume_access access,
                               e2b__instant expiry) {
    entry *copy = e2b__owner_new(sizeof *copy);
    if (!copy) {
        return;
    }
    *copy = (entry){id, access, expiry};
    const char **texts[] = {&copy->id, &copy->access.domain, &copy->access.token};
    for (size_t i = 0; i < E2B__COUNT(texts); i++) {
        *texts[i] = e2b__arena_text(e2b__owner_arena(copy), *texts[i]);
        if (!*texts[i]) {
            e2b_free(copy);
            return;
        }
    }
    entry **slot = find(tokens, id);
    slot = slot ? slot : &tokens->entries[tokens->oldest++ % MCP_REMEMBERED_VOLUMES];
    e2b_free(*slot);
    *slot = copy;
}

void mcp_volume_token_forget(mcp_volume_tokens *tokens, const char *id) {
    entry **slot = find(tokens, id);
    if (slot) {
        e2b_free(*slot);
        *slot = NULL;
    }
}

void mcp_volume_tokens_release(mcp_volume_tokens *tokens) {
    for (size_t i = 0; i < MCP_REMEMBERED_VOLUMES; i++) {
        e2b_free(tokens->entries[i]);
    }
    *tokens = (mcp_volume_tokens){0};
}
