/* The questions that are open in the modern era, where the answer comes with a repeat of the call.
 *
 * The client gets only a random token, and what it stands for stays here. So there is nothing to
 * forge or alter, and a ticket that has been redeemed is gone. */
#ifndef E2B_MCP_PROTOCOL_TICKETS_H
#define E2B_MCP_PROTOCOL_TICKETS_H

#include "base/buffer.h"
#include "loop/timers.h"

#include <e2b/error.h>
#include <e2b/values.h>

enum {
    MCP_ANSWER_WAIT_MS = 10 * 60 * 1000
};

/* Zeroed, there are none. When it is full, the oldest gives way. */
typedef struct mcp_tickets {
    struct mcp_ticket *slots;
    size_t issued;
} mcp_tickets;

/* Adds the token to an empty buffer. `subject` is all that the question was about. */
e2b_status mcp_ticket_issue(mcp_tickets *tickets, e2b_bytes subject, e2b__buffer *token,
                            e2b_error *error);
/* Whether the token was issued for this very subject, and is still open. It is used up either way.
 */
bool mcp_ticket_redeem(mcp_tickets *tickets, const char *token, e2b_bytes subject);
void mcp_tickets_release(mcp_tickets *tickets);

#endif
