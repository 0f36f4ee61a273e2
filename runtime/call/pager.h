/* Following a paged operation. Every list in the library and the programs turns its pages here. */
#ifndef E2B_CALL_PAGER_H
#define E2B_CALL_PAGER_H

#include "call/operation.h"

/* Zero it, and set the first two. Release `cursors` when it is done with. */
typedef struct e2b__pager {
    const e2b__operation *operation;
    void *request;
    /* Each that has been followed, with its NUL. The request points at the last. */
    e2b__buffer cursors;
    bool has_more;
} e2b__pager;

/* Takes the page that the request fetched, and points the request at the next one, if there is one.
 * Fails with E2B_ERROR_MALFORMED if the pages would go round in a circle. */
e2b_status e2b__pager_turn(e2b__pager *pager, const void *page, e2b_error *error);

#endif
