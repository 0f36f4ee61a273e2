#include "mcp/tools/advice.h"

#define WAIT "Wait a little and try again."
#define GIVE_UP "Trying again will not help: find another way, or tell the user."

static bool goes_to(const mcp_call *call, e2b__host_kind kind) {
    return call->tool->generated && call->tool->generated->operation->host->kind == kind;
}

/* A task tool speaks only to the API until it has found its sandbox. */
static bool was_using_key(const mcp_call *call) {
    return call->tool->generated ? goes_to(call, E2B__HOST_API) : !call->target;
}

static const char *on_authentication(const mcp_call *call, const e2b_error *error) {
    if (call->server->link && was_using_key(call)) {
        return "Ask the user to have the link's E2B key replaced.";
    }
    return error->http_status == 0 || was_using_key(call)
               ? "Ask the user to set a valid E2B_API_KEY for the server and restart it."
               : "Check the user name, if you gave one. If not, ask the user to check the "
                 "server's E2B_API_KEY.";
}

/* E2B tells its limit on sandboxes from those on requests by its words alone. */
static const char *on_rate_limit(const e2b_error *error) {
    bool is_sandbox_limit = error->http_status == 429 && error->retry_after_ms == 0 &&
                            !*error->code && strstr(error->message, "sandboxes");
    return is_sandbox_limit ? "Free one first: pause or kill a sandbox that is no longer needed. "
                              "list_sandboxes shows those that are running."
                            : WAIT;
}

static const char *on_own_limit(const mcp_tool *tool) {
    return tool->generated && tool->generated->operation->receives.format == E2B__FORMAT_BYTES
               ? "Read it in parts, with range where the tool has that, or ask the user to raise "
                 "--max-output."
               : "Ask for less at a time, or ask the user to raise the server's limit.";
}

static const char *on_not_running(const mcp_call *call) {
    return call->tool->task
               ? "Call again, which wakes a paused sandbox. If it is gone, create another."
               : "If it is paused, resume it with sandboxes_connect. If a snapshot is being taken, "
                 "try again shortly. If it is gone, create another.";
}

static const char *on_closed_port(const mcp_call *call) {
    const e2b__tool *generated = call->tool->generated;
    return generated && generated->operation->host->takes_traffic_token
               ? "The interpreter needs the template code-interpreter-v1. In a sandbox from that, "
                 "wait for it to start."
               : "The sandbox's daemon did not answer. Try once more; if that fails too, the "
                 "sandbox may be out of memory, so create another.";
}

/* With no reply behind it, it is something inside the sandbox that failed. */
static const char *on_server_failure(const e2b_error *error) {
    return error->http_status == 0
               ? "Mend the cause that it gives; the same call will fail in the same way."
               : "If it gives a cause, mend that. If not, try once more, and then tell the user.";
}

static const char *on_permission(const mcp_call *call, const e2b_error *error) {
    return was_using_key(call) || error->http_status == 403
               ? GIVE_UP
               : "Trying again will not help: act as a user who may, or find another way.";
}

static const char *by_kind_alone(e2b_status kind) {
    switch (kind) {
    case E2B_ERROR_INVALID_ARGUMENT:
        return "Correct the arguments and call again.";
    case E2B_ERROR_CONFIGURATION:
        return "Ask the user to correct the server's environment and restart it.";
    case E2B_ERROR_NOT_FOUND:
        return "Check the id, name or path; a list tool shows what exists.";
    case E2B_ERROR_CONFLICT:
        return "Look at its present state before you try again.";
    case E2B_ERROR_NETWORK:
    case E2B_ERROR_MALFORMED:
    case E2B_ERROR_STALLED:
    case E2B_ERROR_INCOMPLETE:
        return "If it happens again, ask the user to check the network, E2B_API_URL and "
               "E2B_DOMAIN.";
    case E2B_ERROR_UNAVAILABLE:
    case E2B_ERROR_CANCELLED:
        return WAIT;
    case E2B_ERROR_TIMEOUT:
        return "Try once more. If it times out again, ask for less at a time.";
    case E2B_ERROR_NO_MEMORY:
        return "Ask for less at a time, or tell the user that the server is short of memory.";
    case E2B_ERROR_SYSTEM:
        return "The fault is on the server's own machine: choose another local path, if you gave "
               "one, or tell the user.";
    default:
        return GIVE_UP;
    }
}

const char *mcp_advice(const mcp_call *call, const e2b_error *error) {
    /* Whatever else was done, the next try needs room. */
    if (error->kind == E2B_ERROR_NO_SPACE) {
        return goes_to(call, E2B__HOST_VOLUME) ? "Remove files from the volume and try again."
                                               : "Remove files from the sandbox and try again.";
    }
    if (error->may_have_taken_effect) {
        return "Check whether it did before you try again.";
    }
    switch (error->kind) {
    case E2B_ERROR_AUTHENTICATION:
        return on_authentication(call, error);
    case E2B_ERROR_PERMISSION:
        return on_permission(call, error);
    case E2B_ERROR_RATE_LIMITED:
        return on_rate_limit(error);
    case E2B_ERROR_SERVER:
        return on_server_failure(error);
    case E2B_ERROR_SANDBOX_NOT_RUNNING:
        return on_not_running(call);
    case E2B_ERROR_PORT_CLOSED:
        return on_closed_port(call);
    case E2B_ERROR_LIMIT:
        return on_own_limit(call->tool);
    default:
        return by_kind_alone(error->kind);
    }
}
