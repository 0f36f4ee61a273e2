#include "mcp/transport/routes.h"

#include "mcp/hosting/admission.h"
#include "mcp/transport/headers.h"
#include "mcp/transport/messages.h"
#include "mcp/transport/rest.h"
#include "mcp/web/web.h"

#include <string.h>

enum {
    /* A message this small is read before it is charged for, since it may be a free one. */
    SMALL_MESSAGE = 4096,
    /* The bodies that one link may be sending at once, in messages of the largest size. */
    BODIES_PER_LINK = 4,
    /* A refused body is read and dropped, since many clients listen only once they have sent. */
    MOST_EXCESS = 64 << 20,
    MOST_FROM_STRANGERS = 1 << 20,
    LARGEST_FORM = 16 << 10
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
    void (*take)(mcp_http_request *request);
} mcp_route;

static void take_health_request(mcp_http_request *request) {
    bool is_draining = request->site->is_draining;
    request->status = is_draining ? MHD_HTTP_SERVICE_UNAVAILABLE : MHD_HTTP_OK;
    e2b__buffer_format(&request->output, "{\"status\":\"%s\"}", is_draining ? "draining" : "ok");
}

static const mcp_route ROUTES[] = {
    {"/mcp", {"POST", "DELETE"}, HAS_SUBPATHS | NEEDS_TENANT, mcp_take_mcp_request},
    {MCP_TOOLS_PATH, {"POST"}, HAS_SUBPATHS | NEEDS_TENANT | IS_REST, mcp_take_tool_request},
    {"/v1/openapi.json", {"GET", "HEAD"}, NEEDS_TENANT | IS_REST, mcp_take_openapi_request},
    {MCP_METADATA_PATH, {"GET", "HEAD"}, HAS_SUBPATHS | IS_REST, mcp_take_metadata_request},
    {"/health", {"GET", "HEAD"}, IS_PROBE | IS_REST, take_health_request},
};

static bool has_trait(const mcp_http_request *request, unsigned trait) {
    return request->route && (request->route->traits & trait);
}

static void find_route(mcp_http_request *request, const char *path) {
    /* Beside stdio, the port is for the pages alone. */
    size_t count = request->site->options->http_address ? E2B__COUNT(ROUTES) : 0;
    request->page_route = mcp_web_find(request->site, path);
    for (const mcp_route *route = ROUTES; route < ROUTES + count; route++) {
        size_t size = strlen(route->path);
        if (strncmp(path, route->path, size) == 0 &&
            (!path[size] || (path[size] == '/' && (route->traits & HAS_SUBPATHS)))) {
            request->route = route;
            request->path_end = path[size] && path[size + 1] ? path + size + 1 : NULL;
        }
    }
    request->is_rest = !request->route || has_trait(request, IS_REST);
    request->link_name =
        request->is_rest
            ? MHD_lookup_connection_value(request->connection, MHD_GET_ARGUMENT_KIND, "link")
            : request->path_end;
}

static void refuse_size(mcp_http_request *request) {
    mcp_http_refuse(request, MHD_HTTP_CONTENT_TOO_LARGE, MCP_TOO_LARGE,
                    request->site->options->max_message_size);
}

static void check_request(mcp_http_request *request) {
    const char *const *methods = request->route->methods;
    uint64_t size = mcp_http_announced_size(request);
    if (!e2b__text_equals(request->method, methods[0]) &&
        !e2b__text_equals(request->method, methods[1])) {
        mcp_http_add_header(request, MHD_HTTP_HEADER_ALLOW, "%s%s%s", methods[0],
                            methods[1] ? ", " : "", methods[1] ? methods[1] : "");
        mcp_http_refuse(request, MHD_HTTP_METHOD_NOT_ALLOWED, "send this as a %s", methods[0]);
    } else if (size > request->site->options->max_message_size) {
        refuse_size(request);
    } else if (request->tenant && (request->is_rest || size > SMALL_MESSAGE)) {
        mcp_http_charge(request, 1);
    }
}

static uint64_t most_worth_reading(const mcp_http_request *request) {
    return request->tenant ? request->site->options->max_message_size + MOST_EXCESS
                           : MOST_FROM_STRANGERS;
}

static enum MHD_Result arrive(mcp_http_request *request, const char *path, const char *method) {
    request->method = method;
    find_route(request, path);
    bool takes_any_host = has_trait(request, IS_PROBE) && request->site->options->links_path;
    if (!takes_any_host && !mcp_http_is_for_us(request)) {
        mcp_http_refuse(request, MHD_HTTP_FORBIDDEN,
                        "the Host and the Origin must be loopback, or the server's --public-url");
    } else if (request->page_route) {
        request->stage = MCP_RECEIVING;
        return MHD_YES;
    } else if (!request->route) {
        mcp_http_refuse(request, MHD_HTTP_NOT_FOUND,
                        "MCP is served at /mcp, REST at " MCP_TOOLS_PATH
                        "/NAME, and metrics on the port of --metrics");
    } else if (has_trait(request, NEEDS_TENANT) && !mcp_http_admit(request)) {
        mcp_http_suspend(request);
        return MHD_YES;
    } else if (!request->status) {
        check_request(request);
    }
    request->stage = MCP_RECEIVING;
    bool is_answered_now =
        request->status &&
        (request->is_one_too_many || mcp_http_header(request, MHD_HTTP_HEADER_EXPECT) ||
         mcp_http_announced_size(request) > most_worth_reading(request));
    return is_answered_now ? mcp_http_respond(request) : MHD_YES;
}

static void keep_data(mcp_http_request *request, const char *data, size_t size) {
    mcp_tenant *tenant = request->tenant;
    size_t largest = request->site->options->max_message_size;
    if (request->received > largest) {
        refuse_size(request);
    } else if (tenant->link && (tenant->receiving + size) / BODIES_PER_LINK > largest) {
        mcp_http_put_off(request, 1, "the link is sending too much at once");
    } else if (request->received <= SMALL_MESSAGE || mcp_http_charge(request, 1)) {
        e2b__buffer_add(&request->body, data, size);
        tenant->receiving += request->body.failed ? 0 : size;
    }
}

static enum MHD_Result receive(mcp_http_request *request, const char *data, size_t *size) {
    request->received += *size;
    if (request->tenant && !request->status) {
        keep_data(request, data, *size);
    } else if (request->page_route && !request->status && request->received > LARGEST_FORM) {
        mcp_http_refuse(request, MHD_HTTP_CONTENT_TOO_LARGE, "a form holds %d bytes at most",
                        LARGEST_FORM);
    } else if (request->page_route && !request->status) {
        e2b__buffer_add(&request->body, data, *size);
    }
    *size = 0;
    return request->body.failed || request->received > most_worth_reading(request) ? MHD_NO
                                                                                   : MHD_YES;
}

static enum MHD_Result dispatch(mcp_http_request *request) {
    if (!request->status && request->tenant && !mcp_http_is_still_admitted(request)) {
        mcp_http_add_header(request, MHD_HTTP_HEADER_RETRY_AFTER, "1");
        mcp_http_refuse(request, MHD_HTTP_SERVICE_UNAVAILABLE,
                        "the link was changed while this was on its way; send it again");
    }
    if (!request->status && request->page_route) {
        mcp_web_take(request);
    } else if (!request->status &&
               (!request->tenant || !request->is_rest || mcp_http_charge_in_full(request, 1))) {
        request->route->take(request);
    }
    if (request->is_consulting) {
        mcp_http_suspend(request);
        return MHD_YES;
    }
    return mcp_http_respond(request);
}

enum MHD_Result mcp_http_route(void *site, struct MHD_Connection *connection, const char *path,
                               const char *method, const char *version, const char *data,
                               size_t *size, void **context) {
    (void)version;
    mcp_http_request *request = *context =
        *context ? *context : mcp_http_request_new(site, connection);
    if (!request || request->is_abandoned) {
        return MHD_NO;
    }
    switch (request->stage) {
    case MCP_ARRIVING:
        return arrive(request, path, method);
    case MCP_RECEIVING:
        return *size > 0 ? receive(request, data, size) : dispatch(request);
    default:
        return mcp_http_respond(request);
    }
}
