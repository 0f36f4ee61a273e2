/* The pages, and the endpoints at which clients sign in, as the HTTP server sees them. */
#ifndef E2B_MCP_WEB_WEB_H
#define E2B_MCP_WEB_WEB_H

#include "mcp/transport/http_request.h"

/* An owner, which must last until the loop is closed. */
typedef struct mcp_web {
    const char *url; /* The origin, as people reach it. */
    const char *cookie_name;
    bool is_https;
    /* With no links: the secret that was printed, and the one that the browser was started with.
     * Anyone on the machine can read a command line, so that one works once, and briefly. */
    const char *secret;
    const char *launch_secret;
    e2b__instant launch_expiry;
    uv_process_t browser;
} mcp_web;

/* Sets `site->web`, and tells the user where to go. `origin` is where the server listens. */
e2b_status mcp_web_open(mcp_site *site, const char *origin, e2b_error *error);
/* NULL if the server has no page there. */
const struct mcp_page_route *mcp_web_find(const mcp_site *site, const char *path);
/* Answers a whole request for its `page_route`, now or later. */
void mcp_web_take(mcp_http_request *request);

#endif
