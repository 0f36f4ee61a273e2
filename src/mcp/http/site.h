/* The state of the HTTP server, shared by the files of this folder. */
#ifndef E2B_MCP_HTTP_SITE_H
#define E2B_MCP_HTTP_SITE_H

#include "mcp/jsonrpc.h"

#include <microhttpd.h>

typedef struct mcp_site {
    mcp_server server;
    /* Legacy sessions, the one that has been idle longest first. */
    e2b_link sessions;
    size_t session_count;
    /* Every request that has not been answered in full. */
    e2b_link visits;
    e2b_instant next_tending;
    bool is_draining;
} mcp_site;

typedef struct mcp_http_session {
    mcp_session session;
    e2b_link link;
    const char *id;
} mcp_http_session;

/* One HTTP request. It lasts until libmicrohttpd and the exchange have both let go of it. */
typedef struct mcp_visit {
    mcp_channel channel;
    e2b_link link;
    mcp_site *site;
    struct MHD_Connection *connection; /* NULL once it has gone. */
    e2b_buffer body;
    bool is_too_large;

    /* A modern request is a session of its own, which ends with its connection. */
    mcp_session own_session;
    bool is_modern;
    const char *new_session_id;

    bool awaits_reply;
    bool is_abandoned;
    int error_code;
    /* Server-sent events that are still to go out, or else the one reply. */
    e2b_buffer output;
    size_t output_sent;
    bool is_streaming;
    bool is_suspended;
    e2b_instant last_sent;
} mcp_visit;

/* libmicrohttpd's two callbacks. `context` holds the visit. */
enum MHD_Result mcp_http_route(void *site, struct MHD_Connection *connection, const char *path,
                               const char *method, const char *version, const char *data,
                               size_t *size, void **context);
void mcp_visit_completed(void *site, struct MHD_Connection *connection, void **context,
                         enum MHD_RequestTerminationCode reason);

/* NULL if memory runs out. */
mcp_visit *mcp_visit_new(mcp_site *site, struct MHD_Connection *connection);
/* NULL if the request has none by that name. */
const char *mcp_visit_header(const mcp_visit *visit, const char *name);
/* Answers with what the channel has been given, or begins a stream for what it will be. A `status`
 * of 0 is the one that the reply calls for. */
enum MHD_Result mcp_visit_respond(mcp_visit *visit, unsigned status);
enum MHD_Result mcp_visit_respond_with(mcp_visit *visit, unsigned status, const char *json);
/* Keeps quiet streams alive, and ends those whose client has gone, or with `ends_all` every one. */
void mcp_visits_tend(mcp_site *site, bool ends_all);

/* NULL if there is no room for another. */
mcp_http_session *mcp_http_session_new(mcp_site *site);
mcp_http_session *mcp_http_session_find(mcp_site *site, const char *id);
void mcp_http_session_free(mcp_site *site, mcp_http_session *session);

/* What is wrong with a modern request's headers, or NULL. */
const char *mcp_fault_in_headers(const mcp_visit *visit, const cJSON *message);
/* Whether its Host, and its Origin if it has one, name this machine. */
bool mcp_visit_is_local(const mcp_visit *visit);
/* Whether its headers announce a body over the limit that is not worth waiting for. */
bool mcp_visit_is_hopeless(const mcp_visit *visit);

#endif
