#include "cli/print.h"

#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
#include <wchar.h>

enum {
    COLUMN_GAP = 3
};

/* Controls, and the marks that make a terminal reorder what it shows. */
static bool is_unsafe(uint32_t code) {
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x202A && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

static uint32_t code_point(const char *text, size_t size) {
    uint32_t code = (unsigned char)text[0] & (size == 1 ? 0x7F : 0xFF >> (size + 1));
    for (size_t i = 1; i < size; i++) {
        code = code << 6 | ((unsigned char)text[i] & 0x3F);
    }
    return code;
}

/* Returns how many columns it takes. With no stream it only measures. */
static size_t put_safely(FILE *stream, const char *text) {
    size_t width = 0;
    for (size_t left = strlen(text), size; left > 0; text += size, left -= size) {
        size = e2b_utf8_sequence(text, left);
        uint32_t code = size > 0 ? code_point(text, size) : (unsigned char)*text;
        char shown[sizeof "\\u2069"];
        if (size == 0 || is_unsafe(code)) {
            width += (size_t)snprintf(shown, sizeof shown, code > 0xFF ? "\\u%04x" : "\\x%02x",
                                      (unsigned)(uint16_t)code);
        } else {
            (void)snprintf(shown, sizeof shown, "%.*s", (int)size, text);
            width += wcwidth((wchar_t)code) >= 0 ? (size_t)wcwidth((wchar_t)code) : 1;
        }
        if (stream) {
            (void)fputs(shown, stream);
        }
        size = size > 0 ? size : 1;
    }
    return width;
}

void cli_print_safely(FILE *stream, const char *text) {
    put_safely(stream, text);
}

void cli_print_styled(FILE *stream, const char *style, const char *text) {
    const char *terminal = getenv("TERM");
    bool has_colour = isatty(fileno(stream)) && !e2b_text_is_set(getenv("NO_COLOR")) &&
                      !(terminal && strcmp(terminal, "dumb") == 0);
    if (has_colour) {
        (void)fprintf(stream, "\x1B[%sm", style);
    }
    put_safely(stream, text);
    (void)fputs(has_colour ? "\x1B[0m" : "", stream);
}

void cli_say(const char *format, ...) {
    e2b_buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    e2b_buffer_vformat(&text, format, arguments);
    va_end(arguments);
    put_safely(stderr, e2b_buffer_text(&text));
    (void)fputc('\n', stderr);
    e2b_buffer_release(&text);
}

/* Prints the string that begins at `json`, and returns its last byte. JSON leaves the controls
 * above U+007E unescaped, and some terminals obey them. */
static const char *print_string(const char *json) {
    putchar(*json++);
    for (; *json != '"'; json++) {
        bool is_high_control = (unsigned char)json[0] == 0xC2 && (unsigned char)json[1] < 0xA0;
        if (is_high_control || *json == 0x7F) {
            json += is_high_control;
            printf("\\u%04x", (unsigned char)*json);
            continue;
        }
        if (*json == '\\') {
            putchar(*json++);
        }
        putchar(*json);
    }
    putchar('"');
    return json;
}

static void print_compact(const char *json, bool is_indented) {
    for (int depth = 0; *json; json++) {
        bool opens = is_indented && strchr("{[", *json) && !strchr("}]", json[1]);
        bool closes = is_indented && strchr("}]", *json) && !strchr("{[", json[-1]);
        depth += opens - closes;
        if (*json == '"') {
            json = print_string(json);
        } else if (closes) {
            printf("\n%*s%c", 2 * depth, "", *json);
        } else if (opens || (is_indented && *json == ',')) {
            printf("%c\n%*s", *json, 2 * depth, "");
        } else {
            printf("%c%s", *json, is_indented && *json == ':' ? " " : "");
        }
    }
    putchar('\n');
}

e2b_status cli_print_json(cli *self, e2b_buffer *json, bool is_indented) {
    bool is_whole = !json->failed;
    if (is_whole) {
        print_compact(e2b_buffer_text(json), is_indented);
    }
    e2b_buffer_release(json);
    return is_whole ? E2B_OK : E2B_FAIL_MEMORY(&self->error);
}

void cli_put_time(e2b_buffer *out, const char *name, e2b_time time) {
    e2b_json_key(out, name);
    e2b_json_open(out, '"');
    e2b_time_write(out, (e2b_time){time.seconds, 0});
    e2b_buffer_truncate(out, out->size - strlen("Z"));
    e2b_buffer_format(out, ".%03dZ\"", (int)(time.nanoseconds / 1000000));
}

void cli_local_time(char text[CLI_TIME_SIZE], e2b_time time) {
    struct tm parts;
    if (!localtime_r(&(time_t){time.seconds}, &parts) ||
        strftime(text, CLI_TIME_SIZE, "%Y-%m-%d %H:%M:%S", &parts) == 0) {
        text[0] = '\0';
    }
}

const char *cli_time_text(cli *self, e2b_time time) {
    char *text = cli_array(self, CLI_TIME_SIZE, 1);
    cli_local_time(text, time);
    return text;
}

const char *cli_join(cli *self, e2b_string_list texts) {
    e2b_buffer joined = {0};
    for (size_t i = 0; i < texts.count; i++) {
        e2b_buffer_format(&joined, "%s%s", i > 0 ? ", " : "", texts.items[i]);
    }
    return cli_take(self, &joined);
}

static void print_row(const char *const *cells, const size_t *widths, size_t columns,
                      bool is_header) {
    while (columns > 1 && !*cells[columns - 1]) {
        columns--;
    }
    for (size_t i = 0; i < columns; i++) {
        if (is_header) {
            cli_print_styled(stdout, CLI_BOLD, cells[i]);
        } else {
            put_safely(stdout, cells[i]);
        }
        printf("%*s",
               i + 1 < columns ? (int)(widths[i] + COLUMN_GAP - put_safely(NULL, cells[i])) : 0,
               "");
    }
    putchar('\n');
}

void cli_print_table(cli *self, const char *headers, const char *const *cells, size_t rows) {
    const char *const *names = (const char *const *)cli_split(self, headers, "|");
    size_t columns = 0;
    while (names[columns]) {
        columns++;
    }
    size_t *widths = cli_array(self, columns, sizeof *widths);
    for (size_t i = 0; i < (rows + 1) * columns; i++) {
        size_t width = put_safely(NULL, i < columns ? names[i] : cells[i - columns]);
        widths[i % columns] = width > widths[i % columns] ? width : widths[i % columns];
    }
    print_row(names, widths, columns, true);
    for (size_t row = 0; row < rows; row++) {
        print_row(cells + row * columns, widths, columns, false);
    }
}
