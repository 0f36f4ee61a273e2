#include "codec/json_python.h"

#include "codec/schema.h"

#include <string.h>

/* The size of such a word at `at`, or 0. */
static size_t word_size(const char *at, const char *end) {
    static const char *const words[] = {"NaN", "Infinity", "-Infinity"};
    for (size_t i = 0; i < E2B__COUNT(words); i++) {
        size_t size = strlen(words[i]);
        if (size <= (size_t)(end - at) && memcmp(at, words[i], size) == 0) {
            return size;
        }
    }
    return 0;
}

bool e2b__json_from_python(e2b__buffer *out, e2b_bytes text) {
    const char *copied = text.data;
    const char *end = text.data + text.size;
    bool is_in_string = false;
    for (const char *at = text.data; at < end;) {
        size_t size = is_in_string ? 0 : word_size(at, end);
        if (size > 0) {
            e2b__buffer_add(out, copied, (size_t)(at - copied));
            e2b__buffer_add_text(out, "null");
            copied = at += size;
        } else {
            is_in_string ^= *at == '"';
            at += *at == '\\' && at + 1 < end ? 2 : 1;
        }
    }
    if (copied == text.data) {
        return false;
    }
    e2b__buffer_add(out, copied, (size_t)(end - copied));
    return true;
}
