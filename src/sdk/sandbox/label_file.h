/* The files through which one user's processes share what they know of labels. They are only ever
 * a help, so nothing here reports a failure, and nothing waits or syncs. */
#ifndef E2B_SDK_SANDBOX_LABEL_FILE_H
#define E2B_SDK_SANDBOX_LABEL_FILE_H

#include "base/buffer.h"

/* Opens it in the user's cache folder, making it if need be. -1 if that cannot be done. */
int e2b__label_file_open(const char *name);
/* Adds nothing if it cannot be read, or is too large to be ours. */
void e2b__label_file_read(int fd, e2b__buffer *out);
void e2b__label_file_write(int fd, const e2b__buffer *text);
/* False only if another holds the lock. */
bool e2b__label_file_try_lock(int fd);
/* Unlocks and closes it, unless it is -1, and makes it -1. */
void e2b__label_file_close(int *fd);

#endif
