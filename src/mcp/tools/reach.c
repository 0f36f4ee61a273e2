#include "mcp/tools/reach.h"

#include "base/utf8.h"
#include "mcp/policy/approval.h"
#include "mcp/tools/advice.h"

bool mcp_is_ours(const mcp_call *call, const char *owner) {
    return e2b__text_equals(owner, call->owner);
}

e2b_status mcp_take_look_up(mcp_call *call, e2b__task *task) {
    const e2b_lookup_result *found = task->error.kind == E2B_OK ? task->reply : NULL;
    bool is_absent =
        found ? !mcp_is_ours(call, found->owner) : task->error.kind == E2B_ERROR_NOT_FOUND;
    if (is_absent && call->server->sees_only_its_own) {
        e2b__error_set(&task->error, E2B_ERROR_NOT_FOUND, NULL,
                       "you have no sandbox by that label or id");
    } else if (found) {
        mcp_call_note_sandbox(call, e2b_sandbox_id(found->sandbox));
    }
    if (task->error.kind == E2B_ERROR_NOT_FOUND) {
        call->advice = MCP_ADVICE_ON_ABSENT_SANDBOX;
    }
    return task->error.kind;
}

bool mcp_may_wake(const mcp_call *call) {
    return mcp_is_cleared(call, E2B__RISK_WRITE) && !mcp_policy_denies_waking(call->server->policy);
}

bool mcp_may_rely_on(const mcp_call *call, const e2b_lookup_result *found) {
    return !found->is_remembered || !found->wakes_on_traffic || mcp_may_wake(call);
}

/* A refusal with a Connect code is about the request, such as its user, and not about the token. */
bool mcp_shows_stale_memory(const e2b_error *error) {
    return error->kind == E2B_ERROR_SANDBOX_NOT_RUNNING ||
           (error->http_status == 401 && !*error->code);
}

void mcp_review_memory(const mcp_call *call, const char *id, const e2b_error *error) {
    e2b_status kind = error->kind;
    bool may_be_away = kind == E2B_ERROR_NETWORK || kind == E2B_ERROR_UNAVAILABLE ||
                       kind == E2B_ERROR_UNSUPPORTED || error->http_status == 403;
    if (may_be_away || mcp_shows_stale_memory(error)) {
        e2b_sandbox_forget(call->server->client, id);
    }
}
