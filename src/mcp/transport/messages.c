#include "mcp/transport/messages.h"

#include "mcp/hosting/admission.h"
#include "mcp/transport/headers.h"

#include <string.h>

/* A `status` of 0 is the one that the code calls for. */
static void refuse(mcp_visit *visit, unsigned status, const cJSON *message, int code,
                   const char *text) {
    visit->status = status;
    mcp_refuse_message(&visit->channel, message, code, text);
}

static void hand_to(mcp_visit *visit, mcp_session *session, cJSON *message) {
    visit->awaits_reply = true;
    mcp_session_take(session, &visit->channel, message);
}

static void take_modern(mcp_visit *visit, cJSON *message) {
    const cJSON *meta = e2b__json_member(e2b__json_member(message, "params"), "_meta");
    bool is_request = e2b__json_member(message, "id") && e2b__json_member_text(message, "method");
    const char *fault = mcp_fault_in_headers(visit, message);
    if (is_request && (!e2b__json_member_text(meta, MCP_META("protocolVersion")) ||
                       !cJSON_IsObject(e2b__json_member(meta, MCP_META("clientCapabilities"))))) {
        refuse(visit, MHD_HTTP_BAD_REQUEST, message, MCP_INVALID_PARAMS,
               "_meta needs " MCP_META("protocolVersion") " and " MCP_META("clientCapabilities"));
    } else if (fault) {
        refuse(visit, 0, message, MCP_HEADER_MISMATCH, fault);
    } else {
        hand_to(visit, &visit->own_session, message);
    }
}

static void begin_session(mcp_visit *visit, cJSON *message) {
    mcp_sessions *sessions = &visit->tenant->sessions;
    mcp_http_session *session = mcp_sessions_add(sessions, visit->own_session.caller);
    if (!session) {
        refuse(visit, MHD_HTTP_SERVICE_UNAVAILABLE, message, MCP_INTERNAL_ERROR,
               "there is no room for another session");
        return;
    }
    hand_to(visit, &session->session, message);
    if (session->session.is_initialized) {
        mcp_visit_add_header(visit, "Mcp-Session-Id", "%s", session->id);
    } else {
        mcp_sessions_remove(sessions, session);
    }
}

/* NULL if it has refused the request. */
static mcp_http_session *find_session(mcp_visit *visit, const cJSON *message) {
    const char *id = mcp_visit_header(visit, "Mcp-Session-Id");
    mcp_http_session *session =
        id ? mcp_sessions_find(&visit->tenant->sessions, id, visit->own_session.caller) : NULL;
    if (!session) {
        refuse(visit, id ? MHD_HTTP_NOT_FOUND : MHD_HTTP_BAD_REQUEST, message, MCP_INVALID_REQUEST,
               id ? "this session has ended: initialize again"
                  : "the header Mcp-Session-Id is missing: initialize first");
    }
    return session;
}

static void take_legacy(mcp_visit *visit, cJSON *message, const char *version) {
    if (e2b__text_equals(e2b__json_member_text(message, "method"), "initialize")) {
        begin_session(visit, message);
        return;
    }
    if (version && !mcp_is_legacy_version(version)) {
        refuse(visit, 0, message, MCP_INVALID_REQUEST,
               "the version in the header MCP-Protocol-Version is not supported");
        return;
    }
    mcp_http_session *session = find_session(visit, message);
    if (session) {
        hand_to(visit, &session->session, message);
    }
}

static void take_message(mcp_visit *visit, cJSON *message) {
    const char *version = mcp_visit_header(visit, "MCP-Protocol-Version");
    const cJSON *meta = e2b__json_member(e2b__json_member(message, "params"), "_meta");
    /* Answers and cancellations always come in, since the calls in flight may wait for them. */
    bool asks_for_work = cJSON_IsArray(message) ||
                         (e2b__json_member(message, "method") && e2b__json_member(message, "id"));
    if (asks_for_work && visit->site->is_draining) {
        refuse(visit, MHD_HTTP_SERVICE_UNAVAILABLE, message, MCP_INTERNAL_ERROR,
               "the server is shutting down");
        return;
    }
    size_t cost = cJSON_IsArray(message) ? (size_t)cJSON_GetArraySize(message) : asks_for_work;
    if (!mcp_visit_charge(visit, cost)) {
        return;
    }
    visit->is_modern = e2b__json_member(meta, MCP_META("protocolVersion")) ||
                       e2b__text_equals(version, MCP_MODERN_VERSION);
    if (visit->is_modern) {
        take_modern(visit, message);
    } else {
        take_legacy(visit, message, version);
    }
}

static void take_post(mcp_visit *visit) {
    cJSON *message;
    e2b_bytes text = {e2b__buffer_text(&visit->body), visit->body.size};
    if (mcp_visit_expect_json(visit) &&
        mcp_read_message(visit->site->options, &visit->channel, text, &message)) {
        take_message(visit, message);
        cJSON_Delete(message);
    }
}

static void take_delete(mcp_visit *visit) {
    if (e2b__text_equals(mcp_visit_header(visit, "MCP-Protocol-Version"), MCP_MODERN_VERSION)) {
        mcp_visit_add_header(visit, MHD_HTTP_HEADER_ALLOW, "POST");
        mcp_visit_refuse(visit, MHD_HTTP_METHOD_NOT_ALLOWED, "this version has no sessions to end");
        return;
    }
    mcp_http_session *session = find_session(visit, NULL);
    if (session) {
        mcp_sessions_remove(&visit->tenant->sessions, session);
        visit->status = MHD_HTTP_OK;
    }
}

void mcp_take_mcp_request(mcp_visit *visit) {
    (strcmp(visit->method, MHD_HTTP_METHOD_POST) == 0 ? take_post : take_delete)(visit);
}
