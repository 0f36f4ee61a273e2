/* Reading what the sandbox sends for a pull, which is not to be trusted. Inside its gzip there is
 *
 *     TOKEN STORE SOURCE UNREADABLE BELOW \0            the head
 *     OLD_MODE OLD_ID NEW_MODE NEW_ID +PAIRS PATH \0    for each change, in strcmp's order
 *     \0
 *     ID blob SIZE \n BYTES \n                          for each blob, in the order of their ids
 *
 * guest/base.sh says what modes and ids are, and guest/pull_offers.sh what tokens and pairs are. A
 * blob that the store has lost is "ID missing \n". */
#ifndef E2B_SDK_WORKSPACE_PULL_INCOMING_H
#define E2B_SDK_WORKSPACE_PULL_INCOMING_H

#include "sdk/tree/spool.h"
#include "sdk/workspace/pull/plan.h"

enum {
    E2B__MOST_PULLED_CHANGES = 200000,
    E2B__LONGEST_PULLED_PATH = 4095,
    E2B__LONGEST_PULLED_LIST = 64 * 1024 * 1024
};

typedef enum e2b__incoming_part {
    E2B__INCOMING_HEAD,
    E2B__INCOMING_CHANGES,
    E2B__INCOMING_BLOBS,
    E2B__INCOMING_BYTES
} e2b__incoming_part;

/* Set the first three in a zeroed one, and open its `contents`. */
typedef struct e2b__incoming {
    e2b__arena *arena;
    /* Of the blobs' bytes together. */
    int64_t limit;
    /* A stream may begin at its blobs. */
    e2b__incoming_part part;
    e2b__spool contents;

    const char *token;
    /* The hash that names the base's store. */
    const char *store;
    const char *source;
    /* Where the folder is in its workspace, or "". */
    const char *below;
    int64_t unreadable;
    /* Of e2b__pull_change. */
    e2b__buffer changes;

    e2b__buffer blobs;
    e2b__buffer record;
    size_t list_size;
    int64_t stored;
    int64_t left; /* Of the blob in hand. */
    e2b__hasher hasher;
} e2b__incoming;

/* These fail with E2B_ERROR_MALFORMED or E2B_ERROR_LIMIT. */
e2b_status e2b__incoming_take(e2b__incoming *incoming, e2b_bytes bytes, e2b_error *error);
e2b_status e2b__incoming_end(const e2b__incoming *incoming, e2b_error *error);
/* Finds the contents of a change's `theirs`, if that needs any. */
e2b_status e2b__incoming_attach(const e2b__incoming *incoming, e2b__pull_change *change,
                                e2b_error *error);

/* NULL if it did not come. */
const e2b__span *e2b__incoming_find(const e2b__incoming *incoming, const e2b__blob_id *id);
void e2b__incoming_release(e2b__incoming *incoming);

#define E2B__REFUSE_INCOMING(error, ...) \
    E2B__FAIL(error, E2B_ERROR_MALFORMED, "what the sandbox sent " __VA_ARGS__)

#endif
