/* Getting one JSON document, without holding up the loop. */
#ifndef E2B_MCP_HOSTING_OAUTH_FETCH_H
#define E2B_MCP_HOSTING_OAUTH_FETCH_H

#include "base/buffer.h"
#include "codec/json_parse.h"
#include "common/loop/driver.h"

typedef struct mcp_fetch mcp_fetch;

/* `document` is borrowed, and is NULL after a failure. Another fetch may be started from here. */
typedef void mcp_fetch_done(mcp_fetch *fetch, const cJSON *document, const e2b_error *error);

struct mcp_fetch {
    e2b_client *client;
    client_driver *driver;
    e2b__buffer url;
    mcp_fetch_done *done;
};

/* For a zeroed one. Close it whatever this returns. */
e2b_status mcp_fetch_open(mcp_fetch *fetch, event_loop *loop, e2b_error *error);
/* `done` runs once: at once if the fetch cannot start. Redirects are not followed. */
void mcp_fetch_start(mcp_fetch *fetch, const char *url, mcp_fetch_done *done);
/* Gives up a fetch that is running, with no `done`. */
void mcp_fetch_close(mcp_fetch *fetch);

#endif
