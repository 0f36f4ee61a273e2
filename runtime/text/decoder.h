/* UTF-8 that comes a byte at a time. */
#ifndef E2B_TEXT_DECODER_H
#define E2B_TEXT_DECODER_H

#include <stddef.h>
#include <stdint.h>

#define E2B__REPLACEMENT 0xFFFD

/* Zero it to begin. */
typedef struct e2b__utf8_decoder {
    uint32_t value;
    uint32_t least; /* Below this, the character would have had a shorter form. */
    int missing;
} e2b__utf8_decoder;

/* Stores the characters that this byte completes, and counts them. What is not well formed becomes
 * E2B__REPLACEMENT. */
static inline size_t e2b__utf8_decode(e2b__utf8_decoder *self, char next, uint32_t out[2]) {
    uint32_t byte = (unsigned char)next;
    size_t count = 0;
    if (self->missing > 0 && (byte & 0xC0) == 0x80) {
        uint32_t value = self->value = self->value << 6 | (byte & 0x3F);
        int is_valid = value >= self->least && value <= 0x10FFFF && (value & ~0x7FFU) != 0xD800;
        out[0] = is_valid ? value : E2B__REPLACEMENT;
        return --self->missing == 0;
    }
    if (self->missing > 0) {
        out[count++] = E2B__REPLACEMENT;
        self->missing = 0;
    }
    if (byte < 0xC2 || byte > 0xF4) {
        out[count++] = byte < 0x80 ? byte : E2B__REPLACEMENT;
    } else {
        self->missing = byte < 0xE0 ? 1 : byte < 0xF0 ? 2 : 3;
        self->least = byte < 0xE0 ? 0x80 : byte < 0xF0 ? 0x800 : 0x10000;
        self->value = byte & (0x3FU >> self->missing);
    }
    return count;
}

#endif
