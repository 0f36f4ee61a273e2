/* Checking an access token, which is a JWT, and reading who it stands for. */
#ifndef E2B_MCP_HOSTING_OAUTH_TOKEN_H
#define E2B_MCP_HOSTING_OAUTH_TOKEN_H

#include "mcp/hosting/links/link.h"
#include "mcp/hosting/oauth/provider.h"

/* Fails with E2B_ERROR_AUTHENTICATION, or with E2B_ERROR_NOT_FOUND if newer keys might pass it. The
 * message holds nothing of the token. `audiences` are those that stand for this server. The caller
 * deletes `*claims`, which has a subject. */
e2b_status mcp_token_check(const mcp_provider *provider, const char *token,
                           e2b_string_list audiences, cJSON **claims, e2b_error *error);

bool mcp_claims_have_scopes(const cJSON *claims, const mcp_oauth_options *options);
bool mcp_claims_have_group(const cJSON *claims, const mcp_oauth_options *options,
                           const char *group);
/* Whether the link names their subject, or one of their groups. */
bool mcp_claims_admit_to(const cJSON *claims, const mcp_oauth_options *options,
                         const mcp_link *link);

#endif
