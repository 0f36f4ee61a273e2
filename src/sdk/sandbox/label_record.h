/* What is remembered of a label, by the client and in a file that other processes share. An id in
 * it is only a lead, which is checked before it is used. docs/labels.md has the format. */
#ifndef E2B_SDK_SANDBOX_LABEL_RECORD_H
#define E2B_SDK_SANDBOX_LABEL_RECORD_H

#include "sdk/sandbox/state.h"
#include "sdk/task/task.h"

enum {
    E2B__RECORDED_HOLDERS = 8,
    E2B__RECORDED_ORIGINALS = 32
};

typedef struct e2b__label_record {
    /* When E2B's list was last asked, as e2b__wall_ms gives it, or 0. */
    int64_t listed_at;
    /* The ids of the sandboxes that had the label then. It names the first. */
    const char *holders[E2B__RECORDED_HOLDERS];
    size_t holder_count;
    /* The origin mark and the id of each that was created on this machine, oldest first. */
    e2b_string_entry originals[E2B__RECORDED_ORIGINALS];
    size_t original_count;
    /* A creation was sent and its outcome never recorded, so a sandbox may exist unlisted. */
    bool is_in_doubt;
} e2b__label_record;

/* One owner's label, on one client's account. Its texts last as long as its task. */
typedef struct e2b__label {
    e2b__task *task;
    e2b__client_state *state;
    const char *key;
    e2b__label_record record;
    /* This client has found or made its sandbox before. */
    bool is_familiar;
    e2b__ring claim;
    int locked_fd;
} e2b__label;

/* Milliseconds on the one clock that all processes share, across restarts too. */
int64_t e2b__wall_ms(void);

/* `owner` is NULL for anyone's. A failure is in the task's error. */
e2b_status e2b__label_open(e2b__label *label, e2b__task *task, const char *owner, const char *name);
/* Brings `record` up to date. */
void e2b__label_load(e2b__label *label);
/* Keeps `record` in the client, and if the label is claimed, in its file too. */
void e2b__label_store(e2b__label *label);

/* A wait for `task`, until no other task or process is looking for the label or creating it.
 * Another process may have been stopped, so it gets only `patience_ms`. */
e2b_status e2b__await_claim(e2b__task *task, e2b__label *label, int64_t patience_ms);
/* Whether one of this client's tasks has the claim. */
bool e2b__label_is_claimed_here(const e2b__label *label);
/* The label may be unclaimed, or zeroed. */
void e2b__label_unclaim(e2b__label *label);

/* Makes a sandbox that was just created the only holder. The texts are borrowed. */
void e2b__record_add_original(e2b__label_record *record, const char *origin, const char *id);
/* Whether it has the origin mark of another sandbox, as only a fork of that one can. */
bool e2b__record_shows_fork(const e2b__label_record *record, const char *id,
                            e2b_string_map metadata);

#endif
