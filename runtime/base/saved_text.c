#include "base/saved_text.h"

#include "base/bytes.h"
#include "base/fail.h"
#include "base/utf8.h"

#include <string.h>

#define BLANKS " \t\v\f"
#define DOS_END_OF_FILE '\x1A'

/* A character beyond U+FFFF takes two units of UTF-16. */
enum {
    FIRST_HIGH_HALF = 0xD800,
    FIRST_LOW_HALF = 0xDC00,
    HALVES = 0x400
};

e2b_bytes e2b__without_bom(e2b_bytes text) {
    size_t size = e2b__bytes_begin_with(text, E2B__BOM) ? strlen(E2B__BOM) : 0;
    return (e2b_bytes){text.data + size, text.size - size};
}

bool e2b__has_utf16_bom(e2b_bytes text) {
    return e2b__bytes_begin_with(text, "\xFF\xFE") || e2b__bytes_begin_with(text, "\xFE\xFF");
}

/* A last byte that is alone counts as half of a character. */
static uint32_t unit_at(e2b_bytes text, size_t at) {
    const unsigned char *unit = (const unsigned char *)text.data + at;
    bool is_big_endian = e2b__bytes_begin_with(text, "\xFE");
    return at + 1 < text.size ? (uint32_t)unit[!is_big_endian] << 8 | unit[is_big_endian]
                              : FIRST_LOW_HALF;
}

static char *add_character(char *out, uint32_t value) {
    static const unsigned char marks[] = {0x00, 0xC0, 0xE0, 0xF0};
    int following = (value >= 0x80) + (value >= 0x800) + (value >= 0x10000);
    *out++ = (char)(marks[following] | value >> 6 * following);
    while (following-- > 0) {
        *out++ = (char)(0x80 | (value >> 6 * following & 0x3F));
    }
    return out;
}

/* Windows PowerShell writes UTF-16 for a redirection. Not every system has iconv. */
static e2b_status convert_utf16(e2b_bytes *text, e2b__arena *arena, e2b_error *error) {
    char *converted = e2b__arena_array(arena, text->size, 2);
    if (!converted) {
        return E2B__FAIL_MEMORY(error);
    }
    char *out = converted;
    for (size_t at = 0; at < text->size; at += 2) {
        uint32_t value = unit_at(*text, at);
        uint32_t low = at + 3 < text->size ? unit_at(*text, at + 2) - FIRST_LOW_HALF : HALVES;
        if (value - FIRST_HIGH_HALF < HALVES && low < HALVES) {
            value = 0x10000 + (value - FIRST_HIGH_HALF) * HALVES + low;
            at += 2;
        } else if (value - FIRST_HIGH_HALF < 2 * HALVES) {
            return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT,
                             "its UTF-16 is damaged: save it as UTF-8");
        }
        out = add_character(out, value);
    }
    *text = (e2b_bytes){converted, (size_t)(out - converted)};
    return E2B_OK;
}

static e2b_status copy_lines(e2b_bytes text, char *out, e2b_error *error) {
    size_t line = 1;
    for (size_t at = 0, size; at < text.size; at += size) {
        const char *next = text.data + at;
        size = e2b__utf8_sequence(next, text.size - at);
        if (size == 0 || !*next) {
            return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT,
                             "line %zu: this is not UTF-8 text: save the file as UTF-8", line);
        }
        if (*next == '\r' || *next == '\n') {
            size += e2b__bytes_begin_with((e2b_bytes){next, text.size - at}, "\r\n");
            *out++ = '\n';
            line++;
        } else {
            out = (char *)memcpy(out, next, size) + size;
        }
    }
    *out = '\0';
    return E2B_OK;
}

e2b_status e2b__saved_text_decode(e2b_bytes saved, e2b__arena *arena, char **text,
                                  e2b_error *error) {
    if (e2b__has_utf16_bom(saved)) {
        E2B__TRY(convert_utf16(&saved, arena, error));
    }
    while (e2b__bytes_begin_with(saved, E2B__BOM)) {
        saved = e2b__without_bom(saved);
    }
    saved.size -= saved.size > 0 && saved.data[saved.size - 1] == DOS_END_OF_FILE;
    *text = e2b__arena_alloc(arena, saved.size + 1);
    return *text ? copy_lines(saved, *text, error) : E2B__FAIL_MEMORY(error);
}

char *e2b__saved_text_next_line(char **rest) {
    char *line = *rest;
    if (!*line) {
        return NULL;
    }
    char *end = line + strcspn(line, "\n");
    *rest = end + (*end == '\n');
    *end = '\0';
    return line;
}

char *e2b__saved_text_trim(char *line) {
    line += strspn(line, BLANKS);
    size_t size = strlen(line);
    while (size > 0 && strchr(BLANKS, line[size - 1])) {
        line[--size] = '\0';
    }
    return line;
}
