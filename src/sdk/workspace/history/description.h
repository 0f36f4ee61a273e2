/* All that a sandbox is told of one repository, apart from its objects. It is a run of facts, each
 * a kind, a key and a value that end with NUL. docs/workspaces.md lists the kinds. */
#ifndef E2B_SDK_WORKSPACE_HISTORY_DESCRIPTION_H
#define E2B_SDK_WORKSPACE_HISTORY_DESCRIPTION_H

#include "base/buffer.h"

#include <e2b/values.h>

/* A zeroed one is empty and ready. */
typedef struct e2b__description {
    e2b__buffer facts;
    /* The objects that they name, one a line. */
    e2b__buffer tips;
    bool is_partial;
} e2b__description;

void e2b__description_add(e2b__description *description, const char *kind, e2b_bytes key,
                          e2b_bytes value);
/* Ignores what is no object's name. */
void e2b__description_add_tip(e2b__description *description, e2b_bytes name);
void e2b__description_release(e2b__description *description);

/* Adds those of the settings from `git config -z --list` that may travel. */
void e2b__description_add_settings(e2b__description *description, e2b_bytes listing);
/* Each takes one record off the front of what `git ls-files -z -s -v` has printed, or
 * `git diff-index -z --cached`. */
void e2b__description_add_entry(e2b__description *description, e2b_bytes *listing);
void e2b__description_add_staged(e2b__description *description, e2b_bytes *listing);

bool e2b__is_object_name(e2b_bytes text);

static inline e2b_bytes e2b__field_of(const char *text) {
    return (e2b_bytes){text, strlen(text)};
}

static inline bool e2b__field_is(e2b_bytes field, const char *text) {
    return field.size == strlen(text) && memcmp(field.data, text, field.size) == 0;
}

/* Takes what comes before `separator` off the front, and the separator too; or else all. */
e2b_bytes e2b__field_take(e2b_bytes *rest, char separator);

#endif
