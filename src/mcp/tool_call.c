#include "mcp/tool_call.h"

#include "base/fail.h"
#include "mcp/tool_result.h"

#include <string.h>

typedef struct tool_call {
    e2b_link link;
    mcp_request request;
    const e2b_tool *tool;
    e2b_tool_run *run;
    mcp_lookup lookup;
    bool cancelled;
} tool_call;

static mcp_session *session_of(const mcp_request *request) {
    return request->exchange->session;
}

static void finish(void *context, const char *json, const e2b_error *error) {
    tool_call *call = context;
    if (error->kind == E2B_ERROR_AUTHENTICATION && call->lookup.run) {
        mcp_lookup_forget(&call->lookup);
    }
    if (!call->cancelled && error->kind == E2B_OK) {
        mcp_tool_succeed(&call->request, json);
    } else if (!call->cancelled) {
        mcp_tool_fail(&call->request, call->tool, error, json);
    }
    session_of(&call->request)->call_count--;
    e2b_ring_remove(&call->link);
    mcp_exchange_drop(call->request.exchange);
    e2b_tool_free(call->run);
    e2b_free(call);
}

static void run(tool_call *call) {
    e2b_error error;
    if (e2b_tool_start(call->run, session_of(&call->request)->client, finish, call, &error) !=
        E2B_OK) {
        finish(call, NULL, &error);
    }
}

static void on_lookup(mcp_lookup *lookup, const e2b_error *error) {
    tool_call *call = E2B_CONTAINER_OF(lookup, tool_call, lookup);
    if (error->kind == E2B_OK) {
        run(call);
    } else {
        finish(call, NULL, error);
    }
}

/* A cancelled call leaves the ring at once, but stays in `call_count` until it has wound down. */
static size_t count_wanted(const mcp_session *session) {
    size_t count = 0;
    for (const e2b_link *link = session->calls.next; link != &session->calls; link = link->next) {
        count++;
    }
    return count;
}

static e2b_status prepare(tool_call *call, cJSON *arguments, e2b_error *error) {
    mcp_session *session = session_of(&call->request);
    const mcp_options *options = session->options;
    e2b_tool_limits limits = {options->max_output, (int)options->max_json_depth};
    if (count_wanted(session) > options->max_calls) {
        return E2B_FAIL(error, E2B_ERROR_RATE_LIMITED,
                        "the limit of %zu calls in flight has been reached (--max-calls)",
                        options->max_calls);
    }
    E2B_TRY(e2b_tool_prepare(call->tool, arguments, limits, &call->run, error));
    e2b_client_options settings = {.user_agent = "e2b-mcp/" E2B_VERSION,
                                   .max_json_depth = limits.max_json_depth,
                                   .max_reply_size = options->max_reply_size};
    return session->client ? E2B_OK : e2b_client_new(&settings, &session->client, error);
}

static void proceed(tool_call *call, cJSON *arguments) {
    mcp_session *session = session_of(&call->request);
    e2b_error error;
    if (prepare(call, arguments, &error) != E2B_OK) {
        finish(call, NULL, &error);
    } else if (!e2b_tool_target(call->run)) {
        run(call);
    } else {
        call->lookup = (mcp_lookup){
            .client = session->client,
            .cache = &session->cache,
            .host = call->tool->operation->host,
            .run = call->run,
            .may_write = mcp_policy_may_wake(&session->options->policy),
            .done = on_lookup,
        };
        mcp_lookup_start(&call->lookup);
    }
}

static void begin(const mcp_request *request, const e2b_tool *tool, cJSON *arguments) {
    tool_call *call = e2b_owner_new(sizeof *call);
    const char *id = call ? e2b_arena_text(e2b_owner_arena(call), request->id) : NULL;
    if (!id) {
        e2b_free(call);
        mcp_reply_error(request, MCP_INTERNAL_ERROR, "out of memory", NULL);
        return;
    }
    call->request = (mcp_request){request->exchange, id, request->is_modern};
    call->tool = tool;
    mcp_exchange_hold(request->exchange);
    e2b_ring_append(&session_of(request)->calls, &call->link);
    session_of(request)->call_count++;
    proceed(call, arguments);
}

static tool_call *find(mcp_session *session, const char *id) {
    for (e2b_link *link = session->calls.next; link != &session->calls; link = link->next) {
        tool_call *call = E2B_CONTAINER_OF(link, tool_call, link);
        if (!id || strcmp(call->request.id, id) == 0) {
            return call;
        }
    }
    return NULL;
}

void mcp_tool_call(const mcp_request *request, cJSON *params) {
    const mcp_policy *policy = &session_of(request)->options->policy;
    const char *name = e2b_json_member_text(params, "name");
    const e2b_tool *tool = name ? e2b_tool_find(name) : NULL;
    cJSON *arguments = e2b_json_member(params, "arguments");
    arguments = cJSON_IsNull(arguments) ? NULL : arguments;
    if (!name || (arguments && !cJSON_IsObject(arguments))) {
        mcp_reply_error(request, MCP_INVALID_PARAMS,
                        "a call needs a string as its name, and an object as its arguments", NULL);
    } else if (!tool || !mcp_policy_lists(policy, tool)) {
        mcp_reply_error_about(
            request, MCP_INVALID_PARAMS,
            tool ? "this tool is outside the server's --toolsets" : "unknown tool", name);
    } else if (find(session_of(request), request->id)) {
        mcp_reply_error(request, MCP_INVALID_REQUEST, "a call with this id is in flight", NULL);
    } else if (mcp_policy_judge(policy, tool) != MCP_RUNS) {
        e2b_buffer reason = {0};
        mcp_policy_explain(policy, tool, &reason);
        mcp_tool_refuse(request, &reason);
    } else {
        begin(request, tool, arguments);
    }
}

void mcp_tool_calls_cancel(mcp_session *session, const char *id) {
    for (tool_call *call; (call = find(session, id));) {
        call->cancelled = true;
        e2b_ring_remove(&call->link);
        e2b_call_cancel(call->lookup.call);
        e2b_tool_cancel(call->run);
    }
}
