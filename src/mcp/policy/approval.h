/* Letting a call go ahead: the mode's verdict, and where it asks, the person's. */
#ifndef E2B_MCP_POLICY_APPROVAL_H
#define E2B_MCP_POLICY_APPROVAL_H

#include "mcp/tools/call.h"

#include <e2b/label.h>

/* Whether these client capabilities include filling in a form. */
bool mcp_can_be_asked(const cJSON *capabilities);
/* Notes what a request says of asking: whether it can be, and any answer that it brings. */
e2b_status mcp_approval_read_request(mcp_call *call, const cJSON *params, e2b_error *error);
/* Fails if the tool is refused whatever its arguments. */
e2b_status mcp_approval_screen(mcp_call *call, e2b_error *error);
/* For a handler's `check`. The first holds the call to that task tool's rules as well. The second
 * fails if --deny covers a tool or operation that an argument uses, which `reason` names. */
e2b_status mcp_approval_screen_as(mcp_call *call, const char *tool, e2b_error *error);
e2b_status mcp_approval_screen_use(mcp_call *call, const char *name, const char *reason,
                                   e2b_error *error);
/* Refuses what a link that sees only its own sandboxes would share with others. */
e2b_status mcp_refuse_as_shared(mcp_call *call, e2b_error *error);
/* What it has before its sandbox is known. */
e2b__risk mcp_least_risk(const mcp_call *call);

/* Whether the mode and --allow let it do something of this risk, whatever has been approved. */
bool mcp_runs_unasked(const mcp_call *call, e2b__risk risk);
/* Whether the call may do something of this risk with no question. */
bool mcp_is_cleared(const mcp_call *call, e2b__risk risk);
/* A wait for `task`, which fails unless the call may. `reason` says why the risk is above the
 * tool's own, as a sentence that lasts as long as the task, or is NULL. */
e2b_status mcp_await_clearance(e2b__task *task, mcp_call *call, e2b__risk risk, const char *reason);
/* The same for something destructive whose extent the call has only now learnt. No earlier answer
 * covers it, and one that was given for another `scope` brings a new question. */
e2b_status mcp_await_scoped_clearance(e2b__task *task, mcp_call *call, const char *reason,
                                      const char *scope);
/* The same for setting a sandbox's timeout, which could be a way round `--deny kill`. */
e2b_status mcp_await_timeout_clearance(e2b__task *task, mcp_call *call, int32_t seconds,
                                       const e2b_lookup_result *found);

/* Takes a legacy client's reply to one of our questions. Any other reply is ignored. */
void mcp_approval_take_reply(mcp_session *session, const cJSON *reply);
/* No answer can come any more, so each open question is a no. */
void mcp_approval_give_up(mcp_session *session);

#endif
