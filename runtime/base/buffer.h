/* A growing run of bytes. */
#ifndef E2B_BASE_BUFFER_H
#define E2B_BASE_BUFFER_H

#include "base/system.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <string.h>

/* A zeroed buffer is empty and ready. Once an allocation fails, `failed` stays set and additions
 * are ignored, so a writer checks once, at its end. A NUL always follows the contents. */
typedef struct e2b__buffer {
    char *data;
    size_t size;
    size_t capacity;
    bool failed;
} e2b__buffer;

/* Makes room for `extra` more bytes. Only e2b__buffer_extend needs it. */
bool e2b__buffer_grow(e2b__buffer *buffer, size_t extra);

/* Adds `size` bytes for the caller to fill, or returns NULL. It and the next three are inline,
 * since JSON is written a few bytes at a time. */
static inline char *e2b__buffer_extend(e2b__buffer *buffer, size_t size) {
    bool fits = !buffer->failed && buffer->data && size < buffer->capacity - buffer->size;
    if (!fits && !e2b__buffer_grow(buffer, size)) {
        return NULL;
    }
    char *space = buffer->data + buffer->size;
    buffer->size += size;
    space[size] = '\0';
    return space;
}

static inline void e2b__buffer_add(e2b__buffer *buffer, const void *data, size_t size) {
    char *space = size > 0 ? e2b__buffer_extend(buffer, size) : NULL;
    if (space) {
        memcpy(space, data, size);
    }
}

static inline void e2b__buffer_add_text(e2b__buffer *buffer, const char *text) {
    e2b__buffer_add(buffer, text, strlen(text));
}

static inline void e2b__buffer_add_char(e2b__buffer *buffer, char character) {
    e2b__buffer_add(buffer, &character, 1);
}

E2B__PRINTF(2, 3) void e2b__buffer_format(e2b__buffer *buffer, const char *format, ...);
E2B__PRINTF(2, 0)
void e2b__buffer_vformat(e2b__buffer *buffer, const char *format, va_list arguments);

/* The contents as a string. Never NULL. */
const char *e2b__buffer_text(const e2b__buffer *buffer);

/* Keeps the first `size` bytes. */
void e2b__buffer_truncate(e2b__buffer *buffer, size_t size);
/* Removes the first `size` bytes. */
void e2b__buffer_consume(e2b__buffer *buffer, size_t size);
/* Frees the memory and leaves the buffer as new. */
void e2b__buffer_release(e2b__buffer *buffer);

#endif
