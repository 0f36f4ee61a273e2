/* Finding what is at a path in the local folder, a block at a time and through no link. */
#ifndef E2B_SDK_WORKSPACE_PULL_PROBE_H
#define E2B_SDK_WORKSPACE_PULL_PROBE_H

#include "sdk/tree/destination.h"
#include "sdk/workspace/pull/plan.h"

typedef struct e2b__probe {
    /* These are the answer, once it is no longer busy. */
    bool is_busy;
    e2b__version version;
    struct stat found;
    /* If not 0, so many bytes of the path name a file or a link, and the version is nothing. */
    size_t blocked_at;
    /* A regular file stays open until the next probe. */
    int file;

    bool is_open;
    e2b__destination folder;
    e2b__blob_reader reader;
    e2b__buffer target;
} e2b__probe;

/* For a zeroed probe, which may be released whether or not this is called. */
e2b_status e2b__probe_open(e2b__probe *probe, const char *top, e2b_error *error);
/* Unless `copy` is -1, it is sent a regular file's contents. */
e2b_status e2b__probe_begin(e2b__probe *probe, const char *path, int copy, e2b_error *error);
e2b_status e2b__probe_advance(e2b__probe *probe, e2b_error *error);
void e2b__probe_release(e2b__probe *probe);

#endif
