/* What a push has to send and to remove, and the list that both sides will then agree on. */
#ifndef E2B_SDK_WORKSPACE_PUSH_DELTA_H
#define E2B_SDK_WORKSPACE_PUSH_DELTA_H

#include "sdk/tree/manifest.h"
#include "sdk/workspace/push/agreed.h"

typedef struct e2b__delta {
    /* The caller sets these, and the manifest's `top`. */
    const e2b__selection *selection;
    const e2b__agreed *agreed;
    const char *source;
    bool keeps_remote_changes;
    /* A file that changed after this may change again without a new time. */
    int64_t settled_ns;
    /* It becomes the archive that guest/push.sh takes, and is empty if there is nothing to do. */
    e2b__manifest *manifest;

    /* What is removed stays in it, with no mode. What is sent gets its id as it is packed. */
    e2b__agreed next;
    /* Whether that says anything that the last one did not. */
    bool has_news;
    /* A file could not be read, and may have gone since it was listed. */
    bool has_failed_to_read;

    e2b__hasher hasher;
    e2b__agreed_entry *packed;
} e2b__delta;

/* Something to wait for. It may be done again, and what it makes is in the parent's arena. */
e2b_status e2b__delta_make(e2b__task *parent, e2b__delta *delta);
/* For the packer, with the delta as its context. The ids are then of the bytes that went, whatever
 * became of the files. */
e2b_status e2b__delta_on_piece(void *context, const e2b__manifest_piece *piece, e2b_error *error);
void e2b__delta_release(e2b__delta *delta);

/* The rest is what archive.c does for delta.c. */

/* Something to wait for. It fills the manifest in, from `next`. */
e2b_status e2b__delta_list(e2b__task *parent, e2b__delta *delta, e2b__arena *arena);
/* The target is in the arena. */
e2b_status e2b__delta_read_link(e2b__delta *delta, const e2b__selected *link, e2b__arena *arena,
                                const char **target, e2b_error *error);

#endif
