#include "mcp/tools/call.h"

#include "mcp/policy/approval.h"
#include "mcp/policy/owner.h"
#include "mcp/protocol/gemini.h"

#include <inttypes.h>
#include <string.h>

enum {
    FIRST_PROGRESS_MS = 2000,
    PROGRESS_INTERVAL_MS = 10000
};

static void schedule_progress(mcp_call *call, e2b__instant due) {
    if (call->server->client) {
        e2b__timer_set(e2b__client_timers(call->server->client), &call->progress_timer, due);
    }
}

static void on_progress_timer(e2b__timer *timer) {
    mcp_call *call = E2B__CONTAINER_OF(timer, mcp_call, progress_timer);
    e2b__buffer note = {0};
    e2b__buffer_format(&note,
                       "{\"jsonrpc\":\"2.0\",\"method\":\"notifications/progress\",\"params\":{"
                       "\"progressToken\":%s,\"progress\":%" PRId64 ",\"message\":\"%s is %s\"}}",
                       call->progress_token, ++call->progress_count, call->tool->name,
                       call->asker || call->waits_for_person ? "waiting for approval"
                                                             : "still running");
    mcp_send(&call->request, &note);
    schedule_progress(call, e2b__after(e2b__now(), PROGRESS_INTERVAL_MS));
}

static void leave_session(mcp_call *call) {
    schedule_progress(call, E2B__NEVER);
    if (call->request.session) {
        call->request.session->call_count--;
        call->request.session = NULL;
        e2b__ring_remove(&call->node);
    }
}

static const char *decision_on(const mcp_call *call) {
    if (call->ending == MCP_ENDS_ASKING || call->ending == MCP_ENDS_PENDING || call->asker ||
        call->waits_for_person) {
        return "asked";
    }
    if (call->ending != MCP_ENDS_PLAINLY) {
        return call->answer == MCP_NO ? "declined" : "refused";
    }
    if (!call->was_judged) {
        return "none";
    }
    return call->cleared > E2B__RISK_READ ? "approved" : "allowed";
}

static void record(const mcp_call *call, const e2b_error *error) {
    bool has_run = call->ending == MCP_ENDS_PLAINLY;
    if (call->server->observe) {
        call->server->observe(
            call->server, &(mcp_call_record){call->caller, call->tool->name, call->is_via_api_call,
                                             call->sandbox_id, call->approver, decision_on(call),
                                             has_run ? e2b_status_name(error->kind) : "not_run",
                                             e2b__now() - call->began});
    }
}

static void on_done(void *context, const e2b_error *error) {
    mcp_call *call = context;
    record(call, error);
    if (call->request.session) {
        mcp_call_reply(call, error);
    }
    leave_session(call);
    mcp_call_unlock(call);
    e2b__ring_remove(&call->server_node);
    call->server->call_count--;
    mcp_exchange_drop(call->request.exchange);
    e2b__buffer_release(&call->result);
    e2b__buffer_release(&call->images);
    e2b__buffer_release(&call->note);
    e2b__buffer_release(&call->notice);
    e2b_free(call);
}

static e2b_status read_envelope(mcp_call *call, const cJSON *params, e2b_error *error) {
    e2b__buffer token = {0};
    if (mcp_write_id(&token,
                     e2b__json_member(e2b__json_member(params, "_meta"), "progressToken"))) {
        call->progress_token = e2b__arena_take(e2b__owner_arena(call), &token);
    }
    e2b__buffer_release(&token);
    return mcp_approval_read_request(call, params, error);
}

static e2b_status start(mcp_call *call, const cJSON *params, cJSON *arguments, e2b_error *error) {
    size_t max_calls = call->server->options->max_calls;
    if ((call->server->link ? call->server->call_count : call->request.session->call_count) >
        max_calls) {
        return E2B__FAIL(error, E2B_ERROR_RATE_LIMITED,
                         "the limit of %zu calls in flight has been reached (--max-calls)",
                         max_calls);
    }
    call->owner = mcp_owner_for(e2b__owner_arena(call), call->server, call->caller);
    if (!call->owner) {
        return E2B__FAIL_MEMORY(error);
    }
    E2B__TRY(read_envelope(call, params, error));
    E2B__TRY(mcp_approval_screen(call, error));
    if (mcp_server_need_client(call->server, error) != E2B_OK) {
        call->advice = mcp_server_lacks_key(call->server) ? "Tell the user." : NULL;
        return error->kind;
    }
    /* Gemini CLI adds this to every tool. */
    cJSON_DeleteItemFromObjectCaseSensitive(arguments, "wait_for_previous");
    e2b__listener listener = E2B__ASYNC(e2b__notify_done, on_done, call, &call->task);
    E2B__TRY((call->tool->task ? mcp_run_task_tool : mcp_run_generated)(call, arguments, listener,
                                                                        error));
    if (call->progress_token) {
        schedule_progress(call, e2b__after(e2b__now(), FIRST_PROGRESS_MS));
    }
    return E2B_OK;
}

void mcp_call_admit(const mcp_request *request, const mcp_tool *tool, const cJSON *params,
                    cJSON *arguments) {
    mcp_call *call = e2b__owner_new(sizeof *call);
    const char *id = call ? e2b__arena_text(e2b__owner_arena(call), request->id) : NULL;
    const char *caller = request->session->caller;
    if (!id || (caller && !(call->caller = e2b__arena_text(e2b__owner_arena(call), caller)))) {
        e2b_free(call);
        mcp_reply_error(request, MCP_INTERNAL_ERROR, "out of memory", NULL);
        return;
    }
    call->server = request->session->server;
    call->request = *request;
    call->request.id = id;
    call->tool = tool;
    call->began = e2b__now();
    call->progress_timer.fire = on_progress_timer;
    mcp_exchange_hold(request->exchange);
    e2b__ring_append(&request->session->calls, &call->node);
    request->session->call_count++;
    e2b__ring_append(&call->server->calls, &call->server_node);
    call->server->call_count++;
    e2b_error error;
    if (start(call, params, arguments, &error) != E2B_OK) {
        on_done(call, &error);
    }
}

static mcp_call *find(mcp_session *session, const char *id) {
    E2B__FOR_EACH(mcp_call, call, &session->calls, node) {
        if (!id || strcmp(call->request.id, id) == 0) {
            return call;
        }
    }
    return NULL;
}

static const char *why_unavailable(const mcp_server *server, const mcp_tool *tool) {
    if (!tool) {
        return "unknown tool";
    }
    if (server->link) {
        return mcp_tool_uses_local_files(tool) ? "a link has no tools for the server's own files"
                                               : "this tool is outside the link's --toolsets";
    }
    return server->policy->has_agent && mcp_tool_uses_local_files(tool)
               ? "this tool needs the server to be started with --root"
               : "this tool is outside the server's --toolsets";
}

const mcp_tool *mcp_call_find_tool(const mcp_session *session, const char *name, e2b_error *error) {
    mcp_server *server = session->server;
    const mcp_tool *tool =
        mcp_catalogue_find(&server->policy->catalogue, mcp_own_name(session, name));
    if (tool && mcp_policy_offers(server->policy, tool)) {
        return tool;
    }
    if (server->observe) {
        server->observe(server, &(mcp_call_record){session->caller, tool ? tool->name : NULL,
                                                   .decision = "refused", .outcome = "not_run"});
    }
    e2b__error_set(error, E2B_ERROR_NOT_FOUND, NULL, "%s: %s", why_unavailable(server, tool), name);
    return NULL;
}

void mcp_call_begin(const mcp_request *request, cJSON *params) {
    const char *name = e2b__json_member_text(params, "name");
    cJSON *arguments = e2b__json_member(params, "arguments");
    arguments = cJSON_IsNull(arguments) ? NULL : arguments;
    if (!name || (arguments && !cJSON_IsObject(arguments))) {
        mcp_reply_error(request, MCP_INVALID_PARAMS,
                        "a call needs a string as its name, and an object as its arguments", NULL);
        return;
    }
    e2b_error error;
    const mcp_tool *tool = mcp_call_find_tool(request->session, name, &error);
    if (!tool) {
        mcp_reply_error(request, MCP_INVALID_PARAMS, error.message, NULL);
    } else if (find(request->session, request->id)) {
        mcp_reply_error(request, MCP_INVALID_REQUEST, "a call with this id is in flight", NULL);
    } else {
        mcp_call_admit(request, tool, params, arguments);
    }
}

void mcp_calls_cancel(mcp_session *session, const char *id) {
    for (mcp_call *call; (call = find(session, id));) {
        leave_session(call);
        e2b_call_cancel(call->task);
    }
}

void mcp_calls_cancel_all(mcp_server *server) {
    E2B__FOR_EACH(mcp_call, call, &server->calls, server_node) {
        e2b_call_cancel(call->task);
    }
}

void mcp_call_note_sandbox(mcp_call *call, const char *id) {
    call->sandbox_id = e2b__arena_text(e2b__owner_arena(call), id);
}

void mcp_call_unlock(mcp_call *call) {
    if (call->server->creator == call) {
        call->server->creator = NULL;
    }
}
