/* The store of a server that has no replicas. */
#include "mcp/state/backend.h"

#include "base/utf8.h"

#include <search.h>
#include <stdlib.h>

enum {
    SWEEP_INTERVAL_MS = 10000
};

typedef struct item {
    e2b__ring node;
    e2b__instant expiry;
    const char *key;
    const char *value;
    char texts[];
} item;

typedef struct table {
    e2b__ring node;
    e2b__ring entries; /* The oldest first. */
    void *index;       /* A tree of the same, by key. */
    size_t count;
    char name[];
} table;

typedef struct memory {
    mcp_store store;
    e2b__ring tables;
    e2b__instant next_sweep;
} memory;

static int compare_keys(const void *left, const void *right) {
    return strcmp(((const item *)left)->key, ((const item *)right)->key);
}

static void remove_entry(table *from, item *old) {
    tdelete(old, &from->index, compare_keys);
    e2b__ring_remove(&old->node);
    from->count--;
    free(old);
}

/* Gives the earliest expiry that is left. */
static e2b__instant remove_expired(table *from, e2b__instant now) {
    e2b__instant earliest = E2B__NEVER;
    E2B__FOR_EACH(item, each, &from->entries, node) {
        if (each->expiry <= now) {
            remove_entry(from, each);
        } else if (each->expiry < earliest) {
            earliest = each->expiry;
        }
    }
    return earliest;
}

static void sweep(memory *self, e2b__instant now) {
    E2B__FOR_EACH(table, each, &self->tables, node) {
        remove_expired(each, now);
        if (each->count == 0) {
            e2b__ring_remove(&each->node);
            free(each);
        }
    }
}

/* NULL if memory runs out. */
static table *table_named(memory *self, const char *name) {
    E2B__FOR_EACH(table, each, &self->tables, node) {
        if (strcmp(each->name, name) == 0) {
            return each;
        }
    }
    table *made = calloc(1, sizeof *made + strlen(name) + 1);
    if (made) {
        memcpy(made->name, name, strlen(name) + 1);
        e2b__ring_init(&made->entries);
        e2b__ring_append(&self->tables, &made->node);
    }
    return made;
}

static item *find(table *in, const char *key, e2b__instant now) {
    item **found = (item **)tfind(&(item){.key = key}, &in->index, compare_keys);
    if (found && (*found)->expiry <= now) {
        remove_entry(in, *found);
        return NULL;
    }
    return found ? *found : NULL;
}

static bool add(table *to, const mcp_store_request *request, e2b__instant now) {
    size_t key_size = strlen(request->key) + 1;
    size_t value_size = strlen(request->value) + 1;
    item *made = malloc(sizeof *made + key_size + value_size);
    if (!made) {
        return false;
    }
    made->expiry = e2b__after(now, request->lifetime_ms);
    made->key = memcpy(made->texts, request->key, key_size);
    made->value = memcpy(made->texts + key_size, request->value, value_size);
    if (!tsearch(made, &to->index, compare_keys)) {
        free(made);
        return false;
    }
    e2b__ring_append(&to->entries, &made->node);
    to->count++;
    return true;
}

static void swap(table *in, item *old, const mcp_store_request *request, mcp_store_wait *wait) {
    e2b__instant now = e2b__now();
    if (!e2b__text_equals(old ? old->value : NULL, request->expected)) {
        return;
    }
    if (old) {
        remove_entry(in, old);
    } else if (in->count >= request->table.capacity) {
        e2b__instant earliest = remove_expired(in, now);
        if (in->count >= request->table.capacity) {
            wait->reply->full_for_ms = e2b__ms_until(earliest) + 1;
            return;
        }
    }
    wait->reply->is_swapped = !request->value || add(in, request, now);
    if (!wait->reply->is_swapped) {
        (void)E2B__FAIL_MEMORY(&wait->failure);
    }
}

static void list(table *from, size_t most, mcp_store_wait *wait) {
    mcp_store_reply *reply = wait->reply;
    remove_expired(from, e2b__now());
    reply->total = from->count;
    if (!mcp_store_reserve(wait, most < from->count ? most : from->count)) {
        return;
    }
    E2B__FOR_EACH(item, each, &from->entries, node) {
        if (reply->count < most) {
            reply->entries[reply->count++] = (mcp_store_entry){mcp_store_keep(wait, each->key),
                                                               mcp_store_keep(wait, each->value)};
        }
    }
}

static void carry_out(table *in, const mcp_store_request *request, mcp_store_wait *wait) {
    item *old = find(in, request->key, e2b__now());
    wait->reply->value = old ? mcp_store_keep(wait, old->value) : NULL;
    if (request->verb == MCP_STORE_LIST) {
        list(in, request->most, wait);
    } else if (request->verb == MCP_STORE_SWAP) {
        swap(in, old, request, wait);
    } else if (request->verb == MCP_STORE_TAKE && old) {
        remove_entry(in, old);
    }
}

static void send_request(mcp_store *store, const mcp_store_request *request, mcp_store_wait *wait) {
    memory *self = (memory *)store;
    if (e2b__now() >= self->next_sweep) {
        self->next_sweep = e2b__after(e2b__now(), SWEEP_INTERVAL_MS);
        sweep(self, e2b__now());
    }
    table *found = table_named(self, request->table.name);
    if (found) {
        carry_out(found, request, wait);
    } else {
        (void)E2B__FAIL_MEMORY(&wait->failure);
    }
    mcp_store_answer(wait);
}

static void close_store(mcp_store *store) {
    sweep((memory *)store, E2B__NEVER);
    free(store);
}

e2b_status mcp_memory_store_open(mcp_store **store, e2b_error *error) {
    memory *self = calloc(1, sizeof *self);
    if (!self) {
        return E2B__FAIL_MEMORY(error);
    }
    self->store = (mcp_store){send_request, close_store};
    e2b__ring_init(&self->tables);
    *store = &self->store;
    return E2B_OK;
}
