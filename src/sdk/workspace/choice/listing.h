/* The files that git would take from a working tree. */
#ifndef E2B_SDK_WORKSPACE_CHOICE_LISTING_H
#define E2B_SDK_WORKSPACE_CHOICE_LISTING_H

#include "base/posix.h"
#include "sdk/workspace/git.h"

/* A zeroed one is empty. */
typedef struct e2b__listing {
    e2b__git_result *printed;
    /* Pointers into that, in git's order, which is strcmp's. */
    e2b__buffer tracked;
    e2b__buffer untracked;
} e2b__listing;

typedef struct e2b__listed {
    bool itself;
    bool holds_some;
    /* It is tracked, or something in it is. */
    bool is_tracked;
} e2b__listed;

/* Something to wait for. `where` is a command with no arguments yet. */
e2b_status e2b__listing_read(e2b__task *parent, e2b__listing *listing, const e2b__git *where);
/* A directory is listed itself if it is a submodule or another repository. */
e2b__listed e2b__listing_find(const e2b__listing *listing, const char *path, bool is_directory);
/* On Windows, the mode that the index has for a file. Otherwise 0. */
mode_t e2b__listing_mode(const e2b__listing *listing, const char *path);
void e2b__listing_release(e2b__listing *listing);

#endif
