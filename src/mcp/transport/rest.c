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
    mcp_visit *visit = (mcp_visit *)channel;
    if (call->result.failed || call->images.failed || call->notice.failed) {
        visit->status = MHD_HTTP_INTERNAL_SERVER_ERROR;
        mcp_rest_write_error(&visit->output, e2b_status_name(E2B_ERROR_NO_MEMORY), "out of memory",
                             true);
    } else if (error->kind == E2B_OK) {
        write_result(&visit->output, call);
    } else {
        visit->status = mcp_rest_status_for(error->kind);
        mcp_rest_write_error(&visit->output,
                             call->ending == MCP_ENDS_PLAINLY ? e2b_status_name(error->kind)
                                                              : "refused",
                             e2b__buffer_text(&call->notice), error->may_have_taken_effect);
    }
    if (error->kind == E2B_ERROR_RATE_LIMITED) {
        mcp_visit_add_header(visit, MHD_HTTP_HEADER_RETRY_AFTER, "%" PRId64,
                             error->retry_after_ms / 1000 + 1);
    }
}

static void call_tool(mcp_visit *visit, cJSON *arguments) {
    e2b_error error;
    const mcp_tool *tool =
        mcp_call_find_tool(&visit->own_session, visit->path_end ? visit->path_end : "", &error);
    if (!tool) {
        mcp_visit_refuse(visit, MHD_HTTP_NOT_FOUND, "%s", error.message);
        return;
    }
    visit->channel.deliver = deliver;
    visit->awaits_reply = true;
    mcp_request request = {&visit->own_session, mcp_exchange_new(&visit->channel, false),
                           .id = "0"};
    if (request.exchange) {
        mcp_call_admit(&request, tool, NULL, arguments);
        mcp_exchange_drop(request.exchange);
    }
}

void mcp_take_tool_request(mcp_visit *visit) {
    if (visit->site->is_draining) {
        mcp_visit_refuse(visit, MHD_HTTP_SERVICE_UNAVAILABLE, "the server is shutting down");
        return;
    }
    if (visit->body.size == 0) {
        call_tool(visit, NULL);
        return;
    }
    if (!mcp_visit_expect_json(visit)) {
        return;
    }
    cJSON *arguments = NULL;
    e2b_error error;
    if (e2b__json_parse(visit->body.data, visit->body.size,
                        (int)visit->site->options->max_json_depth, &arguments, &error) != E2B_OK) {
        mcp_visit_refuse(visit, MHD_HTTP_BAD_REQUEST, "the body: %s", error.message);
    } else if (!cJSON_IsObject(arguments)) {
        mcp_visit_refuse(visit, MHD_HTTP_BAD_REQUEST, "the body must be an object of arguments");
    } else {
        call_tool(visit, arguments);
    }
    cJSON_Delete(arguments);
}
