/* Putting new content in the place of some files: all of it, or none. */
#ifndef E2B_SDK_FILES_COMMIT_H
#define E2B_SDK_FILES_COMMIT_H

#include "sdk/files/kept.h"
#include "sdk/task/task.h"

/* The `code` of the E2B_ERROR_CONFLICT for a file that is no longer the one that was read. */
#define E2B__FILE_CHANGED "file_changed"

typedef struct e2b__commit_file {
    const char *path;
    e2b_bytes content;
    e2b_string_map metadata;

    /* For an edit, whose path is absolute: the SHA-256, in hex, of the file as it was read and of
     * the content; and what those two share. */
    const char *old_hash;
    const char *new_hash;
    e2b__kept_list kept;
    uint64_t replaced;
} e2b__commit_file;

/* One replacement, or any number of edits. */
typedef struct e2b__commit {
    const char *user;
    e2b__commit_file *files;
    size_t count;
    const char *diff; /* For the report. It may be NULL. */
} e2b__commit;

/* A wait, whose reply is an e2b_edit_report. It takes over `owner`, in which all that the commit
 * points to must lie, since after a cancel it sees through what it has sent. */
e2b_status e2b__commit_start(e2b__task *task, const e2b__commit *commit, void *owner);
/* What this task is committing, or NULL if it is of another kind. */
const e2b__commit *e2b__commit_of(const e2b__task *task);

#endif
