#include "mcp/transport/http_request.h"

#include "common/system/sockets.h"
#include "mcp/transport/rest_errors.h"

#include <stdlib.h>
#include <string.h>

enum {
    KEEPALIVE_MS = 15000,
    /* Only HTTP/1.0 goes through this block, and yet every stream holds one. */
    STREAM_BLOCK_SIZE = 256
};

static void free_if_unused(mcp_http_request *request) {
    if (!request->connection && !request->awaits_reply && !request->is_consulting) {
        e2b_free(request->findings);
        mcp_tenant_drop(request->tenant);
        e2b__buffer_release(&request->caller);
        e2b__buffer_release(&request->headers);
        e2b__buffer_release(&request->output);
        free(request);
    }
}

void mcp_http_suspend(mcp_http_request *request) {
    request->is_suspended = true;
    MHD_suspend_connection(request->connection);
}

static void wake(mcp_http_request *request) {
    if (request->is_suspended) {
        request->is_suspended = false;
        MHD_resume_connection(request->connection);
    }
}

void mcp_http_end_consulting(mcp_http_request *request) {
    request->is_consulting = false;
    wake(request);
    free_if_unused(request);
}

static void send_event(mcp_channel *channel, const char *message, size_t size) {
    mcp_http_request *request = (mcp_http_request *)channel;
    if (request->connection) {
        request->is_streaming = true;
        e2b__buffer_add_text(&request->output, "event: message\ndata: ");
        e2b__buffer_add(&request->output, message, size);
        e2b__buffer_add_text(&request->output, "\n\n");
        wake(request);
    }
}

static void finish(mcp_channel *channel, const char *reply, size_t size, int error_code) {
    mcp_http_request *request = (mcp_http_request *)channel;
    request->awaits_reply = false;
    request->error_code = error_code;
    if (!request->is_streaming) {
        e2b__buffer_add(&request->output, reply, size);
    } else if (size > 0) {
        send_event(channel, reply, size);
    }
    wake(request);
    free_if_unused(request);
}

mcp_http_request *mcp_http_request_new(mcp_site *site, struct MHD_Connection *connection) {
    mcp_http_request *request = malloc(sizeof *request);
    if (request) {
        *request = (mcp_http_request){.channel = {.send = send_event, .finish = finish},
                                      .site = site,
                                      .connection = connection,
                                      .began = e2b__now()};
        mcp_session_open(&request->own_session, NULL);
        e2b__ring_append(&site->requests, &request->node);
    }
    return request;
}

static void drop_body(mcp_http_request *request) {
    if (request->tenant) {
        request->tenant->receiving -= request->body.size;
    }
    e2b__buffer_release(&request->body);
}

void mcp_http_request_completed(void *site, struct MHD_Connection *connection, void **context,
                                enum MHD_RequestTerminationCode reason) {
    (void)site, (void)connection, (void)reason;
    mcp_http_request *request = *context;
    if (request) {
        *context = NULL;
        request->connection = NULL;
        request->is_suspended = false;
        e2b__ring_remove(&request->node);
        drop_body(request);
        mcp_session_end(&request->own_session);
        free_if_unused(request);
    }
}

const char *mcp_http_header(const mcp_http_request *request, const char *name) {
    return MHD_lookup_connection_value(request->connection, MHD_HEADER_KIND, name);
}

void mcp_http_add_header(mcp_http_request *request, const char *name, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    e2b__buffer_add(&request->headers, name, strlen(name) + 1);
    e2b__buffer_vformat(&request->headers, format, arguments);
    e2b__buffer_add_char(&request->headers, '\0');
    va_end(arguments);
}

void mcp_http_refuse(mcp_http_request *request, unsigned status, const char *format, ...) {
    e2b__buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    e2b__buffer_vformat(&text, format, arguments);
    va_end(arguments);
    request->status = status;
    drop_body(request);
    if (request->is_rest) {
        mcp_rest_write_refusal(&request->output, status, e2b__buffer_text(&text));
    } else {
        mcp_refuse_message(&request->channel, NULL, MCP_INVALID_REQUEST, e2b__buffer_text(&text));
    }
    e2b__buffer_release(&text);
}

static ssize_t read_events(void *context, uint64_t position, char *buffer, size_t capacity) {
    (void)position;
    mcp_http_request *request = context;
    size_t left = request->output.size - request->output_sent;
    if (request->output.failed || request->is_abandoned) {
        return MHD_CONTENT_READER_END_WITH_ERROR;
    }
    if (left == 0 && !request->awaits_reply) {
        return MHD_CONTENT_READER_END_OF_STREAM;
    }
    if (left == 0) {
        e2b__buffer_truncate(&request->output, 0);
        request->output_sent = 0;
        mcp_http_suspend(request);
        return 0;
    }
    size_t size = left < capacity ? left : capacity;
    memcpy(buffer, request->output.data + request->output_sent, size);
    request->output_sent += size;
    request->last_sent = e2b__now();
    return (ssize_t)size;
}

static bool add_headers(const mcp_http_request *request, struct MHD_Response *response) {
    const char *type = request->is_streaming      ? "text/event-stream"
                       : request->content_type    ? request->content_type
                       : request->output.size > 0 ? "application/json"
                                                  : NULL;
    const char *const usual[][2] = {
        {MHD_HTTP_HEADER_CONTENT_TYPE, type},
        {MHD_HTTP_HEADER_CACHE_CONTROL, "no-store"},
        {"X-Accel-Buffering", request->is_streaming ? "no" : NULL},
        {MHD_HTTP_HEADER_CONNECTION, request->site->is_draining ? "close" : NULL},
    };
    bool is_whole = !request->headers.failed;
    for (size_t i = 0; is_whole && i < E2B__COUNT(usual); i++) {
        is_whole = !usual[i][1] || MHD_add_response_header(response, usual[i][0], usual[i][1]);
    }
    for (size_t at = 0; is_whole && at < request->headers.size;) {
        const char *name = request->headers.data + at;
        const char *value = name + strlen(name) + 1;
        is_whole = MHD_add_response_header(response, name, value);
        at += strlen(name) + strlen(value) + 2;
    }
    return is_whole;
}

static enum MHD_Result queue(const mcp_http_request *request, unsigned status,
                             struct MHD_Response *response) {
    if (!response) {
        return MHD_NO;
    }
    enum MHD_Result outcome = add_headers(request, response)
                                  ? MHD_queue_response(request->connection, status, response)
                                  : MHD_NO;
    MHD_destroy_response(response);
    request->site->responses[status]++;
    return outcome;
}

/* In the legacy era a 404 would mean that the session has been lost. */
static unsigned status_of_reply(const mcp_http_request *request) {
    switch (request->error_code) {
    case MCP_PARSE_ERROR:
    case MCP_INVALID_REQUEST:
    case MCP_HEADER_MISMATCH:
    case MCP_UNSUPPORTED_VERSION:
        return MHD_HTTP_BAD_REQUEST;
    case MCP_METHOD_NOT_FOUND:
        return request->is_modern ? MHD_HTTP_NOT_FOUND : MHD_HTTP_OK;
    case MCP_INTERNAL_ERROR:
        return MHD_HTTP_INTERNAL_SERVER_ERROR;
    default:
        return request->output.size > 0 ? MHD_HTTP_OK : MHD_HTTP_ACCEPTED;
    }
}

enum MHD_Result mcp_http_respond(mcp_http_request *request) {
    drop_body(request);
    request->stage = MCP_ANSWERING;
    if (request->output.failed) {
        return MHD_NO;
    }
    /* REST has no stream, since its status is not known until the end. */
    if (request->awaits_reply && request->is_rest) {
        mcp_http_suspend(request);
        return MHD_YES;
    }
    if (!request->awaits_reply && !request->is_streaming) {
        return queue(request, request->status ? request->status : status_of_reply(request),
                     MHD_create_response_from_buffer(request->output.size, request->output.data,
                                                     MHD_RESPMEM_PERSISTENT));
    }
    request->is_streaming = true;
    request->last_sent = e2b__now();
    return queue(request, MHD_HTTP_OK,
                 MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, STREAM_BLOCK_SIZE, read_events,
                                                   request, NULL));
}

static uv_os_sock_t socket_of(const mcp_http_request *request) {
    const union MHD_ConnectionInfo *info =
        MHD_get_connection_info(request->connection, MHD_CONNECTION_INFO_CONNECTION_FD);
    return info ? info->connect_fd : SOCKET_NONE;
}

/* libmicrohttpd does not watch a connection while it is suspended, and misses an end that comes
 * together with data. */
static bool has_hung_up(const mcp_http_request *request) {
    return socket_has_hung_up(socket_of(request));
}

static void tend_suspended(mcp_http_request *request, e2b__instant now) {
    if (has_hung_up(request)) {
        request->is_abandoned = true;
        wake(request);
    } else if (request->stage == MCP_ARRIVING) {
        wake(request);
    } else if (request->is_streaming && now >= e2b__after(request->last_sent, KEEPALIVE_MS)) {
        e2b__buffer_add_text(&request->output, ": still here\n\n");
        wake(request);
    }
}

void mcp_http_requests_tend(mcp_site *site, bool ends_all) {
    e2b__instant now = e2b__now();
    /* For the whole of a body, since one that trickles is never idle. */
    int64_t patience_ms = (int64_t)site->options->max_idle_seconds * 1000;
    E2B__FOR_EACH(mcp_http_request, request, &site->requests, node) {
        if (ends_all) {
            request->is_abandoned = true;
            wake(request);
        } else if (request->is_suspended) {
            tend_suspended(request, now);
        } else if (request->stage == MCP_RECEIVING &&
                   (now >= e2b__after(request->began, patience_ms) || has_hung_up(request))) {
            socket_shut(socket_of(request));
        }
    }
}
