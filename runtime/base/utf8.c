#include "base/utf8.h"

#include <string.h>

size_t e2b__utf8_sequence(const char *data, size_t size) {
    const unsigned char *bytes = (const unsigned char *)data;
    unsigned char first = bytes[0];
    if (first < 0x80) {
        return 1;
    }
    size_t needed = first < 0xE0 ? 2 : first < 0xF0 ? 3 : 4;
    if (first < 0xC2 || first > 0xF4 || size < needed) {
        return 0;
    }
    /* The second byte's range rules out overlong forms, surrogates and all past U+10FFFF. */
    unsigned char lowest = first == 0xE0 ? 0xA0 : first == 0xF0 ? 0x90 : 0x80;
    unsigned char highest = first == 0xED ? 0x9F : first == 0xF4 ? 0x8F : 0xBF;
    if (bytes[1] < lowest || bytes[1] > highest) {
        return 0;
    }
    for (size_t i = 2; i < needed; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return 0;
        }
    }
    return needed;
}

bool e2b__utf8_is_valid(const char *data, size_t size) {
    for (size_t at = 0, step; at < size; at += step) {
        step = e2b__utf8_sequence(data + at, size - at);
        if (step == 0) {
            return false;
        }
    }
    return true;
}

bool e2b__text_length(const char *text, size_t *length) {
    *length = 0;
    for (size_t left = strlen(text), step; left > 0; left -= step, text += step, ++*length) {
        step = e2b__utf8_sequence(text, left);
        if (step == 0) {
            if (strncmp(text, E2B__TEXT_NUL, 2) != 0) {
                return false;
            }
            step = 2;
        }
    }
    return true;
}

size_t e2b__text_to_bytes(char *out, const char *text) {
    size_t size = 0;
    while (*text) {
        bool is_nul = text[0] == E2B__TEXT_NUL[0] && text[1] == E2B__TEXT_NUL[1];
        out[size++] = (char)(is_nul ? 0 : *text);
        text += is_nul ? 2 : 1;
    }
    return size;
}

void e2b__text_from_bytes(e2b__buffer *out, const char *data, size_t size) {
    const char *end = data + size;
    for (const char *nul; (nul = memchr(data, '\0', (size_t)(end - data))); data = nul + 1) {
        e2b__buffer_add(out, data, (size_t)(nul - data));
        e2b__buffer_add_text(out, E2B__TEXT_NUL);
    }
    e2b__buffer_add(out, data, (size_t)(end - data));
}
