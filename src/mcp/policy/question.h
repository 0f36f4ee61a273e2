/* The words with which a call is put to a person, or turned down. */
#ifndef E2B_MCP_POLICY_QUESTION_H
#define E2B_MCP_POLICY_QUESTION_H

#include "mcp/tools/call.h"

typedef struct mcp_question {
    mcp_call *call;
    e2b__risk risk;
    const char *reason; /* May be NULL. */
    /* If not NULL: what an answer is good for, beyond the call itself. */
    const char *scope;
} mcp_question;

/* The `method` and `params` of an elicitation. */
void mcp_question_write_request(e2b__buffer *out, const mcp_question *question);
/* The members from which /approvals shows it. */
void mcp_question_write_record(e2b__buffer *out, const mcp_question *question);
/* All that an answer is good for, secrets included. It is only ever hashed. */
void mcp_question_write_subject(e2b__buffer *out, const mcp_question *question);
/* For the model: why the call was not run, and what would let it. */
void mcp_question_write_refusal(e2b__buffer *out, const mcp_question *question,
                                mcp_verdict verdict);

#endif
