/* One MCP client's conversation with us, whatever carries it.
 *
 * MCP has two eras. "Legacy" is the manual's handshake era, whose sessions begin with `initialize`.
 * In the "modern" one each request stands alone. */
#ifndef E2B_MCP_PROTOCOL_SESSION_H
#define E2B_MCP_PROTOCOL_SESSION_H

#include "mcp/server.h"

#define MCP_MODERN_VERSION "2026-07-28"
#define MCP_TOO_LARGE "the message is larger than the limit of %zu bytes (--max-message-size)"

struct mcp_call;

/* The way back to the client for all that one incoming message leads to. Messages are whole, with
 * no line break. */
typedef struct mcp_channel {
    /* A notification or a question, on the way. */
    void (*send)(struct mcp_channel *channel, const char *message, size_t size);
    /* Called once for each message received, and last. `size` is 0 if there is no reply, and
     * `error_code` is that of a lone JSON-RPC error, or 0. */
    void (*finish)(struct mcp_channel *channel, const char *reply, size_t size, int error_code);
    /* Takes a tool's outcome in place of an MCP result, for callers that want none. May be NULL. */
    void (*deliver)(struct mcp_channel *channel, const struct mcp_call *call,
                    const e2b_error *error);
    /* What people call whoever signed in, or NULL. */
    const char *caller_name;
    /* A program reads the results, so `text` stays a member of them. */
    bool wants_one_object;
} mcp_channel;

typedef struct mcp_session {
    mcp_server *server;
    /* Who signed in, or NULL. It must last as long as the session. */
    const char *caller;
    e2b__ring calls;
    size_t call_count;
    /* What a legacy client said in `initialize`. */
    bool is_initialized;
    bool takes_batches;
    bool can_be_asked;
    bool is_gemini;
} mcp_session;

void mcp_session_open(mcp_session *session, mcp_server *server);
/* Gives up the calls in flight, with no replies. The session may then be freed; their channels are
 * finished later. */
void mcp_session_end(mcp_session *session);

/* Replies are sent at once, or later from the loop. The tree may be altered. */
void mcp_session_take(mcp_session *session, mcp_channel *channel, cJSON *message);
void mcp_session_receive(mcp_session *session, mcp_channel *channel, const char *text, size_t size);

/* False if it has refused the text through the channel. The caller deletes the tree. */
bool mcp_read_message(const mcp_options *options, mcp_channel *channel, e2b_bytes text,
                      cJSON **message);
/* Answers a message that was too large to read. */
void mcp_refuse_size(const mcp_options *options, mcp_channel *channel);
bool mcp_is_legacy_version(const char *version);

#endif
