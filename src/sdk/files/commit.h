/* Putting new content in a file's place, whole or not at all. */
#ifndef E2B_SDK_FILES_COMMIT_H
#define E2B_SDK_FILES_COMMIT_H

#include "sdk/task/task.h"

/* The `code` of the E2B_ERROR_CONFLICT for a file that is no longer the one that was read. */
#define E2B__FILE_CHANGED "file_changed"

typedef struct e2b__commit {
    const char *path;
    const char *user;
    e2b_bytes content;
    e2b_string_map metadata;

    /* For an edit, whose path is absolute: the SHA-256, in hex, of the file as it was read and of
     * the content; and how many bytes those two share at their start, and then at their end. */
    const char *old_hash;
    const char *new_hash;
    size_t head;
    size_t tail;
} e2b__commit;

/* A wait, whose reply is an e2b_file_change. It takes over `owner`, in which all that the commit
 * points to must lie, since after a cancel it sees through what it has sent. */
e2b_status e2b__commit_start(e2b__task *task, const e2b__commit *commit, void *owner);
/* The path that this task is committing to, or NULL if it is of another kind. */
const char *e2b__commit_path(const e2b__task *task);

#endif
