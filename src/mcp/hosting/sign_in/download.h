/* Getting JSON from an address that the library's client must not be trusted with: one that a
 * stranger chose, or one that takes a form and our own secret. Redirects are not followed. */
#ifndef E2B_MCP_HOSTING_SIGN_IN_DOWNLOAD_H
#define E2B_MCP_HOSTING_SIGN_IN_DOWNLOAD_H

#include "mcp/hosting/offload.h"

typedef struct mcp_download {
    mcp_offload work;
    const char *url;
    /* It connects only to public addresses, whatever the name resolves to, and through no proxy. */
    bool is_public_only;
    /* For a POST, and for Basic authentication. Each may be NULL. */
    const char *form;
    const char *user;
    const char *password;
    /* In the reply. */
    long status;
    const char *body;
} mcp_download;

/* A wait, whose reply is an mcp_download. */
e2b_status mcp_await_download(e2b__task *task, event_loop *loop, const mcp_download *wanted);

#endif
