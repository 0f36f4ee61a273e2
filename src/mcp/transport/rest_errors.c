#include "mcp/transport/rest_errors.h"

#include "codec/json_write.h"
#include "codec/schema.h"

#include <microhttpd.h>

/* A refusal's status gives the first kind that has it. A kind that is not here is E2B's doing, and
 * gives 502. */
static const struct {
    e2b_status kind;
    unsigned status;
} STATUSES[] = {
    {E2B_ERROR_INVALID_ARGUMENT, MHD_HTTP_BAD_REQUEST},
    {E2B_ERROR_PERMISSION, MHD_HTTP_FORBIDDEN},
    {E2B_ERROR_NOT_FOUND, MHD_HTTP_NOT_FOUND},
    {E2B_ERROR_CONFLICT, MHD_HTTP_CONFLICT},
    {E2B_ERROR_SANDBOX_NOT_RUNNING, MHD_HTTP_CONFLICT},
    {E2B_ERROR_PORT_CLOSED, MHD_HTTP_CONFLICT},
    {E2B_ERROR_LIMIT, MHD_HTTP_CONTENT_TOO_LARGE},
    {E2B_ERROR_RATE_LIMITED, MHD_HTTP_TOO_MANY_REQUESTS},
    {E2B_ERROR_SYSTEM, MHD_HTTP_INTERNAL_SERVER_ERROR},
    {E2B_ERROR_NO_MEMORY, MHD_HTTP_INTERNAL_SERVER_ERROR},
    {E2B_ERROR_CONFIGURATION, MHD_HTTP_INTERNAL_SERVER_ERROR},
    {E2B_ERROR_UNSUPPORTED, MHD_HTTP_NOT_IMPLEMENTED},
    {E2B_ERROR_UNAVAILABLE, MHD_HTTP_SERVICE_UNAVAILABLE},
    {E2B_ERROR_CANCELLED, MHD_HTTP_SERVICE_UNAVAILABLE},
    {E2B_ERROR_TIMEOUT, MHD_HTTP_GATEWAY_TIMEOUT},
    {E2B_ERROR_STALLED, MHD_HTTP_GATEWAY_TIMEOUT},
    {E2B_ERROR_NO_SPACE, MHD_HTTP_INSUFFICIENT_STORAGE},
};

unsigned mcp_rest_status_for(e2b_status kind) {
    for (size_t i = 0; i < E2B__COUNT(STATUSES); i++) {
        if (STATUSES[i].kind == kind) {
            return STATUSES[i].status;
        }
    }
    return MHD_HTTP_BAD_GATEWAY;
}

static e2b_status kind_for(unsigned status) {
    for (size_t i = 0; i < E2B__COUNT(STATUSES); i++) {
        if (STATUSES[i].status == status) {
            return STATUSES[i].kind;
        }
    }
    return status == MHD_HTTP_UNAUTHORIZED ? E2B_ERROR_AUTHENTICATION : E2B_ERROR_INVALID_ARGUMENT;
}

void mcp_rest_write_error(e2b__buffer *out, const char *code, const char *message,
                          bool may_have_taken_effect) {
    e2b__json_open(out, '{');
    e2b__json_put_open(out, "error", '{');
    e2b__json_put_string(out, "code", code);
    e2b__json_put_string(out, "message", message);
    e2b__json_put_bool(out, "mayHaveTakenEffect", may_have_taken_effect);
    e2b__json_close(out, '}');
    e2b__json_close(out, '}');
}

void mcp_rest_write_refusal(e2b__buffer *out, unsigned status, const char *message) {
    mcp_rest_write_error(out, e2b_status_name(kind_for(status)), message, false);
}
