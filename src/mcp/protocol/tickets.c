#include "mcp/protocol/tickets.h"

#include "base/fail.h"
#include "base/random.h"

#include <openssl/crypto.h>
#include <openssl/sha.h>

#include <stdlib.h>
#include <string.h>

enum {
    MOST_OPEN = 1024
};

/* Digests, so that neither a token nor a call's arguments stay in memory. */
struct mcp_ticket {
    unsigned char token[SHA256_DIGEST_LENGTH];
    unsigned char subject[SHA256_DIGEST_LENGTH];
    e2b__instant expiry;
};

static bool describe(struct mcp_ticket *ticket, const char *token, e2b_bytes subject) {
    return SHA256((const unsigned char *)token, strlen(token), ticket->token) &&
           SHA256((const unsigned char *)subject.data, subject.size, ticket->subject);
}

e2b_status mcp_ticket_issue(mcp_tickets *tickets, e2b_bytes subject, e2b__buffer *token,
                            e2b_error *error) {
    struct mcp_ticket ticket = {.expiry = e2b__after(e2b__now(), MCP_ANSWER_WAIT_MS)};
    E2B__TRY(e2b__random_token(token, error));
    tickets->slots = tickets->slots ? tickets->slots : calloc(MOST_OPEN, sizeof ticket);
    if (!tickets->slots || !describe(&ticket, token->data, subject)) {
        return E2B__FAIL_MEMORY(error);
    }
    tickets->slots[tickets->issued++ % MOST_OPEN] = ticket;
    return E2B_OK;
}

bool mcp_ticket_redeem(mcp_tickets *tickets, const char *token, e2b_bytes subject) {
    struct mcp_ticket shown;
    if (!tickets->slots || !describe(&shown, token, subject)) {
        return false;
    }
    for (size_t i = 0; i < MOST_OPEN; i++) {
        struct mcp_ticket held = tickets->slots[i];
        if (CRYPTO_memcmp(held.token, shown.token, sizeof held.token) == 0) {
            tickets->slots[i] = (struct mcp_ticket){0};
            return e2b__now() < held.expiry &&
                   memcmp(held.subject, shown.subject, sizeof held.subject) == 0;
        }
    }
    return false;
}

void mcp_tickets_release(mcp_tickets *tickets) {
    free(tickets->slots);
    *tickets = (mcp_tickets){0};
}
