#include "mcp/transport/http_request.h"

#include "mcp/transport/rest_errors.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

enum {
    KEEPALIVE_MS = 15000,
    STREAM_BLOCK_SIZE = 8192
};

static void free_if_unused(mcp_visit *visit) {
    if (!visit->connection && !visit->awaits_reply) {
        mcp_tenant_drop(visit->tenant);
        e2b__buffer_release(&visit->caller);
        e2b__buffer_release(&visit->headers);
        e2b__buffer_release(&visit->output);
        free(visit);
    }
}

void mcp_visit_suspend(mcp_visit *visit) {
    visit->is_suspended = true;
    MHD_suspend_connection(visit->connection);
}

static void wake(mcp_visit *visit) {
    if (visit->is_suspended) {
        visit->is_suspended = false;
        MHD_resume_connection(visit->connection);
    }
}

static void send_event(mcp_channel *channel, const char *message, size_t size) {
    mcp_visit *visit = (mcp_visit *)channel;
    if (visit->connection) {
        visit->is_streaming = true;
        e2b__buffer_add_text(&visit->output, "event: message\ndata: ");
        e2b__buffer_add(&visit->output, message, size);
        e2b__buffer_add_text(&visit->output, "\n\n");
        wake(visit);
    }
}

static void finish(mcp_channel *channel, const char *reply, size_t size, int error_code) {
    mcp_visit *visit = (mcp_visit *)channel;
    visit->awaits_reply = false;
    visit->error_code = error_code;
    if (!visit->is_streaming) {
        e2b__buffer_add(&visit->output, reply, size);
    } else if (size > 0) {
        send_event(channel, reply, size);
    }
    wake(visit);
    free_if_unused(visit);
}

mcp_visit *mcp_visit_new(mcp_site *site, struct MHD_Connection *connection) {
    mcp_visit *visit = malloc(sizeof *visit);
    if (visit) {
        *visit = (mcp_visit){.channel = {.send = send_event, .finish = finish},
                             .site = site,
                             .connection = connection,
                             .began = e2b__now()};
        mcp_session_open(&visit->own_session, NULL);
        e2b__ring_append(&site->visits, &visit->link);
    }
    return visit;
}

void mcp_visit_completed(void *site, struct MHD_Connection *connection, void **context,
                         enum MHD_RequestTerminationCode reason) {
    (void)site, (void)connection, (void)reason;
    mcp_visit *visit = *context;
    if (visit) {
        *context = NULL;
        visit->connection = NULL;
        visit->is_suspended = false;
        e2b__ring_remove(&visit->link);
        mcp_visit_drop_body(visit);
        mcp_session_end(&visit->own_session);
        free_if_unused(visit);
    }
}

const char *mcp_visit_header(const mcp_visit *visit, const char *name) {
    return MHD_lookup_connection_value(visit->connection, MHD_HEADER_KIND, name);
}

void mcp_visit_drop_body(mcp_visit *visit) {
    if (visit->tenant) {
        visit->tenant->receiving -= visit->body.size;
    }
    e2b__buffer_release(&visit->body);
}

void mcp_visit_add_header(mcp_visit *visit, const char *name, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    e2b__buffer_add(&visit->headers, name, strlen(name) + 1);
    e2b__buffer_vformat(&visit->headers, format, arguments);
    e2b__buffer_add_char(&visit->headers, '\0');
    va_end(arguments);
}

void mcp_visit_refuse(mcp_visit *visit, unsigned status, const char *format, ...) {
    e2b__buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    e2b__buffer_vformat(&text, format, arguments);
    va_end(arguments);
    visit->status = status;
    mcp_visit_drop_body(visit);
    if (visit->is_rest) {
        mcp_rest_write_refusal(&visit->output, status, e2b__buffer_text(&text));
    } else {
        mcp_refuse_message(&visit->channel, NULL, MCP_INVALID_REQUEST, e2b__buffer_text(&text));
    }
    e2b__buffer_release(&text);
}

static ssize_t read_events(void *context, uint64_t position, char *buffer, size_t capacity) {
    (void)position;
    mcp_visit *visit = context;
    size_t left = visit->output.size - visit->output_sent;
    if (visit->output.failed || visit->is_abandoned) {
        return MHD_CONTENT_READER_END_WITH_ERROR;
    }
    if (left == 0 && !visit->awaits_reply) {
        return MHD_CONTENT_READER_END_OF_STREAM;
    }
    if (left == 0) {
        e2b__buffer_truncate(&visit->output, 0);
        visit->output_sent = 0;
        mcp_visit_suspend(visit);
        return 0;
    }
    size_t size = left < capacity ? left : capacity;
    memcpy(buffer, visit->output.data + visit->output_sent, size);
    visit->output_sent += size;
    visit->last_sent = e2b__now();
    return (ssize_t)size;
}

static bool add_headers(const mcp_visit *visit, struct MHD_Response *response) {
    const char *type = visit->is_streaming      ? "text/event-stream"
                       : visit->output.size > 0 ? "application/json"
                                                : NULL;
    const char *const usual[][2] = {
        {MHD_HTTP_HEADER_CONTENT_TYPE, type},
        {MHD_HTTP_HEADER_CACHE_CONTROL, "no-store"},
        {"X-Accel-Buffering", visit->is_streaming ? "no" : NULL},
        {MHD_HTTP_HEADER_CONNECTION, visit->site->is_draining ? "close" : NULL},
    };
    bool is_whole = !visit->headers.failed;
    for (size_t i = 0; is_whole && i < E2B__COUNT(usual); i++) {
        is_whole = !usual[i][1] || MHD_add_response_header(response, usual[i][0], usual[i][1]);
    }
    for (size_t at = 0; is_whole && at < visit->headers.size;) {
        const char *name = visit->headers.data + at;
        const char *value = name + strlen(name) + 1;
        is_whole = MHD_add_response_header(response, name, value);
        at += strlen(name) + strlen(value) + 2;
    }
    return is_whole;
}

static enum MHD_Result queue(const mcp_visit *visit, unsigned status,
                             struct MHD_Response *response) {
    if (!response) {
        return MHD_NO;
    }
    enum MHD_Result outcome = add_headers(visit, response)
                                  ? MHD_queue_response(visit->connection, status, response)
                                  : MHD_NO;
    MHD_destroy_response(response);
    visit->site->responses[status]++;
    return outcome;
}

/* In the legacy era a 404 would mean that the session has been lost. */
static unsigned status_of_reply(const mcp_visit *visit) {
    switch (visit->error_code) {
    case MCP_PARSE_ERROR:
    case MCP_INVALID_REQUEST:
    case MCP_HEADER_MISMATCH:
    case MCP_UNSUPPORTED_VERSION:
        return MHD_HTTP_BAD_REQUEST;
    case MCP_METHOD_NOT_FOUND:
        return visit->is_modern ? MHD_HTTP_NOT_FOUND : MHD_HTTP_OK;
    case MCP_INTERNAL_ERROR:
        return MHD_HTTP_INTERNAL_SERVER_ERROR;
    default:
        return visit->output.size > 0 ? MHD_HTTP_OK : MHD_HTTP_ACCEPTED;
    }
}

enum MHD_Result mcp_visit_respond(mcp_visit *visit) {
    mcp_visit_drop_body(visit);
    visit->stage = MCP_ANSWERING;
    if (visit->output.failed) {
        return MHD_NO;
    }
    /* REST has no stream, since its status is not known until the end. */
    if (visit->awaits_reply && visit->is_rest) {
        mcp_visit_suspend(visit);
        return MHD_YES;
    }
    if (!visit->awaits_reply && !visit->is_streaming) {
        return queue(visit, visit->status ? visit->status : status_of_reply(visit),
                     MHD_create_response_from_buffer(visit->output.size, visit->output.data,
                                                     MHD_RESPMEM_PERSISTENT));
    }
    visit->is_streaming = true;
    visit->last_sent = e2b__now();
    return queue(visit, MHD_HTTP_OK,
                 MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, STREAM_BLOCK_SIZE, read_events,
                                                   visit, NULL));
}

static int socket_of(const mcp_visit *visit) {
    const union MHD_ConnectionInfo *info =
        MHD_get_connection_info(visit->connection, MHD_CONNECTION_INFO_CONNECTION_FD);
    return info ? info->connect_fd : -1;
}

/* libmicrohttpd does not watch a connection while it is suspended, and misses an end that comes
 * together with data. */
static bool has_hung_up(const mcp_visit *visit) {
    char next;
    ssize_t count = recv(socket_of(visit), &next, 1, MSG_PEEK | MSG_DONTWAIT);
    return count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR);
}

static void tend_suspended(mcp_visit *visit, e2b__instant now) {
    if (has_hung_up(visit)) {
        visit->is_abandoned = true;
        wake(visit);
    } else if (visit->stage == MCP_ARRIVING) {
        wake(visit);
    } else if (visit->is_streaming && now >= e2b__after(visit->last_sent, KEEPALIVE_MS)) {
        e2b__buffer_add_text(&visit->output, ": still here\n\n");
        wake(visit);
    }
}

void mcp_visits_tend(mcp_site *site, bool ends_all) {
    e2b__instant now = e2b__now();
    /* For the whole of a body, since one that trickles is never idle. */
    int64_t patience_ms = (int64_t)site->options->max_idle_seconds * 1000;
    E2B__FOR_EACH(mcp_visit, visit, &site->visits, link) {
        if (ends_all) {
            visit->is_abandoned = true;
            wake(visit);
        } else if (visit->is_suspended) {
            tend_suspended(visit, now);
        } else if (visit->stage == MCP_RECEIVING &&
                   (now >= e2b__after(visit->began, patience_ms) || has_hung_up(visit))) {
            (void)shutdown(socket_of(visit), SHUT_RDWR);
        }
    }
}
