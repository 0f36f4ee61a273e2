/* Unpacking a tar archive that is not to be trusted. It is read twice: first to find any reason to
 * refuse it while nothing has changed yet, and then to write. */
#ifndef E2B_SDK_TREE_UNPACK_H
#define E2B_SDK_TREE_UNPACK_H

#include "base/local_file.h"
#include "sdk/tree/destination.h"
#include "sdk/tree/ignore.h"
#include "sdk/tree/manifest.h"

typedef struct e2b__unpack_plan {
    /* What the archive's top becomes. */
    e2b__split_path target;
    /* The archive holds one file, which is the top whatever its name. */
    bool is_one_file;
    e2b__ignore ignore;
    bool keep_existing;
    bool refuse_hidden;
    bool spare_git;
    bool keep_modes;
    bool needs_approval;
    bool is_hidden;
    /* For the names in the totals. */
    e2b__arena *arena;
} e2b__unpack_plan;

typedef struct e2b__unpacker {
    e2b_tree_totals totals;
    bool is_finished;

    const e2b__unpack_plan *plan;
    int source;
    bool is_writing;
    bool is_written;
    struct archive *archive;
    struct archive_entry *header;
    e2b__buffer name;   /* Of the entry in hand, from the archive's top. */
    e2b__buffer path;   /* The same, from the target's parent. */
    struct stat found;  /* What is in its place. */
    int compared;       /* That file, while the entry is being compared with it, or else -1. */
    bool is_inside_git; /* The target's parent is. */
    e2b__buffer repositories; /* Each .git that the first pass found here, with a NUL after it. */
    e2b__buffer skipped;      /* Pointers, for the totals. */
    e2b__destination destination;
    char block[E2B__BLOCK_SIZE];
    char local_block[E2B__BLOCK_SIZE];
} e2b__unpacker;

/* For a zeroed unpacker, which may be released whether or not this is called. The plan and
 * the descriptor are borrowed, and not read before the first advance. */
void e2b__unpacker_start(e2b__unpacker *unpacker, const e2b__unpack_plan *plan, int source);
/* Deals with one entry, or one block of a file. */
e2b_status e2b__unpacker_advance(e2b__unpacker *unpacker, e2b_error *error);
void e2b__unpacker_release(e2b__unpacker *unpacker);

#endif
