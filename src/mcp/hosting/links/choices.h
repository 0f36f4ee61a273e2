/* What a link's owner changes from the page /links. */
#ifndef E2B_MCP_HOSTING_LINKS_CHOICES_H
#define E2B_MCP_HOSTING_LINKS_CHOICES_H

#include "mcp/hosting/offload.h"
#include "mcp/hosting/tenant.h"

/* Whether the operator's caps let an owner choose it. */
bool mcp_link_permits_mode(const mcp_link *link, mcp_mode mode);
bool mcp_link_permits_toolset(const mcp_link *link, const char *toolset);

/* Each is a wait that rewrites the links file. The first asks E2B whether the key is good. */
e2b_status mcp_await_new_key(e2b__task *task, const mcp_tenant *tenant, const char *key);
e2b_status mcp_await_new_policy(e2b__task *task, const mcp_tenant *tenant, const char *mode,
                                e2b_string_list toolsets);

#endif
