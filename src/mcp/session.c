/* Reading a message as JSON-RPC, and deciding which era of MCP each request belongs to. */
#include "mcp/session.h"

#include "mcp/methods.h"
#include "mcp/tool_call.h"

#include <string.h>

void mcp_session_open(mcp_session *session, const mcp_options *options, mcp_send_fn *send,
                      void *context) {
    *session = (mcp_session){.options = options, .send = send, .context = context};
    e2b_ring_init(&session->calls);
}

void mcp_session_close(mcp_session *session) {
    mcp_tool_calls_cancel(session, NULL);
    e2b_client_free(session->client);
    session->client = NULL;
    mcp_access_cache_release(&session->cache);
}

/* False for anything but a string or an integer. */
static bool write_id(e2b_buffer *out, const cJSON *id) {
    if (!cJSON_IsString(id) && !(cJSON_IsRaw(id) && !strpbrk(id->valuestring, ".eE"))) {
        return false;
    }
    e2b_json_tree(out, id);
    return !out->failed;
}

static void take_notification(mcp_session *session, const char *method, const cJSON *params) {
    e2b_buffer id = {0};
    if (strcmp(method, "notifications/cancelled") == 0 &&
        write_id(&id, e2b_json_member(params, "requestId"))) {
        mcp_tool_calls_cancel(session, id.data);
    }
    e2b_buffer_release(&id);
}

static void refuse_version(const mcp_request *request, const char *version) {
    e2b_buffer data = {0};
    e2b_json_open(&data, '{');
    e2b_json_put_raw(&data, "supported", "[\"" MCP_MODERN_VERSION "\"]");
    e2b_json_put_string(&data, "requested", version);
    e2b_json_close(&data, '}');
    mcp_reply_error(request, MCP_UNSUPPORTED_VERSION, "this protocol version is not supported",
                    data.failed ? NULL : data.data);
    e2b_buffer_release(&data);
}

static void take_request(mcp_request *request, const char *method, cJSON *params) {
    const cJSON *meta = e2b_json_member(params, "_meta");
    const cJSON *version = e2b_json_member(meta, MCP_META("protocolVersion"));
    request->is_modern = version != NULL;
    if (version && request->exchange->is_batch) {
        mcp_reply_error(request, MCP_INVALID_REQUEST, "this protocol version has no batches", NULL);
    } else if (version && !cJSON_IsString(version)) {
        mcp_reply_error(request, MCP_INVALID_PARAMS,
                        MCP_META("protocolVersion") " in _meta must be a string", NULL);
    } else if (version && strcmp(version->valuestring, MCP_MODERN_VERSION) != 0) {
        refuse_version(request, version->valuestring);
    } else if (version && !cJSON_IsObject(e2b_json_member(meta, MCP_META("clientCapabilities")))) {
        mcp_reply_error(request, MCP_INVALID_PARAMS,
                        "_meta needs the object " MCP_META("clientCapabilities"), NULL);
    } else {
        mcp_method_run(request, method, params);
    }
}

/* What is wrong with a message, its method aside, or NULL. */
static const char *fault_in(const cJSON *message, bool has_bad_id) {
    const char *version = e2b_json_member_text(message, "jsonrpc");
    const cJSON *params = e2b_json_member(message, "params");
    if (!version || strcmp(version, "2.0") != 0) {
        return "a message must be an object with \"jsonrpc\": \"2.0\"";
    }
    if (has_bad_id) {
        return "id must be a string or an integer";
    }
    return !params || cJSON_IsObject(params) || cJSON_IsNull(params) ? NULL
                                                                     : "params must be an object";
}

static void take_message(mcp_exchange *exchange, cJSON *message) {
    const char *method = e2b_json_member_text(message, "method");
    if (!method && (e2b_json_member(message, "result") || e2b_json_member(message, "error"))) {
        return; /* A reply, though we asked nothing. Answering it could go on for ever. */
    }
    const cJSON *id = e2b_json_member(message, "id");
    e2b_buffer id_text = {0};
    mcp_request request = {.exchange = exchange};
    request.id = write_id(&id_text, id) ? id_text.data : NULL;
    const char *fault = fault_in(message, id && !request.id);
    if (fault || !method) {
        mcp_reply_error(&request, MCP_INVALID_REQUEST, fault ? fault : "method must be a string",
                        NULL);
    } else if (request.id) {
        take_request(&request, method, e2b_json_member(message, "params"));
    } else {
        take_notification(exchange->session, method, e2b_json_member(message, "params"));
    }
    e2b_buffer_release(&id_text);
}

static void refuse(mcp_session *session, int code, const char *message) {
    mcp_exchange *exchange = mcp_exchange_new(session, false);
    if (!exchange) {
        session->send(session->context, NULL, 0);
        return;
    }
    mcp_reply_error(&(mcp_request){.exchange = exchange}, code, message, NULL);
    mcp_exchange_drop(exchange);
}

static void take_tree(mcp_session *session, cJSON *tree) {
    bool is_batch = cJSON_IsArray(tree);
    size_t batch_size = is_batch ? (size_t)cJSON_GetArraySize(tree) : 1;
    if (is_batch && !session->takes_batches) {
        refuse(session, MCP_INVALID_REQUEST, "batches belong to protocol version 2025-03-26 alone");
        return;
    }
    if (batch_size == 0 || batch_size > session->options->max_calls) {
        refuse(session, MCP_INVALID_REQUEST, "a batch must hold from 1 to --max-calls messages");
        return;
    }
    mcp_exchange *exchange = mcp_exchange_new(session, is_batch);
    if (!exchange) {
        session->send(session->context, NULL, 0);
        return;
    }
    for (cJSON *message = is_batch ? tree->child : tree; message; message = message->next) {
        take_message(exchange, message);
    }
    mcp_exchange_drop(exchange);
}

void mcp_session_receive(mcp_session *session, const char *message, size_t size) {
    cJSON *tree;
    e2b_error error;
    e2b_status status =
        e2b_json_parse(message, size, (int)session->options->max_json_depth, &tree, &error);
    if (status == E2B_OK) {
        take_tree(session, tree);
        cJSON_Delete(tree);
    } else {
        refuse(session, status == E2B_ERROR_NO_MEMORY ? MCP_INTERNAL_ERROR : MCP_PARSE_ERROR,
               error.message);
    }
}

void mcp_session_refuse_size(mcp_session *session) {
    e2b_buffer text = {0};
    e2b_buffer_format(&text,
                      "the message is larger than the limit of %zu bytes (--max-message-size)",
                      session->options->max_message_size);
    refuse(session, MCP_INVALID_REQUEST, e2b_buffer_text(&text));
    e2b_buffer_release(&text);
}
