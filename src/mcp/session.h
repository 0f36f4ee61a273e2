/* One MCP client's conversation with us, whatever carries it. */
#ifndef E2B_MCP_SESSION_H
#define E2B_MCP_SESSION_H

#include "base/ring.h"
#include "mcp/access.h"
#include "mcp/options.h"

/* Takes one whole message, with no line break. It is NULL if memory ran out for one. */
typedef void mcp_send_fn(void *context, const char *message, size_t size);

typedef struct mcp_session {
    const mcp_options *options;
    mcp_send_fn *send;
    void *context;
    /* Made for the first call, so that a bad setting is told to the caller and not to a log. */
    e2b_client *client;
    mcp_access_cache cache;
    e2b_link calls;
    size_t call_count;
    bool takes_batches;
} mcp_session;

void mcp_session_open(mcp_session *session, const mcp_options *options, mcp_send_fn *send,
                      void *context);
/* Gives up the calls in flight, with no replies. */
void mcp_session_close(mcp_session *session);

/* Replies are sent at once, or later from e2b_client_process on the session's client. */
void mcp_session_receive(mcp_session *session, const char *message, size_t size);
/* Answers a message that was too large to read. */
void mcp_session_refuse_size(mcp_session *session);

#endif
