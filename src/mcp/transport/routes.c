#include "mcp/transport/routes.h"

#include "mcp/hosting/admission.h"
#include "mcp/transport/headers.h"
#include "mcp/transport/messages.h"
#include "mcp/transport/rest.h"

#include <string.h>

enum {
    /* A message this small is read before it is charged for, since it may be a free one. */
    SMALL_MESSAGE = 4096,
    /* The bodies that one link may be sending at once, in messages of the largest size. */
    BODIES_PER_LINK = 4,
    /* A refused body is read and dropped, since many clients listen only once they have sent. */
    MOST_EXCESS = 64 << 20,
    MOST_FROM_STRANGERS = 1 << 20
};

enum {
    HAS_SUBPATHS = 1 << 0,
    NEEDS_TENANT = 1 << 1,
    IS_REST = 1 << 2,
    /* A load balancer's probe may have any Host. */
    IS_PROBE = 1 << 3
};

typedef struct mcp_route {
    const char *path;
    const char *methods[2];
    unsigned traits;
    void (*take)(mcp_visit *visit);
} mcp_route;

static void take_health_request(mcp_visit *visit) {
    bool is_draining = visit->site->is_draining;
    visit->status = is_draining ? MHD_HTTP_SERVICE_UNAVAILABLE : MHD_HTTP_OK;
    e2b__buffer_format(&visit->output, "{\"status\":\"%s\"}", is_draining ? "draining" : "ok");
}

static const mcp_route ROUTES[] = {
    {"/mcp", {"POST", "DELETE"}, HAS_SUBPATHS | NEEDS_TENANT, mcp_take_mcp_request},
    {MCP_TOOLS_PATH, {"POST"}, HAS_SUBPATHS | NEEDS_TENANT | IS_REST, mcp_take_tool_request},
    {"/v1/openapi.json", {"GET", "HEAD"}, NEEDS_TENANT | IS_REST, mcp_take_openapi_request},
    {MCP_METADATA_PATH, {"GET", "HEAD"}, HAS_SUBPATHS | IS_REST, mcp_take_metadata_request},
    {"/health", {"GET", "HEAD"}, IS_PROBE | IS_REST, take_health_request},
};

static bool has_trait(const mcp_visit *visit, unsigned trait) {
    return visit->route && (visit->route->traits & trait);
}

static void find_route(mcp_visit *visit, const char *path) {
    for (const mcp_route *route = ROUTES; route < ROUTES + E2B__COUNT(ROUTES); route++) {
        size_t size = strlen(route->path);
        if (strncmp(path, route->path, size) == 0 &&
            (!path[size] || (path[size] == '/' && (route->traits & HAS_SUBPATHS)))) {
            visit->route = route;
            visit->path_end = path[size] && path[size + 1] ? path + size + 1 : NULL;
        }
    }
    visit->is_rest = !visit->route || has_trait(visit, IS_REST);
    visit->link_name = visit->is_rest ? MHD_lookup_connection_value(visit->connection,
                                                                    MHD_GET_ARGUMENT_KIND, "link")
                                      : visit->path_end;
}

static void refuse_size(mcp_visit *visit) {
    mcp_visit_refuse(visit, MHD_HTTP_CONTENT_TOO_LARGE, MCP_TOO_LARGE,
                     visit->site->options->max_message_size);
}

static void check_request(mcp_visit *visit) {
    const char *const *methods = visit->route->methods;
    uint64_t size = mcp_visit_announced_size(visit);
    if (!e2b__text_equals(visit->method, methods[0]) &&
        !e2b__text_equals(visit->method, methods[1])) {
        mcp_visit_add_header(visit, MHD_HTTP_HEADER_ALLOW, "%s%s%s", methods[0],
                             methods[1] ? ", " : "", methods[1] ? methods[1] : "");
        mcp_visit_refuse(visit, MHD_HTTP_METHOD_NOT_ALLOWED, "send this as a %s", methods[0]);
    } else if (size > visit->site->options->max_message_size) {
        refuse_size(visit);
    } else if (visit->tenant && (visit->is_rest || size > SMALL_MESSAGE)) {
        mcp_visit_charge(visit, 1);
    }
}

static uint64_t most_worth_reading(const mcp_visit *visit) {
    return visit->tenant ? visit->site->options->max_message_size + MOST_EXCESS
                         : MOST_FROM_STRANGERS;
}

static enum MHD_Result arrive(mcp_visit *visit, const char *path, const char *method) {
    visit->method = method;
    find_route(visit, path);
    bool takes_any_host = has_trait(visit, IS_PROBE) && visit->site->options->links_path;
    if (!takes_any_host && !mcp_visit_is_for_us(visit)) {
        mcp_visit_refuse(visit, MHD_HTTP_FORBIDDEN,
                         "the Host and the Origin must be loopback, or the server's --public-url");
    } else if (!visit->route) {
        mcp_visit_refuse(visit, MHD_HTTP_NOT_FOUND,
                         "MCP is served at /mcp, REST at " MCP_TOOLS_PATH
                         "/NAME, and metrics on the port of --metrics");
    } else if (has_trait(visit, NEEDS_TENANT) && !mcp_visit_admit(visit)) {
        mcp_visit_suspend(visit);
        return MHD_YES;
    } else if (!visit->status) {
        check_request(visit);
    }
    visit->stage = MCP_RECEIVING;
    bool is_answered_now =
        visit->status &&
        (visit->is_one_too_many || mcp_visit_header(visit, MHD_HTTP_HEADER_EXPECT) ||
         mcp_visit_announced_size(visit) > most_worth_reading(visit));
    return is_answered_now ? mcp_visit_respond(visit) : MHD_YES;
}

static void keep_data(mcp_visit *visit, const char *data, size_t size) {
    mcp_tenant *tenant = visit->tenant;
    size_t largest = visit->site->options->max_message_size;
    if (visit->received > largest) {
        refuse_size(visit);
    } else if (tenant->link && (tenant->receiving + size) / BODIES_PER_LINK > largest) {
        mcp_visit_put_off(visit, 1, "the link is sending too much at once");
    } else if (visit->received <= SMALL_MESSAGE || mcp_visit_charge(visit, 1)) {
        e2b__buffer_add(&visit->body, data, size);
        tenant->receiving += visit->body.failed ? 0 : size;
    }
}

static enum MHD_Result receive(mcp_visit *visit, const char *data, size_t *size) {
    visit->received += *size;
    if (visit->tenant && !visit->status) {
        keep_data(visit, data, *size);
    }
    *size = 0;
    return visit->body.failed || visit->received > most_worth_reading(visit) ? MHD_NO : MHD_YES;
}

static enum MHD_Result dispatch(mcp_visit *visit) {
    if (!visit->status && visit->tenant && visit->tenant->is_retired) {
        mcp_visit_add_header(visit, MHD_HTTP_HEADER_RETRY_AFTER, "1");
        mcp_visit_refuse(visit, MHD_HTTP_SERVICE_UNAVAILABLE,
                         "the link was changed while this was on its way; send it again");
    }
    if (!visit->status) {
        visit->route->take(visit);
    }
    return mcp_visit_respond(visit);
}

enum MHD_Result mcp_http_route(void *site, struct MHD_Connection *connection, const char *path,
                               const char *method, const char *version, const char *data,
                               size_t *size, void **context) {
    (void)version;
    mcp_visit *visit = *context = *context ? *context : mcp_visit_new(site, connection);
    if (!visit || visit->is_abandoned) {
        return MHD_NO;
    }
    switch (visit->stage) {
    case MCP_ARRIVING:
        return arrive(visit, path, method);
    case MCP_RECEIVING:
        return *size > 0 ? receive(visit, data, size) : dispatch(visit);
    default:
        return mcp_visit_respond(visit);
    }
}
