#include "mcp/protocol/jsonrpc.h"

#include "base/fail.h"

#include <stdlib.h>
#include <string.h>

static void finish_out_of_memory(mcp_channel *channel) {
    static const char reply[] =
        "{\"jsonrpc\":\"2.0\",\"error\":{\"code\":-32603,\"message\":\"out of memory\"}}";
    channel->finish(channel, reply, strlen(reply), MCP_INTERNAL_ERROR);
}

mcp_exchange *mcp_exchange_new(mcp_channel *channel, bool is_batch) {
    mcp_exchange *exchange = malloc(sizeof *exchange);
    if (exchange) {
        *exchange = (mcp_exchange){.channel = channel, .holders = 1, .is_batch = is_batch};
    } else {
        finish_out_of_memory(channel);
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
    e2b__buffer *replies = &exchange->replies;
    if (replies->size > 0 && exchange->is_batch) {
        e2b__json_close(replies, ']');
    }
    if (replies->failed) {
        finish_out_of_memory(exchange->channel);
    } else {
        exchange->channel->finish(exchange->channel, replies->data, replies->size,
                                  exchange->is_batch ? 0 : exchange->error_code);
    }
    e2b__buffer_release(replies);
    free(exchange);
}

static e2b__buffer *begin_reply(const mcp_request *request, const char *outcome) {
    e2b__buffer *out = &request->exchange->replies;
    if (out->size == 0 && request->exchange->is_batch) {
        e2b__json_open(out, '[');
    }
    e2b__json_open(out, '{');
    e2b__json_put_string(out, "jsonrpc", "2.0");
    if (request->id) {
        e2b__json_put_raw(out, "id", request->id);
    }
    e2b__json_put_open(out, outcome, '{');
    return out;
}

static void close_reply(e2b__buffer *out) {
    e2b__json_close(out, '}');
    e2b__json_close(out, '}');
}

static e2b__buffer *begin_error(const mcp_request *request, int code, const char *message) {
    e2b__buffer *out = begin_reply(request, "error");
    request->exchange->error_code = code;
    e2b__json_put_int(out, "code", code);
    e2b__json_put_string(out, "message", message);
    return out;
}

/* There may be room for a short reply still, and a client waits for ever for one with its id. */
static void end_reply(const mcp_request *request) {
    e2b__buffer *out = &request->exchange->replies;
    close_reply(out);
    if (out->failed && !request->exchange->is_batch) {
        e2b__buffer_release(out);
        close_reply(begin_error(request, MCP_INTERNAL_ERROR,
                                "out of memory; the request may have taken effect"));
    }
}

e2b__buffer *mcp_result_begin(const mcp_request *request) {
    return begin_reply(request, "result");
}

static void end_result(const mcp_request *request, const char *type, const char *meta_key) {
    e2b__buffer *out = &request->exchange->replies;
    if (request->is_modern) {
        e2b__json_put_string(out, "resultType", type);
        e2b__json_put_open(out, "_meta", '{');
        e2b__json_put_raw(out, MCP_META("serverInfo"), MCP_SERVER_INFO);
        if (meta_key) {
            e2b__json_put_raw(out, meta_key, request->id);
        }
        e2b__json_close(out, '}');
    }
    end_reply(request);
}

void mcp_result_end(const mcp_request *request) {
    end_result(request, "complete", NULL);
}

void mcp_result_end_with_id(const mcp_request *request, const char *meta_key) {
    end_result(request, "complete", meta_key);
}

void mcp_result_end_asking(const mcp_request *request) {
    end_result(request, "input_required", NULL);
}

bool mcp_send(const mcp_request *request, e2b__buffer *message) {
    mcp_channel *channel = request->exchange->channel;
    bool is_whole = !message->failed;
    if (is_whole) {
        channel->send(channel, message->data, message->size);
    }
    e2b__buffer_release(message);
    return is_whole;
}

bool mcp_write_id(e2b__buffer *out, const cJSON *id) {
    if (!cJSON_IsString(id) && !(cJSON_IsRaw(id) && !strpbrk(id->valuestring, ".eE"))) {
        return false;
    }
    e2b__json_tree(out, id);
    return !out->failed;
}

void mcp_refuse_message(mcp_channel *channel, const cJSON *message, int code, const char *text) {
    mcp_request request = {.exchange = mcp_exchange_new(channel, false)};
    e2b__buffer id = {0};
    if (request.exchange) {
        request.id = mcp_write_id(&id, e2b__json_member(message, "id")) ? id.data : NULL;
        mcp_reply_error(&request, code, text, NULL);
        mcp_exchange_drop(request.exchange);
    }
    e2b__buffer_release(&id);
}

void mcp_reply_error(const mcp_request *request, int code, const char *message, const char *data) {
    e2b__buffer *out = begin_error(request, code, message);
    if (data) {
        e2b__json_put_raw(out, "data", data);
    }
    end_reply(request);
}

void mcp_reply_error_about(const mcp_request *request, int code, const char *problem,
                           const char *subject) {
    e2b_error text;
    e2b__error_set(&text, E2B_ERROR_INVALID_ARGUMENT, NULL, "%s: %s", problem, subject);
    mcp_reply_error(request, code, text.message, NULL);
}
