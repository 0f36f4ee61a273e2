/* A links file on disk, under the environment's master key. */
#ifndef E2B_MCP_HOSTING_LINKS_FILE_H
#define E2B_MCP_HOSTING_LINKS_FILE_H

#include "mcp/hosting/links/format.h"

/* Fills an empty ring. It needs no lock, since a file is only ever replaced whole. */
e2b_status mcp_links_load(e2b__ring *links, const char *path, e2b_error *error);

/* Makes a file with no links, unless there is a file. */
e2b_status mcp_links_create(const char *path, e2b_error *error);

/* It may change the links, and the key under which they are to be sealed. */
typedef e2b_status mcp_links_edit_fn(void *context, e2b__ring *links, mcp_master_key *key,
                                     e2b_error *error);
/* Reads, edits and replaces the file, one writer at a time. A failure leaves it as it was. */
e2b_status mcp_links_change(const char *path, mcp_links_edit_fn *edit, void *context,
                            e2b_error *error);

#endif
