/* Reading a message as JSON-RPC, and deciding which era of MCP each request belongs to. */
#include "mcp/protocol/session.h"

#include "mcp/policy/approval.h"
#include "mcp/protocol/methods.h"

#include <string.h>

void mcp_session_open(mcp_session *session, mcp_server *server) {
    *session = (mcp_session){.server = server};
    e2b__ring_init(&session->calls);
}

void mcp_session_end(mcp_session *session) {
    mcp_calls_cancel(session, NULL);
}

static void take_notification(mcp_session *session, const char *method, const cJSON *params) {
    e2b__buffer id = {0};
    if (strcmp(method, "notifications/cancelled") == 0 &&
        mcp_write_id(&id, e2b__json_member(params, "requestId"))) {
        mcp_calls_cancel(session, id.data);
    }
    e2b__buffer_release(&id);
}

static void refuse_version(const mcp_request *request, const char *version) {
    e2b__buffer data = {0};
    e2b__json_open(&data, '{');
    e2b__json_put_raw(&data, "supported", "[\"" MCP_MODERN_VERSION "\"]");
    e2b__json_put_string(&data, "requested", version);
    e2b__json_close(&data, '}');
    mcp_reply_error(request, MCP_UNSUPPORTED_VERSION, "this protocol version is not supported",
                    data.failed ? NULL : data.data);
    e2b__buffer_release(&data);
}

static void take_request(mcp_request *request, const char *method, cJSON *params) {
    const cJSON *meta = e2b__json_member(params, "_meta");
    const cJSON *version = e2b__json_member(meta, MCP_META("protocolVersion"));
    request->is_modern = version != NULL;
    if (version && request->exchange->is_batch) {
        mcp_reply_error(request, MCP_INVALID_REQUEST, "this protocol version has no batches", NULL);
    } else if (version && !cJSON_IsString(version)) {
        mcp_reply_error(request, MCP_INVALID_PARAMS,
                        MCP_META("protocolVersion") " in _meta must be a string", NULL);
    } else if (version && strcmp(version->valuestring, MCP_MODERN_VERSION) != 0) {
        refuse_version(request, version->valuestring);
    } else if (version && !cJSON_IsObject(e2b__json_member(meta, MCP_META("clientCapabilities")))) {
        mcp_reply_error(request, MCP_INVALID_PARAMS,
                        "_meta needs the object " MCP_META("clientCapabilities"), NULL);
    } else {
        mcp_method_run(request, method, params);
    }
}

/* What is wrong with a message, its method aside, or NULL. */
static const char *fault_in(const cJSON *message, bool has_bad_id) {
    const char *version = e2b__json_member_text(message, "jsonrpc");
    const cJSON *params = e2b__json_member(message, "params");
    if (!version || strcmp(version, "2.0") != 0) {
        return "a message must be an object with \"jsonrpc\": \"2.0\"";
    }
    if (has_bad_id) {
        return "id must be a string or an integer";
    }
    return !params || cJSON_IsObject(params) || cJSON_IsNull(params) ? NULL
                                                                     : "params must be an object";
}

static void take_message(mcp_session *session, mcp_exchange *exchange, cJSON *message) {
    const char *method = e2b__json_member_text(message, "method");
    if (!method && (e2b__json_member(message, "result") || e2b__json_member(message, "error"))) {
        mcp_approval_take_reply(session, message);
        return;
    }
    const cJSON *id = e2b__json_member(message, "id");
    e2b__buffer id_text = {0};
    mcp_request request = {.session = session, .exchange = exchange};
    request.id = mcp_write_id(&id_text, id) ? id_text.data : NULL;
    const char *fault = fault_in(message, id && !request.id);
    if (fault || !method) {
        mcp_reply_error(&request, MCP_INVALID_REQUEST, fault ? fault : "method must be a string",
                        NULL);
    } else if (request.id) {
        take_request(&request, method, e2b__json_member(message, "params"));
    } else {
        take_notification(session, method, e2b__json_member(message, "params"));
    }
    e2b__buffer_release(&id_text);
}

void mcp_session_take(mcp_session *session, mcp_channel *channel, cJSON *message) {
    bool is_batch = cJSON_IsArray(message);
    size_t batch_size = is_batch ? (size_t)cJSON_GetArraySize(message) : 1;
    if (is_batch && !session->takes_batches) {
        mcp_refuse_message(channel, NULL, MCP_INVALID_REQUEST,
                           "batches belong to protocol version 2025-03-26 alone");
        return;
    }
    if (batch_size == 0 || batch_size > session->server->options->max_calls) {
        mcp_refuse_message(channel, NULL, MCP_INVALID_REQUEST,
                           "a batch must hold from 1 to --max-calls messages");
        return;
    }
    mcp_exchange *exchange = mcp_exchange_new(channel, is_batch);
    if (!exchange) {
        return;
    }
    for (cJSON *each = is_batch ? message->child : message; each; each = each->next) {
        take_message(session, exchange, each);
    }
    mcp_exchange_drop(exchange);
}

bool mcp_read_message(const mcp_options *options, mcp_channel *channel, e2b_bytes text,
                      cJSON **message) {
    e2b_error error;
    e2b_status status =
        e2b__json_parse_arguments(text, (int)options->max_json_depth, message, &error);
    if (status != E2B_OK) {
        mcp_refuse_message(channel, NULL,
                           status == E2B_ERROR_NO_MEMORY ? MCP_INTERNAL_ERROR : MCP_PARSE_ERROR,
                           error.message);
    }
    return status == E2B_OK;
}

void mcp_session_receive(mcp_session *session, mcp_channel *channel, const char *text,
                         size_t size) {
    cJSON *message;
    if (mcp_read_message(session->server->options, channel, (e2b_bytes){text, size}, &message)) {
        mcp_session_take(session, channel, message);
        cJSON_Delete(message);
    }
}

void mcp_refuse_size(const mcp_options *options, mcp_channel *channel) {
    e2b_error text;
    e2b__error_set(&text, E2B_ERROR_LIMIT, NULL, MCP_TOO_LARGE, options->max_message_size);
    mcp_refuse_message(channel, NULL, MCP_INVALID_REQUEST, text.message);
}
