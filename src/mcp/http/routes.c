/* Deciding what an HTTP request is, and which era and session it belongs to. */
#include "mcp/http/site.h"

#include <string.h>
#include <strings.h>

static enum MHD_Result refuse(mcp_visit *visit, unsigned status, const cJSON *message, int code,
                              const char *text) {
    mcp_refuse_message(&visit->channel, message, code, text);
    return mcp_visit_respond(visit, status);
}

static enum MHD_Result refuse_plainly(mcp_visit *visit, unsigned status, const char *text) {
    return refuse(visit, status, NULL, MCP_INVALID_REQUEST, text);
}

static enum MHD_Result hand_to(mcp_visit *visit, mcp_session *session, cJSON *message) {
    visit->awaits_reply = true;
    mcp_session_take(session, &visit->channel, message);
    return mcp_visit_respond(visit, 0);
}

static enum MHD_Result take_modern(mcp_visit *visit, cJSON *message) {
    const cJSON *meta = e2b_json_member(e2b_json_member(message, "params"), "_meta");
    bool is_request = e2b_json_member(message, "id") && e2b_json_member_text(message, "method");
    if (is_request && (!e2b_json_member_text(meta, MCP_META("protocolVersion")) ||
                       !cJSON_IsObject(e2b_json_member(meta, MCP_META("clientCapabilities"))))) {
        return refuse(
            visit, MHD_HTTP_BAD_REQUEST, message, MCP_INVALID_PARAMS,
            "_meta needs " MCP_META("protocolVersion") " and " MCP_META("clientCapabilities"));
    }
    const char *fault = mcp_fault_in_headers(visit, message);
    return fault ? refuse(visit, 0, message, MCP_HEADER_MISMATCH, fault)
                 : hand_to(visit, &visit->own_session, message);
}

static enum MHD_Result begin_session(mcp_visit *visit, cJSON *message) {
    mcp_http_session *session = mcp_http_session_new(visit->site);
    if (!session) {
        return refuse(visit, MHD_HTTP_SERVICE_UNAVAILABLE, message, MCP_INTERNAL_ERROR,
                      "there is no room for another session");
    }
    visit->awaits_reply = true;
    mcp_session_take(&session->session, &visit->channel, message);
    if (session->session.is_initialized) {
        visit->new_session_id = session->id;
    } else {
        mcp_http_session_free(visit->site, session);
    }
    return mcp_visit_respond(visit, 0);
}

/* With no session, it has refused the request and leaves the outcome of that in `refusal`. */
static mcp_http_session *find_session(mcp_visit *visit, const cJSON *message,
                                      enum MHD_Result *refusal) {
    const char *id = mcp_visit_header(visit, "Mcp-Session-Id");
    mcp_http_session *session = id ? mcp_http_session_find(visit->site, id) : NULL;
    if (!session) {
        *refusal = refuse(visit, id ? MHD_HTTP_NOT_FOUND : MHD_HTTP_BAD_REQUEST, message,
                          MCP_INVALID_REQUEST,
                          id ? "this session has ended: initialize again"
                             : "the header Mcp-Session-Id is missing: initialize first");
    }
    return session;
}

static enum MHD_Result take_legacy(mcp_visit *visit, cJSON *message, const char *version) {
    const char *method = e2b_json_member_text(message, "method");
    if (method && strcmp(method, "initialize") == 0) {
        return begin_session(visit, message);
    }
    if (version && !mcp_is_legacy_version(version)) {
        return refuse(visit, 0, message, MCP_INVALID_REQUEST,
                      "the version in the header MCP-Protocol-Version is not supported");
    }
    enum MHD_Result refusal;
    mcp_http_session *session = find_session(visit, message, &refusal);
    return session ? hand_to(visit, &session->session, message) : refusal;
}

static enum MHD_Result take_message(mcp_visit *visit, cJSON *message) {
    const char *version = mcp_visit_header(visit, "MCP-Protocol-Version");
    const cJSON *meta = e2b_json_member(e2b_json_member(message, "params"), "_meta");
    /* Answers and cancellations still come in, since the calls in flight may wait for them. */
    bool asks_for_work = cJSON_IsArray(message) ||
                         (e2b_json_member(message, "method") && e2b_json_member(message, "id"));
    if (visit->site->is_draining && asks_for_work) {
        return refuse(visit, MHD_HTTP_SERVICE_UNAVAILABLE, message, MCP_INTERNAL_ERROR,
                      "the server is shutting down");
    }
    visit->is_modern = e2b_json_member(meta, MCP_META("protocolVersion")) ||
                       (version && strcmp(version, MCP_MODERN_VERSION) == 0);
    return visit->is_modern ? take_modern(visit, message) : take_legacy(visit, message, version);
}

/* A form on a web page cannot send this type without asking first. */
static bool is_json(const char *type) {
    static const char json[] = "application/json";
    return type && strncasecmp(type, json, strlen(json)) == 0 && strchr("; \t", type[strlen(json)]);
}

static enum MHD_Result take_post(mcp_visit *visit) {
    const mcp_options *options = visit->site->server.options;
    if (!is_json(mcp_visit_header(visit, MHD_HTTP_HEADER_CONTENT_TYPE))) {
        return refuse_plainly(visit, MHD_HTTP_UNSUPPORTED_MEDIA_TYPE,
                              "the Content-Type must be application/json");
    }
    if (visit->is_too_large) {
        mcp_refuse_size(options, &visit->channel);
        return mcp_visit_respond(visit, MHD_HTTP_CONTENT_TOO_LARGE);
    }
    cJSON *message;
    e2b_bytes text = {e2b_buffer_text(&visit->body), visit->body.size};
    if (!mcp_read_message(options, &visit->channel, text, &message)) {
        return mcp_visit_respond(visit, 0);
    }
    enum MHD_Result outcome = take_message(visit, message);
    cJSON_Delete(message);
    return outcome;
}

static enum MHD_Result take_delete(mcp_visit *visit) {
    enum MHD_Result refusal;
    mcp_http_session *session = find_session(visit, NULL, &refusal);
    if (!session) {
        return refusal;
    }
    mcp_http_session_free(visit->site, session);
    return mcp_visit_respond_with(visit, MHD_HTTP_OK, "");
}

static enum MHD_Result dispatch(mcp_visit *visit, const char *path, const char *method) {
    if (!mcp_visit_is_local(visit)) {
        return refuse_plainly(visit, MHD_HTTP_FORBIDDEN,
                              "the Host and the Origin must be localhost or a loopback address");
    }
    if (strcmp(path, "/health") == 0) {
        return visit->site->is_draining
                   ? mcp_visit_respond_with(visit, MHD_HTTP_SERVICE_UNAVAILABLE,
                                            "{\"status\":\"draining\"}")
                   : mcp_visit_respond_with(visit, MHD_HTTP_OK, "{\"status\":\"ok\"}");
    }
    if (strcmp(path, "/mcp") != 0) {
        return refuse_plainly(visit, MHD_HTTP_NOT_FOUND, "MCP is served at /mcp");
    }
    if (strcmp(method, MHD_HTTP_METHOD_POST) == 0) {
        return take_post(visit);
    }
    const char *version = mcp_visit_header(visit, "MCP-Protocol-Version");
    bool has_sessions = !version || strcmp(version, MCP_MODERN_VERSION) != 0;
    return has_sessions && strcmp(method, MHD_HTTP_METHOD_DELETE) == 0
               ? take_delete(visit)
               : refuse_plainly(visit, MHD_HTTP_METHOD_NOT_ALLOWED, "send each message as a POST");
}

/* A body that is too large is read to its end and dropped: a reply midway would not be heard. */
static void take_data(mcp_visit *visit, const char *data, size_t size) {
    size_t room = visit->site->server.options->max_message_size - visit->body.size;
    visit->is_too_large = visit->is_too_large || size > room;
    if (visit->is_too_large) {
        e2b_buffer_release(&visit->body);
    } else {
        e2b_buffer_add(&visit->body, data, size);
    }
}

enum MHD_Result mcp_http_route(void *site, struct MHD_Connection *connection, const char *path,
                               const char *method, const char *version, const char *data,
                               size_t *size, void **context) {
    (void)version;
    mcp_visit *visit = *context;
    if (!visit) {
        *context = visit = mcp_visit_new(site, connection);
        if (!visit) {
            return MHD_NO;
        }
        visit->is_too_large = mcp_visit_is_hopeless(visit);
        return visit->is_too_large ? dispatch(visit, path, method) : MHD_YES;
    }
    if (*size == 0) {
        return dispatch(visit, path, method);
    }
    take_data(visit, data, *size);
    *size = 0;
    return visit->body.failed ? MHD_NO : MHD_YES;
}
