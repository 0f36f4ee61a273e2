/* Checking, by id, which of some sandboxes have a label. */
#ifndef E2B_SDK_SANDBOX_HOLDERS_H
#define E2B_SDK_SANDBOX_HOLDERS_H

#include "sdk/task/task.h"

typedef struct e2b__holder {
    const e2b_api_sandbox_detail *info;
    /* The earliest that it is known to have existed, in milliseconds. */
    int64_t since;
} e2b__holder;

typedef struct e2b__holders {
    e2b__holder *items;
    size_t count;
} e2b__holders;

typedef struct e2b__holders_query {
    const char *label;
    const char *owner; /* NULL for anyone. */
    e2b_string_list ids;
    /* Put the oldest first, which every process works out alike. Otherwise the order is kept. */
    bool ranks;
} e2b__holders_query;

bool e2b__has_label(e2b_string_map metadata, const char *owner, const char *label);
/* Whether a request for a sandbox failed because there is none by that id. */
bool e2b__is_absent(const e2b_error *error);
/* A wait that gives e2b__holders. The query's texts are borrowed. */
e2b_status e2b__await_holders(e2b__task *task, e2b__holders_query query);

#endif
