/* The MCP clients that people sign in from: registered with us, or known by the URL of a document.
 *
 * A registration is not stored. Its id holds a digest of each redirect address, and the name. Since
 * anyone may register anything, an id that someone made up is worth just as much, and needs no
 * seal. So strangers have no table to fill, and a client outlasts a restart. */
#ifndef E2B_MCP_HOSTING_SIGN_IN_CLIENTS_H
#define E2B_MCP_HOSTING_SIGN_IN_CLIENTS_H

#include "mcp/transport/site.h"

bool mcp_is_document_id(const char *client_id);

/* What is wrong with a client's metadata, or NULL. */
const char *mcp_fault_in_client(const cJSON *metadata);
/* The id that stands for metadata with no fault. */
void mcp_write_client_id(e2b__buffer *out, const cJSON *metadata);
/* Whether it is one of that id's exactly, but for the port of a loopback address, which a native
 * client cannot know beforehand (RFC 8252). */
bool mcp_client_has_redirect(const char *client_id, const char *address);

/* A wait, which must come just before mcp_check_client if the id is a document's. */
e2b_status mcp_await_client_document(e2b__task *task, mcp_site *site, const char *client_id);
/* Fails unless the client has this redirect address. Its name is a text of the task's. */
e2b_status mcp_check_client(e2b__task *task, const char *client_id, const char *address,
                            const char **name);

#endif
