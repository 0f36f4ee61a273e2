/* A growing run of bytes. */
#ifndef E2B_BASE_BUFFER_H
#define E2B_BASE_BUFFER_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

/* A zeroed buffer is empty and ready. Once an allocation fails, `failed` stays set and additions
 * are ignored, so a writer checks once, at its end. A NUL always follows the contents. */
typedef struct e2b_buffer {
    char *data;
    size_t size;
    size_t capacity;
    bool failed;
} e2b_buffer;

/* Adds `size` bytes for the caller to fill, or returns NULL. */
char *e2b_buffer_extend(e2b_buffer *buffer, size_t size);
void e2b_buffer_add(e2b_buffer *buffer, const void *data, size_t size);
void e2b_buffer_add_text(e2b_buffer *buffer, const char *text);
void e2b_buffer_add_char(e2b_buffer *buffer, char character);
__attribute__((format(printf, 2, 3))) void e2b_buffer_format(e2b_buffer *buffer, const char *format,
                                                             ...);
__attribute__((format(printf, 2, 0))) void
e2b_buffer_vformat(e2b_buffer *buffer, const char *format, va_list arguments);

/* The contents as a string. Never NULL. */
const char *e2b_buffer_text(const e2b_buffer *buffer);

/* Keeps the first `size` bytes. */
void e2b_buffer_truncate(e2b_buffer *buffer, size_t size);
/* Removes the first `size` bytes. */
void e2b_buffer_consume(e2b_buffer *buffer, size_t size);
/* Frees the memory and leaves the buffer as new. */
void e2b_buffer_release(e2b_buffer *buffer);

#endif
