#include "base/hand_over.h"

#include "base/arena.h"
#include "base/fail.h"

e2b_status e2b__hand_over(e2b_status status, e2b__buffer *text, char **out, e2b_error *error) {
    char *copy = status == E2B_OK && !text->failed ? e2b__owner_new(text->size + 1) : NULL;
    if (copy) {
        memcpy(copy, e2b__buffer_text(text), text->size);
    }
    e2b__buffer_release(text);
    if (status == E2B_OK) {
        status = copy ? e2b__succeed(error) : E2B__FAIL_MEMORY(error);
    }
    if (out) {
        *out = copy;
    } else {
        e2b_free(copy);
    }
    return status;
}
