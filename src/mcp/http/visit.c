/* Answering one HTTP request: at once as JSON, or as a stream of events. */
#include "mcp/http/site.h"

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
        e2b_buffer_release(&visit->body);
        e2b_buffer_release(&visit->output);
        free(visit);
    }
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
        e2b_buffer_add_text(&visit->output, "event: message\ndata: ");
        e2b_buffer_add(&visit->output, message, size);
        e2b_buffer_add_text(&visit->output, "\n\n");
        wake(visit);
    }
}

static void finish(mcp_channel *channel, const char *reply, size_t size, int error_code) {
    mcp_visit *visit = (mcp_visit *)channel;
    visit->awaits_reply = false;
    visit->error_code = error_code;
    if (!visit->is_streaming) {
        e2b_buffer_add(&visit->output, reply, size);
    } else if (size > 0) {
        send_event(channel, reply, size);
    }
    wake(visit);
    free_if_unused(visit);
}

mcp_visit *mcp_visit_new(mcp_site *site, struct MHD_Connection *connection) {
    mcp_visit *visit = calloc(1, sizeof *visit);
    if (visit) {
        visit->channel = (mcp_channel){.send = send_event, .finish = finish};
        visit->site = site;
        visit->connection = connection;
        mcp_session_open(&visit->own_session, &site->server);
        e2b_ring_append(&site->visits, &visit->link);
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
        e2b_ring_remove(&visit->link);
        mcp_session_end(&visit->own_session);
        free_if_unused(visit);
    }
}

const char *mcp_visit_header(const mcp_visit *visit, const char *name) {
    return MHD_lookup_connection_value(visit->connection, MHD_HEADER_KIND, name);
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
        e2b_buffer_truncate(&visit->output, 0);
        visit->output_sent = 0;
        visit->is_suspended = true;
        MHD_suspend_connection(visit->connection);
        return 0;
    }
    size_t size = left < capacity ? left : capacity;
    memcpy(buffer, visit->output.data + visit->output_sent, size);
    visit->output_sent += size;
    visit->last_sent = e2b_now();
    return (ssize_t)size;
}

static enum MHD_Result queue(const mcp_visit *visit, unsigned status, struct MHD_Response *response,
                             const char *type) {
    const char *const headers[][2] = {
        {MHD_HTTP_HEADER_CONTENT_TYPE, type},
        {MHD_HTTP_HEADER_CACHE_CONTROL, "no-store"},
        {"X-Accel-Buffering", visit->is_streaming ? "no" : NULL},
        {"Mcp-Session-Id", visit->new_session_id},
        {MHD_HTTP_HEADER_ALLOW, status == MHD_HTTP_METHOD_NOT_ALLOWED ? "POST, DELETE" : NULL},
        {MHD_HTTP_HEADER_CONNECTION, visit->site->is_draining ? "close" : NULL},
    };
    if (!response) {
        return MHD_NO;
    }
    enum MHD_Result outcome = MHD_YES;
    for (size_t i = 0; outcome == MHD_YES && i < E2B_COUNT(headers); i++) {
        outcome = headers[i][1] ? MHD_add_response_header(response, headers[i][0], headers[i][1])
                                : outcome;
    }
    outcome =
        outcome == MHD_YES ? MHD_queue_response(visit->connection, status, response) : outcome;
    MHD_destroy_response(response);
    return outcome;
}

enum MHD_Result mcp_visit_respond_with(mcp_visit *visit, unsigned status, const char *json) {
    /* It is only read, and it lasts as long as the request. */
    struct MHD_Response *response =
        MHD_create_response_from_buffer(strlen(json), (void *)json, MHD_RESPMEM_PERSISTENT);
    return queue(visit, status, response, *json ? "application/json" : NULL);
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
    default:
        return visit->output.size > 0 ? MHD_HTTP_OK : MHD_HTTP_ACCEPTED;
    }
}

enum MHD_Result mcp_visit_respond(mcp_visit *visit, unsigned status) {
    e2b_buffer_release(&visit->body);
    if (visit->output.failed) {
        return MHD_NO;
    }
    if (!visit->awaits_reply && !visit->is_streaming) {
        return mcp_visit_respond_with(visit, status ? status : status_of_reply(visit),
                                      e2b_buffer_text(&visit->output));
    }
    visit->is_streaming = true;
    visit->last_sent = e2b_now();
    return queue(visit, MHD_HTTP_OK,
                 MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, STREAM_BLOCK_SIZE, read_events,
                                                   visit, NULL),
                 "text/event-stream");
}

/* libmicrohttpd does not watch a connection while it is suspended. */
static bool has_hung_up(const mcp_visit *visit) {
    const union MHD_ConnectionInfo *info =
        MHD_get_connection_info(visit->connection, MHD_CONNECTION_INFO_CONNECTION_FD);
    char next;
    ssize_t count = info ? recv(info->connect_fd, &next, 1, MSG_PEEK | MSG_DONTWAIT) : 1;
    return count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR);
}

void mcp_visits_tend(mcp_site *site, bool ends_all) {
    e2b_instant now = e2b_now();
    for (e2b_link *link = site->visits.next; link != &site->visits; link = link->next) {
        mcp_visit *visit = E2B_CONTAINER_OF(link, mcp_visit, link);
        if (ends_all || (visit->is_suspended && has_hung_up(visit))) {
            visit->is_abandoned = true;
            wake(visit);
        } else if (visit->is_suspended && now >= e2b_after(visit->last_sent, KEEPALIVE_MS)) {
            e2b_buffer_add_text(&visit->output, ": still here\n\n");
            wake(visit);
        }
    }
}
