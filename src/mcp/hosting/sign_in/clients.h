/* The MCP clients that people sign in from: registered with us, or known by the URL of a document.
 */
#ifndef E2B_MCP_HOSTING_SIGN_IN_CLIENTS_H
#define E2B_MCP_HOSTING_SIGN_IN_CLIENTS_H

#include "mcp/transport/site.h"

enum {
    /* Anyone may register, so a registration lasts only once a person has consented to it. */
    MCP_UNUSED_CLIENT_MS = 30 * 60 * 1000,
    MCP_USED_CLIENT_DAYS = 90
};

mcp_table mcp_registered_clients(mcp_store *store);
bool mcp_is_document_id(const char *client_id);

/* What is wrong with a client's metadata, or NULL. */
const char *mcp_fault_in_client(const cJSON *metadata);
/* Whether it is one of the client's exactly, but for the port of a loopback address, which a native
 * client cannot know beforehand (RFC 8252). */
bool mcp_client_has_redirect(const cJSON *metadata, const char *address);

/* A wait for a client's metadata, after which mcp_take_client gives it, checked. */
e2b_status mcp_await_client(e2b__task *task, mcp_site *site, const char *client_id);
e2b_status mcp_take_client(e2b__task *task, const char *client_id, const cJSON **metadata);

#endif
