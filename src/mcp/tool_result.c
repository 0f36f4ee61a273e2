#include "mcp/tool_result.h"

static void write_text_block(e2b_buffer *out, const char *text) {
    e2b_json_put_open(out, "content", '[');
    e2b_json_open(out, '{');
    e2b_json_put_string(out, "type", "text");
    e2b_json_put_string(out, "text", text);
    e2b_json_close(out, '}');
    e2b_json_close(out, ']');
}

/* Twice, since some clients show only the one and some only the other. */
void mcp_tool_succeed(const mcp_request *request, const char *json) {
    e2b_buffer *out = mcp_result_begin(request);
    write_text_block(out, json);
    e2b_json_put_raw(out, "structuredContent", json);
    mcp_result_end(request);
}

void mcp_tool_refuse(const mcp_request *request, e2b_buffer *text) {
    e2b_buffer *out = mcp_result_begin(request);
    write_text_block(out, text->failed ? "The server ran out of memory." : e2b_buffer_text(text));
    e2b_json_put_bool(out, "isError", true);
    mcp_result_end(request);
    e2b_buffer_release(text);
}

static const char *advice_on_limit(const e2b_tool *tool) {
    return tool->operation->receives.format == E2B_FORMAT_BYTES
               ? "Read it in parts, with range where the tool has that, or ask the user to raise "
                 "--max-output."
               : "Ask for less at a time, or ask the user to raise the server's limit.";
}

static const char *advice(const e2b_tool *tool, const e2b_error *error) {
    if (error->may_have_taken_effect) {
        return "Check whether it did before you try again.";
    }
    switch (error->kind) {
    case E2B_ERROR_INVALID_ARGUMENT:
        return "Correct the arguments and call again.";
    case E2B_ERROR_CONFIGURATION:
        return "Ask the user to correct the server's environment and restart it.";
    case E2B_ERROR_AUTHENTICATION:
        return error->http_status == 0 || tool->operation->host->kind == E2B_HOST_API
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
        return "If it is paused, resume it with sandboxes_connect. If it is gone, create another.";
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

void mcp_tool_fail(const mcp_request *request, const e2b_tool *tool, const e2b_error *error,
                   const char *partial) {
    e2b_buffer text = {0};
    e2b_buffer_format(&text, "%s failed: %s", tool->name, error->message);
    if (*error->error_code) {
        e2b_buffer_format(&text, " [%s]", error->error_code);
    }
    e2b_buffer_format(&text, ". %s", advice(tool, error));
    if (partial) {
        e2b_buffer_add_text(&text, "\nBefore that: ");
        e2b_buffer_add_text(&text, partial);
    }
    mcp_tool_refuse(request, &text);
}
