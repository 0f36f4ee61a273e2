/* The half of a destination that reaches a path and looks at it. This is for the half that writes.
 */
#ifndef E2B_SDK_TREE_DESTINATION_PATH_H
#define E2B_SDK_TREE_DESTINATION_PATH_H

#include "sdk/tree/destination.h"

/* Makes `path` the one in hand, and opens the directory that holds it as `parent`. */
e2b_status e2b__destination_go_to(e2b__destination *destination, const char *path, bool make,
                                  e2b_error *error);
e2b_status e2b__destination_descend(e2b__destination *destination, const char *name, bool make,
                                    e2b_error *error);
/* The last name of the path in hand. */
const char *e2b__destination_name(const e2b__destination *destination);
/* Compares what is there with `expected`. */
e2b_status e2b__destination_check(const e2b__destination *destination, e2b_error *error);

/* These go around a change in a parent that may be read-only. The first gives the second's mode. */
mode_t e2b__destination_open_parent(const e2b__destination *destination);
void e2b__destination_shut_parent(const e2b__destination *destination, mode_t mode);
/* mkdirat and unlinkat in the parent, between those two. */
bool e2b__destination_make(e2b__destination *destination, const char *name, mode_t mode);
bool e2b__destination_unlink(const e2b__destination *destination, const char *name, int flags);

#endif
