/* A file that only its owner may read, and that is only ever replaced whole. */
#ifndef E2B_COMMON_SYSTEM_PRIVATE_FILE_H
#define E2B_COMMON_SYSTEM_PRIVATE_FILE_H

#include <e2b/error.h>
#include <e2b/values.h>

/* It gives way to one that another writer has just made. */
e2b_status private_file_create(const char *path, e2b_bytes content, e2b_error *error);
/* Waits for other writers. Close `lock` with e2b__local_close, whatever this returns. */
e2b_status private_file_lock(const char *path, int *lock, e2b_error *error);
/* For the lock's holder. When an administrator does it, the file's own user can still read it. */
e2b_status private_file_replace(const char *path, e2b_bytes content, e2b_error *error);

#endif
