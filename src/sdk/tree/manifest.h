/* The entries of a local tree that are to be sent, and the reading of their contents. */
#ifndef E2B_SDK_TREE_MANIFEST_H
#define E2B_SDK_TREE_MANIFEST_H

#include <e2b/tree.h>

#include <sys/types.h>

enum {
    E2B__BLOCK_SIZE = 128 * 1024
};

/* A regular file, a directory or a symbolic link. */
typedef struct e2b__manifest_entry {
    const char *path; /* From the top, which is "". */
    const char *name; /* In an archive. */
    const char *link_target;
    mode_t mode;
    int64_t size;
    time_t modified;
    const char *contents; /* If not NULL, what a regular file holds. Its path is then not used. */
} e2b__manifest_entry;

typedef struct e2b__manifest {
    int top; /* A directory's descriptor, which is borrowed. */
    bool follows_links;
    /* Of a file that has grown since it was listed, only the listed size is read. */
    bool has_fixed_sizes;
    /* In the order of their paths as UTF-16, which E2B's hash of files is defined by. */
    e2b__manifest_entry *entries;
    size_t count;
    e2b_tree_totals totals;
} e2b__manifest;

/* Goes through a manifest in small pieces: each entry, and then its contents. */
typedef struct e2b__manifest_reader {
    const e2b__manifest *manifest;
    size_t next;
    e2b__manifest_entry entry; /* The one in hand. */
    int file;
    int64_t unread;
    char block[E2B__BLOCK_SIZE];
} e2b__manifest_reader;

/* Either a new entry, or more of the last one's contents; or at the end, neither. */
typedef struct e2b__manifest_piece {
    const e2b__manifest_entry *entry;
    e2b_bytes contents;
} e2b__manifest_piece;

/* The reader must be zeroed, or have been used before. */
void e2b__manifest_reader_start(e2b__manifest_reader *reader, const e2b__manifest *manifest);
/* A file that has shrunk since it was listed is E2B_ERROR_INCOMPLETE. */
e2b_status e2b__manifest_read(e2b__manifest_reader *reader, e2b__manifest_piece *piece,
                              e2b_error *error);
void e2b__manifest_reader_release(e2b__manifest_reader *reader);

#endif
