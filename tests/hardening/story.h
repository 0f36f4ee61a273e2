/* A sandbox's whole life through the SDK, against the host in host.py. */
#ifndef E2B_TESTS_STORY_H
#define E2B_TESTS_STORY_H

#include <e2b/e2b.h>

/* Makes a client, then creates, runs, reads and kills. It aborts on a success that is not whole. */
e2b_status story_play(e2b_error *error);

#endif
