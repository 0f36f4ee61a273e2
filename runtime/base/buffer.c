#include "base/buffer.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIRST_CAPACITY = 256
};

static bool grow(e2b__buffer *buffer, size_t extra) {
    if (buffer->size > SIZE_MAX / 4 || extra > SIZE_MAX / 4) {
        return false;
    }
    size_t needed = buffer->size + extra + 1;
    size_t capacity = buffer->capacity ? buffer->capacity * 2 : FIRST_CAPACITY;
    capacity = capacity > needed ? capacity : needed;
    char *data = realloc(buffer->data, capacity);
    if (!data) {
        return false;
    }
    buffer->data = data;
    buffer->capacity = capacity;
    return true;
}

bool e2b__buffer_grow(e2b__buffer *buffer, size_t extra) {
    buffer->failed = buffer->failed || !grow(buffer, extra);
    return !buffer->failed;
}

void e2b__buffer_vformat(e2b__buffer *buffer, const char *format, va_list arguments) {
    va_list measured;
    va_copy(measured, arguments);
    int size = vsnprintf(NULL, 0, format, measured);
    va_end(measured);

    char *space = size >= 0 ? e2b__buffer_extend(buffer, (size_t)size) : NULL;
    if (!space) {
        buffer->failed = true;
        return;
    }
    (void)vsnprintf(space, (size_t)size + 1, format, arguments);
}

void e2b__buffer_format(e2b__buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    e2b__buffer_vformat(buffer, format, arguments);
    va_end(arguments);
}

const char *e2b__buffer_text(const e2b__buffer *buffer) {
    return buffer->data ? buffer->data : "";
}

void e2b__buffer_truncate(e2b__buffer *buffer, size_t size) {
    if (size < buffer->size) {
        buffer->size = size;
        buffer->data[size] = '\0';
    }
}

void e2b__buffer_consume(e2b__buffer *buffer, size_t size) {
    if (size > 0) {
        buffer->size -= size;
        memmove(buffer->data, buffer->data + size, buffer->size + 1);
    }
}

void e2b__buffer_release(e2b__buffer *buffer) {
    free(buffer->data);
    *buffer = (e2b__buffer){0};
}
