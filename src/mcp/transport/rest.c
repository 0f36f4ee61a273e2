#include "mcp/transport/rest.h"

#include "mcp/tools/call.h"
#include "mcp/transport/headers.h"
#include "mcp/transport/rest_errors.h"

#include <inttypes.h>
#include <string.h>

static void write_result(e2b__buffer *out, const mcp_call *call) {
    e2b__buffer_add(out, call->result.data, call->result.size - strlen("}"));
    if (call->images.size > 0) {
        e2b__json_put_open(out, "imageBlocks", '[');
        e2b__buffer_add(out, call->images.data, call->images.size);
        e2b__json_close(out, ']');
    }
    e2b__json_close(out, '}');
}

static void deliver(mcp_channel *channel, const mcp_call *call, const e2b_error *error) {
    mcp_http_request *request = (mcp_http_request *)channel;
    if (call->result.failed || call->images.failed || call->notice.failed) {
        request->status = MHD_HTTP_INTERNAL_SERVER_ERROR;
        mcp_rest_write_error(&request->output, e2b_status_name(E2B_ERROR_NO_MEMORY),
                             "out of memory", true);
    } else if (error->kind == E2B_OK) {
        write_result(&request->output, call);
    } else if (call->ending == MCP_ENDS_PENDING) {
        request->status = MHD_HTTP_ACCEPTED;
        mcp_http_add_header(request, MHD_HTTP_HEADER_LOCATION, "%s/approvals",
                            call->server->pages_url);
        mcp_rest_write_error(&request->output, "pending", call->notice.data, false);
    } else {
        request->status = mcp_rest_status_for(error->kind);
        mcp_rest_write_error(&request->output,
                             call->ending == MCP_ENDS_PLAINLY ? e2b_status_name(error->kind)
                                                              : "refused",
                             e2b__buffer_text(&call->notice), error->may_have_taken_effect);
    }
    if (error->kind == E2B_ERROR_RATE_LIMITED) {
        mcp_http_add_header(request, MHD_HTTP_HEADER_RETRY_AFTER, "%" PRId64,
                            error->retry_after_ms / 1000 + 1);
    }
}

static void call_tool(mcp_http_request *request, cJSON *arguments) {
    e2b_error error;
    const mcp_tool *tool = mcp_call_find_tool(&request->own_session,
                                              request->path_end ? request->path_end : "", &error);
    if (!tool) {
        mcp_http_refuse(request, MHD_HTTP_NOT_FOUND, "%s", error.message);
        return;
    }
    request->channel.deliver = deliver;
    request->awaits_reply = true;
    mcp_request call = {&request->own_session, mcp_exchange_new(&request->channel, false),
                        .id = "0"};
    if (call.exchange) {
        mcp_call_admit(&call, tool, NULL, arguments);
        mcp_exchange_drop(call.exchange);
    }
}

void mcp_take_tool_request(mcp_http_request *request) {
    if (request->site->is_draining) {
        mcp_http_refuse(request, MHD_HTTP_SERVICE_UNAVAILABLE, "the server is shutting down");
        return;
    }
    if (request->body.size == 0) {
        call_tool(request, NULL);
        return;
    }
    if (!mcp_http_expect_json(request)) {
        return;
    }
    cJSON *arguments = NULL;
    e2b_error error;
    if (e2b__json_parse_arguments((e2b_bytes){request->body.data, request->body.size},
                                  (int)request->site->options->max_json_depth, &arguments,
                                  &error) != E2B_OK) {
        mcp_http_refuse(request, MHD_HTTP_BAD_REQUEST, "the body: %s", error.message);
    } else if (!cJSON_IsObject(arguments)) {
        mcp_http_refuse(request, MHD_HTTP_BAD_REQUEST, "the body must be an object of arguments");
    } else {
        call_tool(request, arguments);
    }
    cJSON_Delete(arguments);
}
