#include "base/saved_text.h"

#include "base/fail.h"
#include "base/utf8.h"

#include <iconv.h>
#include <string.h>

#define UTF8_MARK "\xEF\xBB\xBF"
#define BLANKS " \t\v\f"
#define DOS_END_OF_FILE '\x1A'

static bool starts_with(e2b_bytes text, const char *prefix) {
    return text.size >= strlen(prefix) && memcmp(text.data, prefix, strlen(prefix)) == 0;
}

/* Windows PowerShell writes UTF-16 for a redirection. */
static e2b_status convert_utf16(e2b_bytes *text, e2b__arena *arena, e2b_error *error) {
    size_t room = text->size * 2;
    char *converted = e2b__arena_array(arena, text->size, 2);
    if (!converted) {
        return E2B__FAIL_MEMORY(error);
    }
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1) {
        return E2B__FAIL_ERRNO(error, "convert UTF-16");
    }
    char *in = (char *)text->data;
    char *out = converted;
    bool is_sound = iconv(converter, &in, &text->size, &out, &room) != (size_t)-1;
    iconv_close(converter);
    *text = (e2b_bytes){converted, (size_t)(out - converted)};
    return is_sound ? E2B_OK
                    : E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT,
                                "its UTF-16 is damaged: save it as UTF-8");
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
            size += starts_with((e2b_bytes){next, text.size - at}, "\r\n");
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
    if (starts_with(saved, "\xFF\xFE") || starts_with(saved, "\xFE\xFF")) {
        E2B__TRY(convert_utf16(&saved, arena, error));
    }
    while (starts_with(saved, UTF8_MARK)) {
        saved = (e2b_bytes){saved.data + strlen(UTF8_MARK), saved.size - strlen(UTF8_MARK)};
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
