#include "base/buffer.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIRST_CAPACITY = 256
};

static bool grow(e2b_buffer *buffer, size_t extra) {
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

char *e2b_buffer_extend(e2b_buffer *buffer, size_t size) {
    bool fits = buffer->data && size < buffer->capacity - buffer->size;
    if (buffer->failed || (!fits && !grow(buffer, size))) {
        buffer->failed = true;
        return NULL;
    }
    char *space = buffer->data + buffer->size;
    buffer->size += size;
    space[size] = '\0';
    return space;
}

void e2b_buffer_add(e2b_buffer *buffer, const void *data, size_t size) {
    char *space = size > 0 ? e2b_buffer_extend(buffer, size) : NULL;
    if (space) {
        memcpy(space, data, size);
    }
}

void e2b_buffer_add_text(e2b_buffer *buffer, const char *text) {
    e2b_buffer_add(buffer, text, strlen(text));
}

void e2b_buffer_add_char(e2b_buffer *buffer, char character) {
    e2b_buffer_add(buffer, &character, 1);
}

void e2b_buffer_vformat(e2b_buffer *buffer, const char *format, va_list arguments) {
    va_list measured;
    va_copy(measured, arguments);
    int size = vsnprintf(NULL, 0, format, measured);
    va_end(measured);

    char *space = size >= 0 ? e2b_buffer_extend(buffer, (size_t)size) : NULL;
    if (!space) {
        buffer->failed = true;
        return;
    }
    (void)vsnprintf(space, (size_t)size + 1, format, arguments);
}

void e2b_buffer_format(e2b_buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    e2b_buffer_vformat(buffer, format, arguments);
    va_end(arguments);
}

const char *e2b_buffer_text(const e2b_buffer *buffer) {
    return buffer->data ? buffer->data : "";
}

void e2b_buffer_truncate(e2b_buffer *buffer, size_t size) {
    if (size < buffer->size) {
        buffer->size = size;
        buffer->data[size] = '\0';
    }
}

void e2b_buffer_consume(e2b_buffer *buffer, size_t size) {
    if (size > 0) {
        buffer->size -= size;
        memmove(buffer->data, buffer->data + size, buffer->size + 1);
    }
}

void e2b_buffer_release(e2b_buffer *buffer) {
    free(buffer->data);
    *buffer = (e2b_buffer){0};
}
