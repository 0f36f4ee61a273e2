#include "sdk/sandbox/marks.h"

#include "base/ascii.h"
#include "base/fail.h"
#include "codec/schema.h"

#include <string.h>

#define DIGITS_AND_SMALL "0123456789abcdefghijklmnopqrstuvwxyz"
#define ALPHANUMERIC DIGITS_AND_SMALL "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

enum {
    SHORTEST_ID = 20,
    LONGEST_LABEL = 64
};

bool e2b_label_looks_like_id(const char *name) {
    size_t size = name ? strspn(name, DIGITS_AND_SMALL) : 0;
    return size >= SHORTEST_ID && !name[size];
}

static const char *fault_in_label(const char *label) {
    size_t size = strspn(label, ALPHANUMERIC "_.-");
    if (label[size] || size > LONGEST_LABEL || strspn(label, ALPHANUMERIC) == 0) {
        return "must be 1 to 64 letters, digits and _.-, and begin with a letter or digit";
    }
    return e2b_label_looks_like_id(label)
               ? "could be taken for an id: make it shorter, or put a - in it"
               : NULL;
}

e2b_status e2b_label_check(const char *label, e2b_string_map metadata, e2b_error *error) {
    const char *fault = label ? fault_in_label(label) : NULL;
    if (fault) {
        return E2B__FAIL_AT(error, E2B_ERROR_INVALID_ARGUMENT, &(e2b__path){.name = "label"}, "%s",
                            fault);
    }
    for (size_t i = 0; metadata.items && i < metadata.count; i++) {
        const char *key = metadata.items[i].key;
        if (key && e2b__caseless_begins_with(key, E2B__KEY_PREFIX)) {
            return E2B__FAIL_AT(error, E2B_ERROR_INVALID_ARGUMENT, &(e2b__path){.name = "metadata"},
                                "cannot have keys that begin with " E2B__KEY_PREFIX
                                ", which are the library's and the server's own");
        }
    }
    return e2b__succeed(error);
}

const char *e2b_label_get(e2b_string_map metadata, const char *owner) {
    const char *marked = e2b_string_map_get(metadata, E2B_OWNER_KEY);
    bool counts = !owner || (marked && strcmp(marked, owner) == 0);
    return counts ? e2b_string_map_get(metadata, E2B__KEY_LABEL) : NULL;
}

int32_t e2b__marked_lifetime(e2b_string_map metadata) {
    const char *text = e2b_string_map_get(metadata, E2B__KEY_LIFETIME);
    e2b__integer integer;
    int32_t seconds;
    bool is_valid = text && e2b__integer_parse(text, &integer) &&
                    e2b__integer_set(E2B__KIND_INT32, &seconds, integer) && seconds > 0;
    return is_valid ? seconds : E2B__USUAL_LIFETIME_SECONDS;
}

int32_t e2b__marked_idle_seconds(e2b_string_map metadata) {
    return e2b_string_map_get(metadata, E2B__KEY_KEEP_ALIVE) ? e2b__marked_lifetime(metadata) : 0;
}

bool e2b__is_seed(const char *name) {
    return name && strncmp(name, E2B__SEED_PREFIX, strlen(E2B__SEED_PREFIX)) == 0;
}

const char *e2b__marked_seed(e2b_string_map metadata) {
    const char *name = e2b_string_map_get(metadata, E2B__KEY_SNAPSHOT);
    return e2b__is_seed(name) ? name : NULL;
}
