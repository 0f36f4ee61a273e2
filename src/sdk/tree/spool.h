/* A file with no name, in which an archive waits. */
#ifndef E2B_SDK_TREE_SPOOL_H
#define E2B_SDK_TREE_SPOOL_H

#include "sdk/task/task.h"

/* A zeroed one is closed. */
typedef struct e2b__spool {
    e2b_client *client; /* NULL while it is closed. */
    int fd;
    bool is_for_blocking_call;
} e2b__spool;

e2b_status e2b__spool_open(e2b__spool *spool, e2b__task *task);
e2b_status e2b__spool_write(e2b__spool *spool, const char *data, size_t size, e2b_error *error);
/* The kernel takes long to free a large file, so a clean-up does that in slices; but not after a
 * blocking call, when nobody may drive the client again. */
void e2b__spool_close(e2b__spool *spool);

#endif
