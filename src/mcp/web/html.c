#include "mcp/web/html.h"

#include "base/utf8.h"
#include "codec/schema.h"

static uint32_t code_point(const char *data, size_t size) {
    uint32_t point = (unsigned char)data[0] & (size == 1 ? 0x7FU : 0xFFU >> (size + 1));
    for (size_t i = 1; i < size; i++) {
        point = point << 6 | ((unsigned char)data[i] & 0x3FU);
    }
    return point;
}

static bool is_unseen(uint32_t point) {
    static const uint32_t ranges[][2] = {
        {0x00, 0x08},     {0x0B, 0x1F},     {0x7F, 0x9F},     {0xAD, 0xAD},     {0x061C, 0x061C},
        {0x200B, 0x200F}, {0x2028, 0x202E}, {0x2060, 0x206F}, {0xFEFF, 0xFEFF}, {0xE0000, 0xE007F}};
    for (size_t i = 0; i < E2B__COUNT(ranges); i++) {
        if (point >= ranges[i][0] && point <= ranges[i][1]) {
            return true;
        }
    }
    return false;
}

void mcp_html_bytes(e2b__buffer *out, const char *data, size_t size) {
    for (size_t at = 0; at < size;) {
        size_t length = e2b__utf8_sequence(data + at, size - at);
        uint32_t point = length > 0 ? code_point(data + at, length) : 0;
        if (length == 0) {
            e2b__buffer_format(out, "\\x%02X", (unsigned char)data[at++]);
        } else if (is_unseen(point)) {
            e2b__buffer_format(out, "\\u%04X", (unsigned)point);
        } else if (length == 1 && strchr("&<>\"'", data[at])) {
            e2b__buffer_format(out, "&#%d;", data[at]);
        } else {
            e2b__buffer_add(out, data + at, length);
        }
        at += length;
    }
}

void mcp_html(e2b__buffer *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    for (const char *at = format; *at; at++) {
        if (*at != '%') {
            e2b__buffer_add_char(out, *at);
        } else if (*++at == 's') {
            const char *text = va_arg(arguments, const char *);
            mcp_html_bytes(out, text, text ? strlen(text) : 0);
        } else if (*at == 'd') {
            e2b__buffer_format(out, "%d", va_arg(arguments, int));
        } else if (*at == 'z' && *++at == 'u') {
            e2b__buffer_format(out, "%zu", va_arg(arguments, size_t));
        } else {
            out->failed = true;
            break;
        }
    }
    va_end(arguments);
}
