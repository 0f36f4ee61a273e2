/* The text of a links file. docs/hosting.md describes it. */
#ifndef E2B_MCP_HOSTING_LINKS_FORMAT_H
#define E2B_MCP_HOSTING_LINKS_FORMAT_H

#include "mcp/hosting/links/link.h"
#include "mcp/hosting/links/seal.h"

/* Fills an empty ring with every link, checked and with its key unsealed, or else with none. */
e2b_status mcp_links_parse(e2b__ring *links, e2b_bytes saved, const mcp_master_key *key,
                           e2b_error *error);
void mcp_links_write(e2b__buffer *out, const e2b__ring *links, const mcp_master_key *key);

/* Adds the members that are no secret to an open JSON object. */
void mcp_link_write_settings(e2b__buffer *out, const mcp_link *link);

#endif
