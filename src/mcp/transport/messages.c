#include "mcp/transport/messages.h"

#include "mcp/hosting/admission.h"
#include "mcp/transport/headers.h"

#include <string.h>

/* A `status` of 0 is the one that the code calls for. */
static void refuse(mcp_http_request *request, unsigned status, const cJSON *message, int code,
                   const char *text) {
    request->status = status;
    mcp_refuse_message(&request->channel, message, code, text);
}

static void hand_to(mcp_http_request *request, mcp_session *session, cJSON *message) {
    request->awaits_reply = true;
    mcp_session_take(session, &request->channel, message);
}

static void take_modern(mcp_http_request *request, cJSON *message) {
    const cJSON *meta = e2b__json_member(e2b__json_member(message, "params"), "_meta");
    bool is_request = e2b__json_member(message, "id") && e2b__json_member_text(message, "method");
    const char *fault = mcp_fault_in_headers(request, message);
    if (is_request && (!e2b__json_member_text(meta, MCP_META("protocolVersion")) ||
                       !cJSON_IsObject(e2b__json_member(meta, MCP_META("clientCapabilities"))))) {
        refuse(request, MHD_HTTP_BAD_REQUEST, message, MCP_INVALID_PARAMS,
               "_meta needs " MCP_META("protocolVersion") " and " MCP_META("clientCapabilities"));
    } else if (fault) {
        refuse(request, 0, message, MCP_HEADER_MISMATCH, fault);
    } else {
        hand_to(request, &request->own_session, message);
    }
}

static void begin_session(mcp_http_request *request, cJSON *message) {
    mcp_sessions *sessions = &request->tenant->sessions;
    mcp_http_session *session = mcp_sessions_add(sessions, request->own_session.caller);
    if (!session) {
        refuse(request, MHD_HTTP_SERVICE_UNAVAILABLE, message, MCP_INTERNAL_ERROR,
               "there is no room for another session");
        return;
    }
    hand_to(request, &session->session, message);
    if (session->session.is_initialized) {
        mcp_http_add_header(request, "Mcp-Session-Id", "%s", session->id);
    } else {
        mcp_sessions_remove(sessions, session);
    }
}

/* NULL if it has refused the request. */
static mcp_http_session *find_session(mcp_http_request *request, const cJSON *message) {
    const char *id = mcp_http_header(request, "Mcp-Session-Id");
    mcp_http_session *session =
        id ? mcp_sessions_find(&request->tenant->sessions, id, request->own_session.caller) : NULL;
    if (!session) {
        refuse(request, id ? MHD_HTTP_NOT_FOUND : MHD_HTTP_BAD_REQUEST, message,
               MCP_INVALID_REQUEST,
               id ? "this session has ended: initialize again"
                  : "the header Mcp-Session-Id is missing: initialize first");
    }
    return session;
}

static void take_legacy(mcp_http_request *request, cJSON *message, const char *version) {
    if (e2b__text_equals(e2b__json_member_text(message, "method"), "initialize")) {
        begin_session(request, message);
        return;
    }
    if (version && !mcp_is_legacy_version(version)) {
        refuse(request, 0, message, MCP_INVALID_REQUEST,
               "the version in the header MCP-Protocol-Version is not supported");
        return;
    }
    mcp_http_session *session = find_session(request, message);
    if (session) {
        hand_to(request, &session->session, message);
    }
}

static void take_message(mcp_http_request *request, cJSON *message) {
    const char *version = mcp_http_header(request, "MCP-Protocol-Version");
    const cJSON *meta = e2b__json_member(e2b__json_member(message, "params"), "_meta");
    /* Answers and cancellations always come in, since the calls in flight may wait for them. */
    bool asks_for_work = cJSON_IsArray(message) ||
                         (e2b__json_member(message, "method") && e2b__json_member(message, "id"));
    if (asks_for_work && request->site->is_draining) {
        refuse(request, MHD_HTTP_SERVICE_UNAVAILABLE, message, MCP_INTERNAL_ERROR,
               "the server is shutting down");
        return;
    }
    size_t cost = cJSON_IsArray(message) ? (size_t)cJSON_GetArraySize(message) : asks_for_work;
    if (!mcp_http_charge_in_full(request, cost)) {
        return;
    }
    request->is_modern = e2b__json_member(meta, MCP_META("protocolVersion")) ||
                         e2b__text_equals(version, MCP_MODERN_VERSION);
    if (request->is_modern) {
        take_modern(request, message);
    } else {
        take_legacy(request, message, version);
    }
}

static void take_post(mcp_http_request *request) {
    cJSON *message;
    e2b_bytes text = {e2b__buffer_text(&request->body), request->body.size};
    if (mcp_http_expect_json(request) &&
        mcp_read_message(request->site->options, &request->channel, text, &message)) {
        take_message(request, message);
        cJSON_Delete(message);
    }
}

static void take_delete(mcp_http_request *request) {
    if (e2b__text_equals(mcp_http_header(request, "MCP-Protocol-Version"), MCP_MODERN_VERSION)) {
        mcp_http_add_header(request, MHD_HTTP_HEADER_ALLOW, "POST");
        mcp_http_refuse(request, MHD_HTTP_METHOD_NOT_ALLOWED,
                        "this version has no sessions to end");
        return;
    }
    mcp_http_session *session = find_session(request, NULL);
    if (session) {
        mcp_sessions_remove(&request->tenant->sessions, session);
        request->status = MHD_HTTP_OK;
    }
}

void mcp_take_mcp_request(mcp_http_request *request) {
    (strcmp(request->method, MHD_HTTP_METHOD_POST) == 0 ? take_post : take_delete)(request);
}
