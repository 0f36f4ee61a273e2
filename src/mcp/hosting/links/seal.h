/* The master key, and AES-256-GCM under it. */
#ifndef E2B_MCP_HOSTING_LINKS_SEAL_H
#define E2B_MCP_HOSTING_LINKS_SEAL_H

#include "base/arena.h"

#include <e2b/error.h>
#include <e2b/values.h>

typedef struct mcp_master_key {
    unsigned char bytes[32];
} mcp_master_key;

/* From E2B_MCP_MASTER_KEY, or the file that E2B_MCP_MASTER_KEY_FILE names. */
e2b_status mcp_master_key_load(mcp_master_key *key, e2b_error *error);
/* From 64 hex digits, as an editor or `echo` leaves them. `source` is for the message. */
e2b_status mcp_master_key_parse(mcp_master_key *key, e2b_bytes saved, const char *source,
                                e2b_error *error);
void mcp_master_key_forget(mcp_master_key *key);

/* Adds the nonce, the ciphertext and the tag, as base64. It opens only with the same `context`. */
void mcp_seal(e2b__buffer *out, const mcp_master_key *key, const char *secret, const char *context);
/* Fails with E2B_ERROR_AUTHENTICATION if the key or the context differs, or the text was altered.
 */
e2b_status mcp_unseal(const char **secret, e2b__arena *arena, const mcp_master_key *key,
                      const char *sealed, const char *context, e2b_error *error);

#endif
