/* Calls that wait for a person to answer at /approvals.
 *
 * A question is known by a hash of all that an answer is good for, so the same call finds it again
 * on any replica. A person takes it out of one table and puts an answer in another, and the one
 * call that takes that out runs. */
#ifndef E2B_MCP_POLICY_WAITING_H
#define E2B_MCP_POLICY_WAITING_H

#include "mcp/policy/question.h"
#include "mcp/state/store.h"

enum {
    MCP_MOST_QUESTIONS = 1024
};

/* The names last as long as the task. */
mcp_table mcp_questions_of(e2b__task *task, const mcp_server *server);
mcp_table mcp_answers_of(e2b__task *task, const mcp_server *server);

/* A wait that sets the call's `answer`, or leaves it unanswered when its time is up. */
e2b_status mcp_await_person(e2b__task *task, const mcp_question *question);
/* Ends every such wait now. With a `reason`, each is a no. Without, the questions stay. */
void mcp_stop_waiting(mcp_server *server, const char *reason);

#endif
