/* One HTTP request, and its answer: one JSON text, or a stream of events. */
#ifndef E2B_MCP_TRANSPORT_HTTP_REQUEST_H
#define E2B_MCP_TRANSPORT_HTTP_REQUEST_H

#include "mcp/protocol/jsonrpc.h"
#include "mcp/transport/site.h"

#include <microhttpd.h>

typedef enum mcp_stage {
    MCP_ARRIVING,  /* Its headers are here. It may be waiting for the identity provider's keys. */
    MCP_RECEIVING, /* It has been let in or refused, and its body is coming. */
    MCP_ANSWERING
} mcp_stage;

/* It lasts until libmicrohttpd and the exchange have both let go of it. */
typedef struct mcp_http_request {
    mcp_channel channel;
    e2b__ring node;
    mcp_site *site;
    struct MHD_Connection *connection; /* NULL once it has gone. */
    e2b__instant began;
    mcp_stage stage;

    /* These texts last as long as the connection is there. */
    const struct mcp_route *route;
    const char *method;
    const char *path_end;  /* What follows the route's own path and a slash, or NULL. */
    const char *link_name; /* The link that it asks for, or NULL. */
    const struct mcp_page_route *page_route; /* In place of `route`. */
    bool is_rest;
    /* Whether it waits for the store, and what that has said of it, as an owner or NULL. */
    bool is_consulting;
    struct mcp_findings *findings;

    /* Once it has been let in. A modern or REST request is a session of its own, which ends with
     * its connection, and that has the caller's name in any case. */
    mcp_tenant *tenant;
    mcp_session own_session;
    e2b__buffer caller;
    size_t removals; /* Its tenant's, when it was let in. */
    size_t charged;
    bool is_one_too_many; /* For its link, so its body is not waited for. */
    bool is_modern;
    e2b__buffer body;
    uint64_t received;

    /* 0 until it has been refused, or something else has decided it. */
    unsigned status;
    e2b__buffer headers;      /* Names and values, each with its NUL. */
    const char *content_type; /* NULL for JSON. */
    bool awaits_reply;
    bool is_abandoned;
    int error_code;
    /* Server-sent events that are still to go out, or else the one reply. */
    e2b__buffer output;
    size_t output_sent;
    bool is_streaming;
    bool is_suspended;
    e2b__instant last_sent;
} mcp_http_request;

/* NULL if memory runs out. */
mcp_http_request *mcp_http_request_new(mcp_site *site, struct MHD_Connection *connection);
/* libmicrohttpd's callback for the end of a request. `context` holds the request. */
void mcp_http_request_completed(void *site, struct MHD_Connection *connection, void **context,
                                enum MHD_RequestTerminationCode reason);

/* NULL if the request has none by that name. */
const char *mcp_http_header(const mcp_http_request *request, const char *name);

E2B__PRINTF(3, 4)
void mcp_http_add_header(mcp_http_request *request, const char *name, const char *format, ...);
/* Makes the answer an error, in the form that the route's callers expect. */
E2B__PRINTF(3, 4)
void mcp_http_refuse(mcp_http_request *request, unsigned status, const char *format, ...);
/* Sends the answer, or else begins a stream for it, or waits for it. */
enum MHD_Result mcp_http_respond(mcp_http_request *request);
/* It is taken up again when its answer comes, or if it is arriving, when it is next tended. */
void mcp_http_suspend(mcp_http_request *request);

/* Takes it up again, or frees it if its connection has gone. */
void mcp_http_end_consulting(mcp_http_request *request);

/* Keeps quiet streams alive, and ends requests whose client has gone or is too slow, or with
 * `ends_all` every one. */
void mcp_http_requests_tend(mcp_site *site, bool ends_all);

#endif
