#include "mcp/policy/approval.h"

#include "base/random.h"
#include "base/utf8.h"
#include "mcp/policy/waiting.h"

#include <string.h>

/* Our key for the one question in a modern result. */
#define QUESTION_KEY "approval"

typedef struct clearance {
    e2b__task task;
    mcp_question question;
} clearance;

bool mcp_can_be_asked(const cJSON *capabilities) {
    const cJSON *modes = e2b__json_member(capabilities, "elicitation");
    return cJSON_IsObject(modes) && (!modes->child || e2b__json_member(modes, "form"));
}

static mcp_answer answer_in(const cJSON *result) {
    const char *action = e2b__json_member_text(result, "action");
    bool confirms = cJSON_IsTrue(e2b__json_member(e2b__json_member(result, "content"), "confirm"));
    if (e2b__text_equals(action, "cancel")) {
        return MCP_DISMISSED;
    }
    return action && strcmp(action, "accept") == 0 && confirms ? MCP_YES : MCP_NO;
}

e2b_status mcp_approval_read_request(mcp_call *call, const cJSON *params, e2b_error *error) {
    if (!call->request.is_modern) {
        call->can_be_asked = call->request.session->can_be_asked;
        return E2B_OK;
    }
    const cJSON *meta = e2b__json_member(params, "_meta");
    const cJSON *state = e2b__json_member(params, "requestState");
    const cJSON *answer =
        e2b__json_member(e2b__json_member(params, "inputResponses"), QUESTION_KEY);
    call->can_be_asked = mcp_can_be_asked(e2b__json_member(meta, MCP_META("clientCapabilities")));
    if (!state || cJSON_IsNull(state)) {
        return E2B_OK; /* An answer with no state is to a question that we never put. */
    }
    call->answer = answer ? answer_in(answer) : MCP_UNANSWERED;
    call->ticket =
        e2b__arena_text(e2b__owner_arena(call), cJSON_IsString(state) ? state->valuestring : "");
    return call->ticket ? E2B_OK : E2B__FAIL_MEMORY(error);
}

static mcp_verdict judge(const mcp_call *call, e2b__risk risk) {
    mcp_verdict verdict =
        mcp_policy_judge(call->server->policy, call->tool, risk, call->is_via_api_call);
    if (call->acts_as && verdict != MCP_DENIED) {
        mcp_verdict other = mcp_policy_judge(call->server->policy, call->acts_as, risk, false);
        verdict = other == MCP_ASKS ? verdict : other;
    }
    bool must_ask = call->skirts_denial && risk == E2B__RISK_DESTRUCTIVE && !call->tool->is_allowed;
    return verdict == MCP_RUNS && must_ask ? MCP_ASKS : verdict;
}

static e2b_status end_as(mcp_call *call, mcp_ending ending, e2b_error *error) {
    call->ending = ending;
    return E2B__FAIL(error, E2B_ERROR_PERMISSION, "it was not approved");
}

static e2b_status refuse(const mcp_question *question, mcp_verdict verdict, e2b_error *error) {
    mcp_question_write_refusal(&question->call->notice, question, verdict);
    return end_as(question->call, MCP_ENDS_REFUSED, error);
}

static bool has_someone_to_ask(const mcp_call *call) {
    return call->can_be_asked || call->server->store;
}

e2b__risk mcp_least_risk(const mcp_call *call) {
    const mcp_tool *other = call->acts_as;
    return other && other->risk > call->tool->risk ? other->risk : call->tool->risk;
}

e2b_status mcp_approval_screen(mcp_call *call, e2b_error *error) {
    e2b__risk risk = mcp_least_risk(call);
    mcp_verdict verdict = judge(call, risk);
    return verdict == MCP_RUNS || (verdict == MCP_ASKS && has_someone_to_ask(call))
               ? E2B_OK
               : refuse(&(mcp_question){call, .risk = risk}, verdict, error);
}

e2b_status mcp_approval_screen_as(mcp_call *call, const char *tool, e2b_error *error) {
    call->acts_as = mcp_catalogue_find(&call->server->policy->catalogue, tool);
    return mcp_approval_screen(call, error);
}

e2b_status mcp_approval_screen_use(mcp_call *call, const char *name, const char *reason,
                                   e2b_error *error) {
    return mcp_policy_denies(call->server->policy, name)
               ? refuse(&(mcp_question){call, call->tool->risk, .reason = reason}, MCP_DENIED,
                        error)
               : E2B_OK;
}

e2b_status mcp_refuse_as_shared(mcp_call *call, e2b_error *error) {
    e2b__buffer_format(&call->notice,
                       "%s was not run. This link reaches only its own sandboxes (--sees own), and "
                       "this concerns what the whole team shares. Do without it.",
                       call->tool->name);
    return end_as(call, MCP_ENDS_REFUSED, error);
}

bool mcp_runs_unasked(const mcp_call *call, e2b__risk risk) {
    return judge(call, risk) == MCP_RUNS;
}

bool mcp_is_cleared(const mcp_call *call, e2b__risk risk) {
    return risk <= call->cleared || mcp_runs_unasked(call, risk);
}

static e2b_status ask_in_result(clearance *self, e2b_bytes subject) {
    mcp_call *call = self->question.call;
    e2b__buffer token = {0};
    e2b_status status =
        mcp_ticket_issue(&call->server->tickets, subject, &token, &self->task.error);
    if (status == E2B_OK) {
        e2b__buffer *out = &call->notice;
        e2b__json_put_open(out, "inputRequests", '{');
        e2b__json_put_open(out, QUESTION_KEY, '{');
        mcp_question_write_request(out, &self->question);
        e2b__json_close(out, '}');
        e2b__json_close(out, '}');
        e2b__json_put_string(out, "requestState", token.data);
        status = end_as(call, MCP_ENDS_ASKING, &self->task.error);
    }
    e2b__buffer_release(&token);
    return status;
}

/* It succeeds only if this call brought an answer to this very question. */
static e2b_status consult_modern(clearance *self) {
    mcp_call *call = self->question.call;
    e2b__buffer text = {0};
    mcp_question_write_subject(&text, &self->question);
    e2b_bytes subject = {text.data, text.size};
    e2b_status status = E2B_OK;
    if (text.failed) {
        status = E2B__FAIL_MEMORY(&self->task.error);
    } else if (call->ticket && !mcp_ticket_redeem(&call->server->tickets, call->ticket, subject)) {
        status = self->question.scope ? ask_in_result(self, subject)
                                      : end_as(call, MCP_ENDS_BAD_TICKET, &self->task.error);
    } else if (!call->ticket || call->answer == MCP_UNANSWERED) {
        status = ask_in_result(self, subject);
    }
    call->ticket = NULL;
    e2b__buffer_release(&text);
    return status;
}

/* The id is random, so that no reply can be sent ahead of its question. */
static e2b_status ask_legacy(clearance *self) {
    e2b__task *task = &self->task;
    mcp_call *call = self->question.call;
    e2b__buffer text = {0};
    e2b_status status = e2b__random_token(&text, &task->error);
    call->ticket = e2b__task_take(task, &text);
    E2B__TRY(status);
    e2b__json_open(&text, '{');
    e2b__json_put_string(&text, "jsonrpc", "2.0");
    e2b__json_put_string(&text, "id", call->ticket);
    mcp_question_write_request(&text, &self->question);
    e2b__json_close(&text, '}');
    if (!mcp_send(&call->request, &text)) {
        return E2B__FAIL_MEMORY(&task->error);
    }
    call->answer = MCP_UNANSWERED;
    call->asker = task;
    return e2b__task_sleep(task, MCP_ANSWER_WAIT_MS);
}

static e2b_status end_unapproved(mcp_call *call, e2b_error *error) {
    e2b__buffer *out = &call->notice;
    const char *name = call->tool->name;
    if (call->answer == MCP_UNANSWERED) {
        e2b__buffer_format(out,
                           "%s is pending: it has not run, and waits for a person's approval at "
                           "%s/approvals. Tell the user, and make the very same call again to go "
                           "on waiting. It runs once if they have approved.",
                           name, call->server->pages_url);
        return end_as(call, MCP_ENDS_PENDING, error);
    }
    if (call->approver) {
        e2b__buffer_format(out,
                           "%s was not run: the user declined it. Do not try it again, or in "
                           "another way, unless they ask.%s%s",
                           name, *call->reason_for_no ? " Their reason: " : "",
                           call->reason_for_no);
    } else {
        call->answer = MCP_UNANSWERED; /* Nobody declined it, as the audit log would say. */
        e2b__buffer_format(out, "%s was not run: %s.", name, call->reason_for_no);
    }
    return end_as(call, MCP_ENDS_REFUSED, error);
}

/* The settings may have changed between the answer and now. */
static e2b_status take_word_of_person(clearance *self) {
    mcp_call *call = self->question.call;
    call->waits_for_person = false;
    if (self->task.error.kind != E2B_OK) {
        call->was_judged = false;
        call->advice = "It needs approval, and has not run. Try again later, or tell the user.";
        return self->task.error.kind;
    }
    if (call->answer != MCP_YES) {
        return end_unapproved(call, &self->task.error);
    }
    mcp_verdict verdict = judge(call, self->question.risk);
    return verdict == MCP_ASKS || verdict == MCP_RUNS
               ? E2B_OK
               : refuse(&self->question, verdict, &self->task.error);
}

static e2b_status step(e2b__task *task) {
    clearance *self = (clearance *)task;
    mcp_call *call = self->question.call;
    mcp_verdict verdict = judge(call, self->question.risk);
    E2B__BEGIN(task);
    call->was_judged = true;
    if (self->question.scope ? verdict == MCP_RUNS : mcp_is_cleared(call, self->question.risk)) {
        return E2B_OK;
    }
    if (verdict != MCP_ASKS || !has_someone_to_ask(call)) {
        return refuse(&self->question, verdict, &task->error);
    }
    if (call->can_be_asked && call->request.is_modern) {
        E2B__TRY(consult_modern(self));
    } else if (call->can_be_asked) {
        E2B__AWAIT(task, ask_legacy(self));
        call->asker = NULL;
    }
    if (call->server->store && (!call->can_be_asked || call->answer == MCP_DISMISSED)) {
        call->can_be_asked = false;
        call->waits_for_person = true;
        E2B__ATTEMPT(task, mcp_await_person(task, &self->question));
        E2B__TRY(take_word_of_person(self));
    }
    if (call->answer != MCP_YES) {
        call->answer = call->answer == MCP_DISMISSED ? MCP_NO : call->answer;
        e2b__buffer_format(&call->notice,
                           "%s was not run: the user did not approve it. Do not try it again, or "
                           "in another way, unless they ask. If their client showed no question, "
                           "they can %s --allow %s.",
                           call->tool->name, mcp_server_how_to_set(call->server), call->tool->name);
        return end_as(call, MCP_ENDS_REFUSED, &task->error);
    }
    call->cleared = self->question.risk;
    E2B__END(task);
}

static e2b_status await_answer(e2b__task *task, mcp_question question) {
    clearance *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, task->call.client, e2b__child(task), &task->error));
    self->question = question;
    return e2b__task_start(&self->task, step, &task->error);
}

e2b_status mcp_await_clearance(e2b__task *task, mcp_call *call, e2b__risk risk,
                               const char *reason) {
    return await_answer(task, (mcp_question){call, risk, reason, NULL});
}

e2b_status mcp_await_scoped_clearance(e2b__task *task, mcp_call *call, const char *reason,
                                      const char *scope) {
    return await_answer(task, (mcp_question){call, E2B__RISK_DESTRUCTIVE, reason, scope});
}

e2b_status mcp_await_timeout_clearance(e2b__task *task, mcp_call *call, int32_t seconds,
                                       const e2b_lookup_result *found) {
    call->skirts_denial =
        seconds < found->seconds_left && mcp_policy_denies_killing(call->server->policy);
    return call->skirts_denial
               ? mcp_await_clearance(
                     task, call, E2B__RISK_DESTRUCTIVE,
                     "This shortens the sandbox's life, and --deny forbids killing.")
               : mcp_await_clearance(task, call, call->tool->risk, NULL);
}

/* `id` is that of one question, or NULL for all. */
static void settle(mcp_session *session, const char *id, mcp_answer answer) {
    E2B__FOR_EACH(mcp_call, call, &session->calls, node) {
        if (call->asker && (!id || strcmp(id, call->ticket) == 0)) {
            call->answer = answer;
            e2b__task_wake(call->asker);
            call->asker = NULL;
        }
    }
}

void mcp_approval_take_reply(mcp_session *session, const cJSON *reply) {
    const char *id = e2b__json_member_text(reply, "id");
    if (id) {
        settle(session, id,
               e2b__json_member(reply, "error") ? MCP_NO
                                                : answer_in(e2b__json_member(reply, "result")));
    }
}

void mcp_approval_give_up(mcp_session *session) {
    settle(session, NULL, MCP_NO);
}
