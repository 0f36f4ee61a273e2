#include "mcp/jsonrpc.h"

#include "base/fail.h"

#include <stdlib.h>

mcp_exchange *mcp_exchange_new(mcp_session *session, bool is_batch) {
    mcp_exchange *exchange = malloc(sizeof *exchange);
    if (exchange) {
        *exchange = (mcp_exchange){.session = session, .holders = 1, .is_batch = is_batch};
    }
    return exchange;
}

void mcp_exchange_hold(mcp_exchange *exchange) {
    exchange->holders++;
}

void mcp_exchange_drop(mcp_exchange *exchange) {
    if (--exchange->holders > 0) {
        return;
    }
    e2b_buffer *replies = &exchange->replies;
    if (replies->size > 0 && exchange->is_batch) {
        e2b_json_close(replies, ']');
    }
    if (replies->size > 0 || replies->failed) {
        exchange->session->send(exchange->session->context, replies->failed ? NULL : replies->data,
                                replies->size);
    }
    e2b_buffer_release(replies);
    free(exchange);
}

static e2b_buffer *begin_reply(const mcp_request *request, const char *outcome) {
    e2b_buffer *out = &request->exchange->replies;
    if (out->size == 0 && request->exchange->is_batch) {
        e2b_json_open(out, '[');
    }
    e2b_json_open(out, '{');
    e2b_json_put_string(out, "jsonrpc", "2.0");
    if (request->id) {
        e2b_json_put_raw(out, "id", request->id);
    }
    e2b_json_put_open(out, outcome, '{');
    return out;
}

static void end_reply(e2b_buffer *out) {
    e2b_json_close(out, '}');
    e2b_json_close(out, '}');
}

e2b_buffer *mcp_result_begin(const mcp_request *request) {
    return begin_reply(request, "result");
}

void mcp_result_end_with_id(const mcp_request *request, const char *meta_key) {
    e2b_buffer *out = &request->exchange->replies;
    if (request->is_modern) {
        e2b_json_put_string(out, "resultType", "complete");
        e2b_json_put_open(out, "_meta", '{');
        e2b_json_put_raw(out, MCP_META("serverInfo"), MCP_SERVER_INFO);
        if (meta_key) {
            e2b_json_put_raw(out, meta_key, request->id);
        }
        e2b_json_close(out, '}');
    }
    end_reply(out);
}

void mcp_result_end(const mcp_request *request) {
    mcp_result_end_with_id(request, NULL);
}

void mcp_reply_error(const mcp_request *request, int code, const char *message, const char *data) {
    e2b_buffer *out = begin_reply(request, "error");
    e2b_json_put_int(out, "code", code);
    e2b_json_put_string(out, "message", message);
    if (data) {
        e2b_json_put_raw(out, "data", data);
    }
    end_reply(out);
}

void mcp_reply_error_about(const mcp_request *request, int code, const char *problem,
                           const char *subject) {
    e2b_error text;
    e2b_error_set(&text, E2B_ERROR_INVALID_ARGUMENT, NULL, "%s: %s", problem, subject);
    mcp_reply_error(request, code, text.message, NULL);
}
