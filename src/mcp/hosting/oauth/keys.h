/* An identity provider's public keys, and the signatures that they vouch for. */
#ifndef E2B_MCP_HOSTING_OAUTH_KEYS_H
#define E2B_MCP_HOSTING_OAUTH_KEYS_H

#include "codec/json_parse.h"

#include <cjose/cjose.h>

typedef struct mcp_key_set mcp_key_set;

typedef enum mcp_signature {
    MCP_SIGNATURE_GOOD,
    MCP_SIGNATURE_BAD,
    MCP_SIGNATURE_UNKNOWN /* It may be by a key that is newer than the set. */
} mcp_signature;

/* Reads a JWKS. Keys that are not for signing, or are secret or weak, are passed over, and it fails
 * if that leaves none. */
e2b_status mcp_key_set_read(const cJSON *document, mcp_key_set **keys, e2b_error *error);
/* Both take NULL for a set with no keys. */
void mcp_key_set_free(mcp_key_set *keys);
mcp_signature mcp_key_set_check(const mcp_key_set *keys, cjose_jws_t *token);

#endif
