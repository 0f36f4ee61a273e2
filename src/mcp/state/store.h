/* What replicas share: tables of texts that expire, in memory or in Valkey or Redis.
 *
 * Each request is atomic, and each function here is a wait for a task, whose reply is then an
 * mcp_store_reply. One that the store does not answer fails with E2B_ERROR_UNAVAILABLE.
 * docs/pages.md lists the tables. */
#ifndef E2B_MCP_STATE_STORE_H
#define E2B_MCP_STATE_STORE_H

#include "common/loop/loop.h"
#include "sdk/task/task.h"

typedef struct mcp_store mcp_store;

typedef struct mcp_store_entry {
    const char *key;
    const char *value;
} mcp_store_entry;

typedef struct mcp_store_reply {
    /* What the key held before, or NULL. */
    const char *value;
    /* For a swap: the key held what was expected, and there was room. */
    bool is_swapped;
    /* For a swap that found no room: how long until some comes. Otherwise 0. */
    int64_t full_for_ms;
    /* For a list: the oldest entries, and how many there are in all. */
    mcp_store_entry *entries;
    size_t count;
    size_t total;
} mcp_store_reply;

typedef struct mcp_table {
    mcp_store *store;
    const char *name;
    size_t capacity;
} mcp_table;

/* `url` is redis://..., or NULL for memory. Close it before the loop. */
e2b_status mcp_store_open(const char *url, event_loop *loop, mcp_store **store, e2b_error *error);
/* NULL is ignored. */
void mcp_store_close(mcp_store *store);

e2b_status mcp_store_get(e2b__task *task, mcp_table table, const char *key);
/* Gets and removes, so that only one taker has it. */
e2b_status mcp_store_take(e2b__task *task, mcp_table table, const char *key);
/* Puts `value` in place of `expected`. NULL for either stands for no entry. */
e2b_status mcp_store_swap(e2b__task *task, mcp_table table, const char *key, const char *expected,
                          const char *value, int64_t lifetime_ms);
e2b_status mcp_store_list(e2b__task *task, mcp_table table, size_t most);

static inline const mcp_store_reply *mcp_stored(const e2b__task *task) {
    return task->reply;
}

#endif
