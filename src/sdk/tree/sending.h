/* Sending a manifest to a script that unpacks it. The archive is made as it is sent, and unpacked
 * only once all of it has arrived, so one that is cut off changes nothing at its destination. */
#ifndef E2B_SDK_TREE_SENDING_H
#define E2B_SDK_TREE_SENDING_H

#include "sdk/files/staging.h"
#include "sdk/tree/pack.h"

/* What such a task begins with. */
typedef struct e2b__sending {
    e2b__copy_task copy;
    const char *user;
    void (*on_progress)(void *context, int64_t done, int64_t total);
    void *context;

    const char *directory; /* Where to unpack. Once envd has found it, it is absolute. */
    const char *archive;
    e2b__manifest manifest; /* Its top is closed with the task. */
    e2b__packer packer;
    bool has_made_directory;
    bool is_unpacking;
    bool has_failed_to_pack;
    e2b_error failure;
} e2b__sending;

/* It makes e2b__sending_release the task's `release`. */
void e2b__sending_init(e2b__sending *sending, const char *user,
                       void (*on_progress)(void *context, int64_t done, int64_t total),
                       void *context);
void e2b__sending_release(e2b__task *task);

/* A wait that makes the directory if need be, and its path absolute. */
e2b_status e2b__sending_find_directory(e2b__sending *sending);
/* A wait that sends the archive. From here on a cancel leaves the task to finish as a clean-up. */
e2b_status e2b__sending_send(e2b__sending *sending, bool compress);
/* After that wait: whether to run the script. */
bool e2b__sending_may_unpack(e2b__sending *sending);
/* After either has failed: a wait that clears the archive away, and then fails likewise. */
e2b_status e2b__sending_fail(e2b__sending *sending);
/* For a task that goes on after either end, and that a cancel is to stop again. */
void e2b__sending_end(e2b__sending *sending);

#endif
