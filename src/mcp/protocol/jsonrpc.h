/* JSON-RPC's replies, as each era of MCP wants them. */
#ifndef E2B_MCP_PROTOCOL_JSONRPC_H
#define E2B_MCP_PROTOCOL_JSONRPC_H

#include "codec/json_write.h"
#include "mcp/protocol/session.h"

#define MCP_META(name) "io.modelcontextprotocol/" name
#define MCP_SERVER_INFO \
    "{\"name\":\"e2b-mcp\",\"title\":\"E2B sandboxes\",\"version\":\"" E2B_VERSION "\"}"

enum {
    MCP_PARSE_ERROR = -32700,
    MCP_INVALID_REQUEST = -32600,
    MCP_METHOD_NOT_FOUND = -32601,
    MCP_INVALID_PARAMS = -32602,
    MCP_INTERNAL_ERROR = -32603,
    MCP_HEADER_MISMATCH = -32020,
    MCP_UNSUPPORTED_VERSION = -32022
};

/* The replies to one incoming message, which is one request or a batch of them. They are sent
 * together, once nothing holds the exchange any more. */
typedef struct mcp_exchange {
    mcp_channel *channel;
    e2b__buffer replies;
    size_t holders;
    bool is_batch;
    int error_code;
} mcp_exchange;

typedef struct mcp_request {
    mcp_session *session;
    mcp_exchange *exchange;
    const char *id; /* As JSON, or NULL if it could not be read. */
    bool is_modern;
} mcp_request;

/* The caller is its first holder. If memory runs out, it finishes the channel and gives NULL. */
mcp_exchange *mcp_exchange_new(mcp_channel *channel, bool is_batch);
void mcp_exchange_hold(mcp_exchange *exchange);
void mcp_exchange_drop(mcp_exchange *exchange);

/* Write the result's own members to the returned buffer, then end it. */
e2b__buffer *mcp_result_begin(const mcp_request *request);
void mcp_result_end(const mcp_request *request);
/* The same, with `meta_key` for a member of `_meta` whose value is the request's id. */
void mcp_result_end_with_id(const mcp_request *request, const char *meta_key);
/* The same for a modern result that asks for input. */
void mcp_result_end_asking(const mcp_request *request);

/* Sends a notification or a request of our own, and releases it. False if memory ran out. */
bool mcp_send(const mcp_request *request, e2b__buffer *message);
/* False for anything but a string or an integer, as ids and progress tokens are. */
bool mcp_write_id(e2b__buffer *out, const cJSON *id);

/* Answers a whole message with an error. `message` may be NULL, or else lends its id. */
void mcp_refuse_message(mcp_channel *channel, const cJSON *message, int code, const char *text);
/* `data` is JSON, or NULL. */
void mcp_reply_error(const mcp_request *request, int code, const char *message, const char *data);
/* For a message that quotes the caller's text. */
void mcp_reply_error_about(const mcp_request *request, int code, const char *problem,
                           const char *subject);

#endif
