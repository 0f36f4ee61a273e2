/* Finding the working trees inside a folder, ignored or not, nearest first and through no link. */
#ifndef E2B_SDK_WORKSPACE_PULL_NESTED_H
#define E2B_SDK_WORKSPACE_PULL_NESTED_H

#include "base/buffer.h"
#include "base/posix.h"

/* It starts zeroed. It has run out of memory if `queue.failed`. */
typedef struct e2b__nested_search {
    bool is_finished;

    e2b__buffer queue; /* Of paths, with a NUL after each. */
    size_t count;
    e2b__buffer path;
    size_t next;
    DIR *directory;
} e2b__nested_search;

void e2b__nested_start(e2b__nested_search *search, const char *top);
/* Reads one name, and gives its directory if that is ".git". What may not be read is passed over.
 */
const char *e2b__nested_advance(e2b__nested_search *search);
void e2b__nested_release(e2b__nested_search *search);

#endif
