#include "mcp/methods.h"

#include "mcp/tool_call.h"

#include <string.h>

enum {
    LEGACY = 1 << 0,
    MODERN = 1 << 1
};

/* Nothing in a list changes while the server runs, but the next one may have other flags. */
enum {
    CACHE_TTL_MS = 60000
};

static const char INSTRUCTIONS[] =
    "Tools for E2B's cloud sandboxes: isolated Linux machines for running code. Start one with "
    "sandboxes_create (template base), and pass its sandboxID to process_start, files_upload and "
    "files_download. A sandbox is billed while it runs, and is killed with its files when its "
    "timeout passes. sandboxes_pause keeps it at no charge, sandboxes_connect resumes it, and "
    "sandboxes_kill ends it. The server holds all keys and tokens; you need none.";

static void write_description(e2b_buffer *out) {
    e2b_json_put_raw(out, "capabilities", "{\"tools\":{}}");
    e2b_json_put_string(out, "instructions", INSTRUCTIONS);
}

static void write_cache_hints(const mcp_request *request, e2b_buffer *out) {
    if (request->is_modern) {
        e2b_json_put_int(out, "ttlMs", CACHE_TTL_MS);
        e2b_json_put_string(out, "cacheScope", "private");
    }
}

static const char *agree_on_version(const char *wanted) {
    static const char *const versions[] = {"2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"};
    for (size_t i = 0; i < E2B_COUNT(versions); i++) {
        if (strcmp(wanted, versions[i]) == 0) {
            return versions[i];
        }
    }
    return versions[0];
}

static void initialize(const mcp_request *request, cJSON *params) {
    const char *wanted = e2b_json_member_text(params, "protocolVersion");
    if (!wanted) {
        mcp_reply_error(request, MCP_INVALID_PARAMS, "protocolVersion must be a string", NULL);
        return;
    }
    const char *version = agree_on_version(wanted);
    request->exchange->session->takes_batches = strcmp(version, "2025-03-26") == 0;
    e2b_buffer *out = mcp_result_begin(request);
    e2b_json_put_string(out, "protocolVersion", version);
    e2b_json_put_raw(out, "serverInfo", MCP_SERVER_INFO);
    write_description(out);
    mcp_result_end(request);
}

static void ping(const mcp_request *request, cJSON *params) {
    (void)params;
    mcp_result_begin(request);
    mcp_result_end(request);
}

static void discover(const mcp_request *request, cJSON *params) {
    (void)params;
    e2b_buffer *out = mcp_result_begin(request);
    e2b_json_put_raw(out, "supportedVersions", "[\"" MCP_MODERN_VERSION "\"]");
    write_description(out);
    write_cache_hints(request, out);
    mcp_result_end(request);
}

/* The tools never change, so a subscription has nothing to tell and ends at once. */
static void listen_for_changes(const mcp_request *request, cJSON *params) {
    (void)params;
    const mcp_session *session = request->exchange->session;
    e2b_buffer note = {0};
    e2b_buffer_format(
        &note,
        "{\"jsonrpc\":\"2.0\",\"method\":\"notifications/subscriptions/acknowledged\","
        "\"params\":{\"notifications\":{},\"_meta\":{\"%s\":%s}}}",
        MCP_META("subscriptionId"), request->id);
    session->send(session->context, note.failed ? NULL : note.data, note.size);
    e2b_buffer_release(&note);
    mcp_result_begin(request);
    mcp_result_end_with_id(request, MCP_META("subscriptionId"));
}

/* All on one page, since some clients never ask for a second. */
static void list_tools(const mcp_request *request, cJSON *params) {
    const cJSON *cursor = e2b_json_member(params, "cursor");
    if (cursor && !cJSON_IsNull(cursor)) {
        mcp_reply_error(request, MCP_INVALID_PARAMS, "this server gave out no cursor", NULL);
        return;
    }
    e2b_buffer *out = mcp_result_begin(request);
    e2b_json_put_open(out, "tools", '[');
    for (size_t i = 0; i < e2b_tool_count; i++) {
        if (mcp_policy_lists(&request->exchange->session->options->policy, &e2b_tools[i])) {
            e2b_json_raw(out, e2b_tools[i].definition);
        }
    }
    e2b_json_close(out, ']');
    write_cache_hints(request, out);
    mcp_result_end(request);
}

void mcp_method_run(const mcp_request *request, const char *method, cJSON *params) {
    static const struct {
        const char *name;
        unsigned eras;
        void (*run)(const mcp_request *request, cJSON *params);
    } methods[] = {
        {"tools/call", LEGACY | MODERN, mcp_tool_call},
        {"tools/list", LEGACY | MODERN, list_tools},
        {"initialize", LEGACY, initialize},
        {"ping", LEGACY, ping},
        {"server/discover", MODERN, discover},
        {"subscriptions/listen", MODERN, listen_for_changes},
    };
    for (size_t i = 0; i < E2B_COUNT(methods); i++) {
        if (strcmp(method, methods[i].name) == 0 &&
            (methods[i].eras & (request->is_modern ? MODERN : LEGACY))) {
            methods[i].run(request, params);
            return;
        }
    }
    mcp_reply_error_about(request, MCP_METHOD_NOT_FOUND,
                          request->is_modern ? "unknown method in protocol " MCP_MODERN_VERSION
                                             : "unknown method",
                          method);
}
