/* Comparing runs of bytes. */
#ifndef E2B_BASE_BYTES_H
#define E2B_BASE_BYTES_H

#include <e2b/values.h>

#include <string.h>

static inline bool e2b__bytes_equal(e2b_bytes one, e2b_bytes other) {
    return one.size == other.size && memcmp(one.data, other.data, one.size) == 0;
}

static inline bool e2b__bytes_begin_with(e2b_bytes bytes, const char *prefix) {
    return bytes.size >= strlen(prefix) && memcmp(bytes.data, prefix, strlen(prefix)) == 0;
}

#endif
