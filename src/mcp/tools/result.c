/* A tool call's reply. */
#include "mcp/tools/call.h"

void mcp_call_add_image(mcp_call *call, const char *media_type, const char *base64) {
    e2b__json_open(&call->images, '{');
    e2b__json_put_string(&call->images, "type", "image");
    e2b__json_put_string(&call->images, "mimeType", media_type);
    e2b__json_put_string(&call->images, "data", base64);
    e2b__json_close(&call->images, '}');
}

static void write_content(e2b__buffer *out, const char *text, const e2b__buffer *images) {
    e2b__json_put_open(out, "content", '[');
    e2b__json_open(out, '{');
    e2b__json_put_string(out, "type", "text");
    e2b__json_put_string(out, "text", text);
    e2b__json_close(out, '}');
    if (images->size > 0 && !images->failed) {
        e2b__json_raw(out, images->data);
    }
    e2b__json_close(out, ']');
}

/* Twice, since some clients show only the one and some only the other. But beside
 * structuredContent, some drop images. */
static void succeed(const mcp_call *call) {
    e2b__buffer *out = mcp_result_begin(&call->request);
    write_content(out, call->result.data, &call->images);
    if (call->images.size == 0) {
        e2b__json_put_raw(out, "structuredContent", call->result.data);
    }
    mcp_result_end(&call->request);
}

static void fail(const mcp_call *call, const char *text) {
    e2b__buffer *out = mcp_result_begin(&call->request);
    write_content(out, text, &call->images);
    e2b__json_put_bool(out, "isError", true);
    mcp_result_end(&call->request);
}

static const char *advice_on_limit(const mcp_tool *tool) {
    return tool->generated && tool->generated->operation->receives.format == E2B__FORMAT_BYTES
               ? "Read it in parts, with range where the tool has that, or ask the user to raise "
                 "--max-output."
               : "Ask for less at a time, or ask the user to raise the server's limit.";
}

/* A task tool speaks only to the API until it has found its sandbox. */
static bool was_using_key(const mcp_call *call) {
    const e2b__tool *generated = call->tool->generated;
    return generated ? generated->operation->host->kind == E2B__HOST_API : !call->target;
}

static const char *advice(const mcp_call *call, const e2b_error *error) {
    const mcp_tool *tool = call->tool;
    if (error->may_have_taken_effect) {
        return "Check whether it did before you try again.";
    }
    switch (error->kind) {
    case E2B_ERROR_INVALID_ARGUMENT:
        return "Correct the arguments and call again.";
    case E2B_ERROR_CONFIGURATION:
        return "Ask the user to correct the server's environment and restart it.";
    case E2B_ERROR_AUTHENTICATION:
        if (call->server->link && was_using_key(call)) {
            return "Ask the user to have the link's E2B key replaced.";
        }
        return error->http_status == 0 || was_using_key(call)
                   ? "Ask the user to set a valid E2B_API_KEY for the server and restart it."
                   : "Check the user name, if you gave one. If not, ask the user to check the "
                     "server's E2B_API_KEY.";
    case E2B_ERROR_PERMISSION:
    case E2B_ERROR_UNSUPPORTED:
        return "Trying again will not help: find another way, or tell the user.";
    case E2B_ERROR_NOT_FOUND:
        return "Check the id, name or path; a list tool shows what exists.";
    case E2B_ERROR_CONFLICT:
        return "Look at its present state before you try again.";
    case E2B_ERROR_NO_SPACE:
        return "Remove files from the sandbox and try again.";
    case E2B_ERROR_SANDBOX_NOT_RUNNING:
        return tool->task
                   ? "Call again, which wakes a paused sandbox. If it is gone, create another."
                   : "If it is paused, resume it with sandboxes_connect. If it is gone, create "
                     "another.";
    case E2B_ERROR_PORT_CLOSED:
        return "Wait for it to start. The interpreter needs the template code-interpreter-v1.";
    case E2B_ERROR_NETWORK:
    case E2B_ERROR_MALFORMED:
        return "If it happens again, ask the user to check the network, E2B_API_URL and "
               "E2B_DOMAIN.";
    case E2B_ERROR_LIMIT:
        return advice_on_limit(tool);
    default:
        return "Wait a little and try again.";
    }
}

static void explain(mcp_call *call, const e2b_error *error) {
    e2b__buffer *text = &call->notice;
    e2b__buffer_format(text, "%s failed: %s", call->tool->name, error->message);
    if (*error->error_code) {
        e2b__buffer_format(text, " [%s]", error->error_code);
    }
    e2b__buffer_format(text, ". %s", call->advice ? call->advice : advice(call, error));
    if (call->result.size > 0) {
        e2b__buffer_add_text(text, "\nBefore that: ");
        e2b__buffer_add_text(text, call->result.data);
    }
}

void mcp_call_reply(mcp_call *call, const e2b_error *error) {
    if (error->kind != E2B_OK && call->ending == MCP_ENDS_PLAINLY) {
        explain(call, error);
    }
    mcp_channel *channel = call->request.exchange->channel;
    if (channel->deliver) {
        channel->deliver(channel, call, error);
    } else if (call->result.failed || call->images.failed || call->notice.failed) {
        fail(call, "The server ran out of memory for the result. The call may have taken effect.");
    } else if (call->ending == MCP_ENDS_BAD_TICKET) {
        mcp_reply_error(&call->request, MCP_INVALID_PARAMS,
                        "requestState is unknown, used, expired or for another call", NULL);
    } else if (call->ending == MCP_ENDS_ASKING) {
        e2b__json_raw(mcp_result_begin(&call->request), call->notice.data);
        mcp_result_end_asking(&call->request);
    } else if (error->kind != E2B_OK) {
        fail(call, call->notice.data);
    } else {
        succeed(call);
    }
}
