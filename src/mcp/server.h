/* What all the sessions of one user, or of one link, share. */
#ifndef E2B_MCP_SERVER_H
#define E2B_MCP_SERVER_H

#include "base/ring.h"
#include "common/loop/driver.h"
#include "mcp/cli/options.h"
#include "mcp/protocol/tickets.h"
#include "mcp/tools/running.h"
#include "mcp/tools/volume_tokens.h"

/* How one call went. No argument or result is in it. */
typedef struct mcp_call_record {
    const char *caller;
    const char *tool; /* NULL if there is none by the name given. */
    bool is_via_api_call;
    const char *sandbox;  /* Its id, or NULL. */
    const char *approver; /* Who answered at /approvals, or NULL. */
    const char *decision;
    const char *outcome;
    int64_t duration_ns;
} mcp_call_record;

typedef struct mcp_server {
    const mcp_options *options;
    /* mcp_server_open sets these for one user with the environment's key; a link has its own. */
    const mcp_policy *policy;
    const char *link;  /* Its name, or NULL. */
    const char *owner; /* The mark on its sandboxes. */
    /* Its name in the store, which a later link of the same name does not have. */
    const char *identity;
    size_t max_sandboxes;
    bool keeps_people_apart;
    bool sees_only_its_own;
    e2b_client_options account;
    /* Where calls wait for a person, and the origin of the pages. NULL if none do. */
    struct mcp_store *store;
    const char *pages_url;
    /* Told of each call as it ends. May be NULL. */
    void (*observe)(struct mcp_server *server, const mcp_call_record *record);

    /* Made for the first call, so that a bad setting is told to the caller and not to a log. */
    e2b_client *client;
    /* What drives the client. With no loop, nothing does. */
    event_loop *loop;
    client_driver *driver;
    mcp_volume_tokens volume_tokens;
    mcp_running running;
    mcp_tickets tickets;
    /* The call that holds the lock on creating a sandbox, or NULL. */
    const mcp_call *creator;
    /* Cancelled ones too, until they have wound down. */
    e2b__ring calls;
    size_t call_count;
    /* Those that wait for a person, and whether a task looks out for their answers. */
    e2b__ring waiters;
    bool is_watched;
} mcp_server;

void mcp_server_open(mcp_server *server, const mcp_options *options, event_loop *loop);
/* Whether closing it would not wait. */
bool mcp_server_is_quiet(const mcp_server *server);
/* Cancels its calls, and waits for their clean-up. The loop must still be open. */
void mcp_server_close(mcp_server *server);
/* Whether it is a link whose owner has yet to add one. */
bool mcp_server_lacks_key(const mcp_server *server);
e2b_status mcp_server_need_client(mcp_server *server, e2b_error *error);
/* How its policy is changed, as words that a flag follows: "start the server with". */
const char *mcp_server_how_to_set(const mcp_server *server);

#endif
