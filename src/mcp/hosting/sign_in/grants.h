/* What a person has let a client do, from its code to its last refresh token.
 *
 * A grant is one record, and each code or token is its id and a secret. The record holds the hashes
 * of those that are good now, so one swap spends a code or a refresh token and issues the next.
 * The id is no secret, since the code stays in a browser's history. So a grant's refresh tokens
 * also share a family, by which a spent one is told from one that was made up. */
#ifndef E2B_MCP_HOSTING_SIGN_IN_GRANTS_H
#define E2B_MCP_HOSTING_SIGN_IN_GRANTS_H

#include "mcp/hosting/people.h"
#include "mcp/state/store.h"

#define MCP_CODE_PREFIX "e2bmcpc_"
#define MCP_ACCESS_PREFIX "e2bmcpa_"
#define MCP_REFRESH_PREFIX "e2bmcpr_"

enum {
    MCP_CODE_SECONDS = 60,
    MCP_ACCESS_SECONDS = 15 * 60,
    /* From the consent, however often it is refreshed: a person's groups are as they were then. */
    MCP_GRANT_SECONDS = 14 * 24 * 60 * 60,
    MCP_GRANT_ID_SIZE = 32
};

typedef struct mcp_grant_id {
    char text[MCP_GRANT_ID_SIZE + 1];
} mcp_grant_id;

mcp_table mcp_grants(mcp_store *store);
/* False unless the token has this prefix and our form. */
bool mcp_grant_id_of(const char *token, const char *prefix, mcp_grant_id *id);
/* A new code or token, as a text of the task's. */
const char *mcp_grant_token(e2b__task *task, const char *prefix, const char *id);
/* The family of a token that mcp_grant_id_of has accepted, as a text of the task's. */
const char *mcp_grant_family_of(e2b__task *task, const char *token);
/* Whether the grant's `member` is the hash of this token. */
bool mcp_grant_knows(const cJSON *grant, const char *member, const char *token);
/* NULL if its link has gone or has another token, or its person has been taken off it. */
mcp_tenant *mcp_grant_tenant(const cJSON *grant, const mcp_tenants *tenants);

#endif
