/* One search for the sandboxes that have a label.
 *
 * E2B's list lags, leaves out a sandbox during its snapshot, and may be read only ten times a
 * second. So it adds to what is remembered and never takes away, whatever either says is checked by
 * id, and searches that come together share one list. */
#ifndef E2B_SDK_SANDBOX_SEARCH_H
#define E2B_SDK_SANDBOX_SEARCH_H

#include "sdk/sandbox/holders.h"
#include "sdk/sandbox/label_record.h"

#include <e2b/label.h>

typedef struct e2b__search {
    const char *name;
    e2b_lookup_options options;
    /* It finds nothing only once a list has been asked for at this time or later. */
    int64_t since;
    bool is_second_look;
    /* If it finds nothing, the label stays claimed, for the caller to create its sandbox. */
    bool would_create;
    /* Its sandbox has just been given `min_seconds`, as far as the plan allows. */
    bool is_lengthened;
    /* For the task's `release` to unclaim. */
    e2b__label label;
} e2b__search;

/* Copies the name and the options into the task, with an owner filled in. */
void e2b__search_init(e2b__search *search, e2b__task *task, const char *name,
                      const e2b_lookup_options *options);
bool e2b__may_be_label(const e2b__search *search);
bool e2b__may_be_id(const e2b__search *search);
/* NULL for anyone. */
const char *e2b__owner_sought(const e2b__search *search);
/* Whether its record names a sandbox, and needs no new list yet. */
bool e2b__label_is_trusted(const e2b__label *label);
/* A wait that gives e2b__holders, of which the label names the first. There may be none. */
e2b_status e2b__await_search(e2b__task *task, e2b__search *search);
/* A wait, after a search that found nothing, until the list should show what existed at `since`. */
e2b_status e2b__await_second_look(e2b__task *task, e2b__search *search);

#endif
