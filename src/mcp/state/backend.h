/* What a kind of store has to do. */
#ifndef E2B_MCP_STATE_BACKEND_H
#define E2B_MCP_STATE_BACKEND_H

#include "base/ring.h"
#include "mcp/state/store.h"

typedef enum mcp_store_verb {
    MCP_STORE_GET,
    MCP_STORE_TAKE,
    MCP_STORE_SWAP,
    MCP_STORE_LIST
} mcp_store_verb;

/* Its texts last only until `send` returns. */
typedef struct mcp_store_request {
    mcp_store_verb verb;
    mcp_table table;
    const char *key;
    const char *expected;
    const char *value;
    int64_t lifetime_ms;
    size_t most;
} mcp_store_request;

/* One request on its way. */
typedef struct mcp_store_wait {
    e2b__task task;
    const mcp_store_request *request;
    mcp_store_reply *reply;
    bool is_answered;
    e2b_error failure;
    /* The backend's pointer to this wait, if it keeps one. It is cleared when the wait ends. */
    struct mcp_store_wait **known_at;
} mcp_store_wait;

struct mcp_store {
    /* Fills in the reply or the failure and calls mcp_store_answer, now or from the loop. */
    void (*send)(mcp_store *store, const mcp_store_request *request, mcp_store_wait *wait);
    void (*close)(mcp_store *store);
};

enum {
    MCP_STORE_PATIENCE_MS = 2000
};

void mcp_store_answer(mcp_store_wait *wait);
/* A copy that lasts as long as the reply. Running out of memory becomes the wait's failure. */
const char *mcp_store_keep(mcp_store_wait *wait, const char *text);
/* Makes room for the entries of a list. False, with the failure set, if it cannot. */
bool mcp_store_reserve(mcp_store_wait *wait, size_t count);

e2b_status mcp_memory_store_open(mcp_store **store, e2b_error *error);
e2b_status mcp_redis_store_open(const char *url, event_loop *loop, mcp_store **store,
                                e2b_error *error);

#endif
