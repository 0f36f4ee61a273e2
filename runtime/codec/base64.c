#include "codec/scalar_text.h"

#include <openssl/evp.h>

#include <limits.h>
#include <string.h>

void e2b__base64_write(e2b__buffer *out, const char *data, size_t size) {
    const size_t whole_groups = (size_t)3 << 20; /* OpenSSL counts in ints. */
    while (size > 0) {
        size_t piece = size < whole_groups ? size : whole_groups;
        char *space = e2b__buffer_extend(out, (piece + 2) / 3 * 4);
        if (!space) {
            return;
        }
        EVP_EncodeBlock((unsigned char *)space, (const unsigned char *)data, (int)piece);
        data += piece;
        size -= piece;
    }
}

/* OpenSSL's decoder knows neither the URL alphabet nor unpadded input; protobuf's JSON has both. */
static int digit_value(char digit) {
    /* One more than each value, so that all else is 0. A table, since branches would be guesses. */
    static const unsigned char values[UCHAR_MAX + 1] = {
        /* clang-format off */
        ['A'] = 1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13,
                14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        ['a'] = 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39,
                40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52,
        ['0'] = 53, 54, 55, 56, 57, 58, 59, 60, 61, 62,
        ['+'] = 63, ['-'] = 63, ['/'] = 64, ['_'] = 64,
        /* clang-format on */
    };
    return values[(unsigned char)digit] - 1;
}

/* False if there are not four digits. It reads no further than the first that is none. */
static bool parse_group(const char *text, char *out) {
    uint32_t bits = 0;
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        int value = digit_value(text[i]);
        if (value < 0) {
            return false;
        }
        bits = bits << 6 | (uint32_t)value;
    }
    memcpy(out, (char[]){(char)(bits >> 16), (char)(bits >> 8), (char)bits}, 3);
    return true;
}

bool e2b__base64_parse(const char *text, char *out, size_t *size) {
    size_t used = 0;
    for (; parse_group(text, out + used); text += 4) {
        used += 3;
    }
    uint32_t bits = 0;
    int bit_count = 0;
    for (int value; (value = digit_value(*text)) >= 0; text++) {
        bits = bits << 6 | (uint32_t)value;
        bit_count += 6;
        if (bit_count >= 8) {
            bit_count -= 8;
            out[used++] = (char)(bits >> bit_count);
        }
    }
    *size = used;
    const char *padding = bit_count == 4 ? "==" : bit_count == 2 ? "=" : "";
    return bit_count != 6 && (!*text || strcmp(text, padding) == 0);
}
