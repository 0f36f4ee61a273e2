/* Contents that stay on the disk, and are read a block at a time. */
#ifndef E2B_SDK_WORKSPACE_PULL_BLOB_H
#define E2B_SDK_WORKSPACE_PULL_BLOB_H

#include "sdk/workspace/base.h"

enum {
    E2B__BLOB_BLOCK_SIZE = 64 * 1024
};

/* It is empty if there are no contents. */
typedef struct e2b__blob_id {
    char text[E2B__ID_SIZE];
} e2b__blob_id;

static inline bool e2b__blob_ids_match(const e2b__blob_id *one, const e2b__blob_id *other) {
    return strcmp(one->text, other->text) == 0;
}

/* A part of a file that someone else keeps open. */
typedef struct e2b__span {
    int fd;
    int64_t offset, size;
} e2b__span;

/* Takes bytes off its start. There are none at its end, or at the file's. */
e2b_status e2b__span_read(e2b__span *span, char *block, size_t capacity, size_t *size,
                          e2b_error *error);

/* It starts zeroed, and its hasher has to be released. */
typedef struct e2b__blob_reader {
    bool is_busy;
    /* Once it is not. */
    e2b__blob_id id;

    e2b__span left;
    int copy;
    e2b__hasher hasher;
    char block[E2B__BLOB_BLOCK_SIZE];
} e2b__blob_reader;

/* Unless `copy` is -1, it is a temporary file that is sent the contents too. */
void e2b__blob_read_begin(e2b__blob_reader *reader, e2b__span span, int copy);
e2b_status e2b__blob_read(e2b__blob_reader *reader, e2b_error *error);

#endif
