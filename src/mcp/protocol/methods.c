#include "mcp/protocol/methods.h"

#include "mcp/policy/approval.h"
#include "mcp/policy/guide.h"
#include "mcp/protocol/gemini.h"

#include <string.h>

#define NEWEST_LEGACY "2025-11-25"

enum {
    LEGACY = 1 << 0,
    MODERN = 1 << 1
};

/* A list changes only with a link's settings, or with the flags of the next server. */
enum {
    CACHE_TTL_MS = 60000
};

static const mcp_policy *policy_of(const mcp_request *request) {
    return request->session->server->policy;
}

static void write_description(const mcp_request *request, e2b__buffer *out) {
    e2b__buffer guide = {0};
    mcp_write_guide(policy_of(request), &guide);
    e2b__json_put_raw(out, "capabilities", "{\"tools\":{}}");
    e2b__json_put_string(out, "instructions", e2b__buffer_text(&guide));
    out->failed = out->failed || guide.failed;
    e2b__buffer_release(&guide);
}

static void write_cache_hints(const mcp_request *request, e2b__buffer *out) {
    if (request->is_modern) {
        e2b__json_put_int(out, "ttlMs", CACHE_TTL_MS);
        e2b__json_put_string(out, "cacheScope", "private");
    }
}

bool mcp_is_legacy_version(const char *version) {
    static const char *const versions[] = {NEWEST_LEGACY, "2025-06-18", "2025-03-26", "2024-11-05"};
    for (size_t i = 0; i < E2B__COUNT(versions); i++) {
        if (strcmp(version, versions[i]) == 0) {
            return true;
        }
    }
    return false;
}

static void initialize(const mcp_request *request, cJSON *params) {
    const char *wanted = e2b__json_member_text(params, "protocolVersion");
    if (!wanted) {
        mcp_reply_error(request, MCP_INVALID_PARAMS, "protocolVersion must be a string", NULL);
        return;
    }
    const char *version = mcp_is_legacy_version(wanted) ? wanted : NEWEST_LEGACY;
    request->session->is_initialized = true;
    request->session->can_be_asked = mcp_can_be_asked(e2b__json_member(params, "capabilities"));
    request->session->is_gemini = mcp_is_gemini(e2b__json_member(params, "clientInfo"));
    request->session->takes_batches = strcmp(version, "2025-03-26") == 0;
    e2b__buffer *out = mcp_result_begin(request);
    e2b__json_put_string(out, "protocolVersion", version);
    e2b__json_put_raw(out, "serverInfo", MCP_SERVER_INFO);
    write_description(request, out);
    mcp_result_end(request);
}

static void ping(const mcp_request *request, cJSON *params) {
    (void)params;
    mcp_result_begin(request);
    mcp_result_end(request);
}

static void discover(const mcp_request *request, cJSON *params) {
    (void)params;
    e2b__buffer *out = mcp_result_begin(request);
    e2b__json_put_raw(out, "supportedVersions", "[\"" MCP_MODERN_VERSION "\"]");
    write_description(request, out);
    write_cache_hints(request, out);
    mcp_result_end(request);
}

/* We announce no changes, so a subscription has nothing to tell and ends at once. */
static void listen_for_changes(const mcp_request *request, cJSON *params) {
    (void)params;
    e2b__buffer note = {0};
    e2b__buffer_format(
        &note,
        "{\"jsonrpc\":\"2.0\",\"method\":\"notifications/subscriptions/acknowledged\","
        "\"params\":{\"notifications\":{},\"_meta\":{\"%s\":%s}}}",
        MCP_META("subscriptionId"), request->id);
    mcp_send(request, &note);
    mcp_result_begin(request);
    mcp_result_end_with_id(request, MCP_META("subscriptionId"));
}

/* All on one page, since some clients never ask for a second. */
static void list_tools(const mcp_request *request, cJSON *params) {
    const cJSON *cursor = e2b__json_member(params, "cursor");
    if (cursor && !cJSON_IsNull(cursor)) {
        mcp_reply_error(request, MCP_INVALID_PARAMS, "this server gave out no cursor", NULL);
        return;
    }
    e2b__buffer *out = mcp_result_begin(request);
    e2b__json_put_open(out, "tools", '[');
    const mcp_catalogue *catalogue = &policy_of(request)->catalogue;
    for (size_t i = 0; i < catalogue->count; i++) {
        if (catalogue->tools[i].is_listed) {
            mcp_write_definition(out, request->session, &catalogue->tools[i]);
        }
    }
    e2b__json_close(out, ']');
    write_cache_hints(request, out);
    mcp_result_end(request);
}

void mcp_method_run(const mcp_request *request, const char *method, cJSON *params) {
    static const struct {
        const char *name;
        unsigned eras;
        void (*run)(const mcp_request *request, cJSON *params);
    } methods[] = {
        {"tools/call", LEGACY | MODERN, mcp_call_begin},
        {"tools/list", LEGACY | MODERN, list_tools},
        {"initialize", LEGACY, initialize},
        {"ping", LEGACY, ping},
        {"server/discover", MODERN, discover},
        {"subscriptions/listen", MODERN, listen_for_changes},
    };
    for (size_t i = 0; i < E2B__COUNT(methods); i++) {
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
