/* Numbers, times and bytes as text. Nothing here depends on the locale. */
#ifndef E2B_CODEC_SCALAR_TEXT_H
#define E2B_CODEC_SCALAR_TEXT_H

#include "base/buffer.h"

#include <e2b/values.h>

/* Any signed or unsigned 64-bit integer. */
typedef struct e2b__integer {
    uint64_t magnitude;
    bool negative;
} e2b__integer;

/* The size of the JSON number at the start of `text`, or 0. */
size_t e2b__number_size(const char *text, size_t size);

/* Each parser takes the whole string or returns false. "1.0" and "1e3" count as integers. */
bool e2b__integer_parse(const char *text, e2b__integer *value);
bool e2b__double_parse(const char *text, double *value);
bool e2b__time_parse(const char *text, e2b_time *value);
/* As protobuf writes one: "-1.5s". */
bool e2b__duration_parse(const char *text, e2b_duration *value);
/* Either alphabet, padded or not. `out` needs room for strlen(text) bytes. */
bool e2b__base64_parse(const char *text, char *out, size_t *size);

/* Whether RFC 3339 can express it. */
bool e2b__time_is_valid(e2b_time value);
/* Whether it is within 10,000 years, with one sign. */
bool e2b__duration_is_valid(e2b_duration value);

void e2b__integer_write(e2b__buffer *out, e2b__integer value);
/* With no more digits than it takes to read the same value back. */
void e2b__double_write(e2b__buffer *out, double value);
void e2b__time_write(e2b__buffer *out, e2b_time value);
void e2b__duration_write(e2b__buffer *out, e2b_duration value);
void e2b__base64_write(e2b__buffer *out, const char *data, size_t size);

static inline e2b__integer e2b__integer_from(int64_t value) {
    return (e2b__integer){value < 0 ? 0 - (uint64_t)value : (uint64_t)value, value < 0};
}

#endif
