/* A manifest as a tar archive, made piece by piece as it is asked for. */
#ifndef E2B_SDK_TREE_PACK_H
#define E2B_SDK_TREE_PACK_H

#include "base/buffer.h"
#include "sdk/tree/manifest.h"

/* It starts zeroed, and may be released in any state. */
typedef struct e2b__packer {
    /* The archive's next bytes. Take what you use off the front. */
    e2b__buffer output;
    /* Nothing follows `output`. */
    bool is_finished;
    /* How much of the files has been read. */
    int64_t content_size;
    /* Shown each piece as it is packed, the empty last one too. May be NULL. */
    e2b_status (*on_piece)(void *context, const e2b__manifest_piece *piece, e2b_error *error);
    void *context;

    struct archive *archive;
    struct archive_entry *header;
    e2b__manifest_reader reader;
} e2b__packer;

e2b_status e2b__packer_start(e2b__packer *packer, const e2b__manifest *manifest, bool compress,
                             e2b_error *error);
/* Packs one more piece, which may or may not add to the output. */
e2b_status e2b__packer_advance(e2b__packer *packer, e2b_error *error);
/* Afterwards it can be started again. */
void e2b__packer_release(e2b__packer *packer);

/* As archive_read_next_header, with the names' bytes as they are on every system. */
int e2b__archive_read_header(struct archive *archive, struct archive_entry **header);
/* Why libarchive failed. Never NULL. */
const char *e2b__archive_reason(struct archive *archive);

#endif
