#include "codec/scalar_text.h"

#include <openssl/evp.h>

#include <string.h>

void e2b_base64_write(e2b_buffer *out, const char *data, size_t size) {
    const size_t whole_groups = (size_t)3 << 20; /* OpenSSL counts in ints. */
    while (size > 0) {
        size_t piece = size < whole_groups ? size : whole_groups;
        char *space = e2b_buffer_extend(out, (piece + 2) / 3 * 4);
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
    if (digit >= 'A' && digit <= 'Z') {
        return digit - 'A';
    }
    if (digit >= 'a' && digit <= 'z') {
        return digit - 'a' + 26;
    }
    if (digit >= '0' && digit <= '9') {
        return digit - '0' + 52;
    }
    return digit == '+' || digit == '-' ? 62 : digit == '/' || digit == '_' ? 63 : -1;
}

bool e2b_base64_parse(const char *text, char *out, size_t *size) {
    uint32_t bits = 0;
    int bit_count = 0;
    size_t used = 0;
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
