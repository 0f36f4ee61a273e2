#include "cli/print.h"

#include "base/utf8.h"
#include "common/loop/streams.h"
#include "common/system/terminal.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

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

/* One character, or one byte that is none, as it is shown. */
typedef struct glyph {
    size_t size; /* In the text. */
    size_t width;
    char shown[sizeof "\\u2069"];
} glyph;

static glyph next_glyph(const char *text, size_t left) {
    size_t size = e2b__utf8_sequence(text, left);
    uint32_t code = size > 0 ? code_point(text, size) : (unsigned char)*text;
    glyph next = {.size = size > 0 ? size : 1};
    if (size == 0 || is_unsafe(code)) {
        next.width =
            (size_t)snprintf(next.shown, sizeof next.shown, code > 0xFF ? "\\u%04x" : "\\x%02x",
                             (unsigned)(uint16_t)code);
    } else {
        memcpy(next.shown, text, size);
        next.width = (size_t)terminal_columns_of(code);
    }
    return next;
}

/* Returns how many columns it takes. With no stream it only measures. */
static size_t put_bytes(FILE *stream, e2b_bytes text, bool keeps_tabs) {
    size_t width = 0;
    for (size_t at = 0; at < text.size;) {
        glyph next = next_glyph(text.data + at, text.size - at);
        if (stream) {
            (void)fputs(keeps_tabs && text.data[at] == '\t' ? "\t" : next.shown, stream);
        }
        width += next.width;
        at += next.size;
    }
    return width;
}

static size_t put_safely(FILE *stream, const char *text) {
    return put_bytes(stream, (e2b_bytes){text, strlen(text)}, false);
}

void cli_print_safely(FILE *stream, const char *text) {
    put_safely(stream, text);
}

size_t cli_width(const char *text) {
    return put_safely(NULL, text);
}

const char *cli_shorten(cli *self, const char *text, size_t width) {
    if (cli_width(text) <= width) {
        return text;
    }
    size_t size = strlen(text);
    size_t kept = 0;
    for (glyph next; (next = next_glyph(text + kept, size - kept)).width < width;) {
        width -= next.width;
        kept += next.size;
    }
    return cli_format(self, "%.*s…", (int)kept, text);
}

bool cli_can_draw(FILE *stream) {
    const char *terminal = getenv("TERM");
    return stream_is_terminal(fileno(stream)) && !(terminal && strcmp(terminal, "dumb") == 0);
}

void cli_print_line(const char *text) {
    put_safely(stdout, text);
    putchar('\n');
}

static void put_styled(FILE *stream, const char *style, e2b_bytes text, bool keeps_tabs) {
    bool has_colour = style && cli_can_draw(stream) && !e2b__text_is_set(getenv("NO_COLOR"));
    if (has_colour) {
        (void)fprintf(stream, "\x1B[%sm", style);
    }
    put_bytes(stream, text, keeps_tabs);
    (void)fputs(has_colour ? "\x1B[0m" : "", stream);
}

void cli_print_styled(FILE *stream, const char *style, const char *text) {
    put_styled(stream, style, (e2b_bytes){text, strlen(text)}, false);
}

void cli_print_code(const char *style, e2b_bytes line) {
    put_styled(stdout, style, line, true);
    putchar('\n');
}

void cli_say(const char *format, ...) {
    e2b__buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    e2b__buffer_vformat(&text, format, arguments);
    va_end(arguments);
    (void)fflush(stdout);
    put_safely(stderr, e2b__buffer_text(&text));
    (void)fputc('\n', stderr);
    e2b__buffer_release(&text);
}

void cli_note(const char *note) {
    if (note) {
        cli_say("e2bc: note: %s", note);
    }
}

e2b_status cli_flush(cli *self) {
    if (fflush(stdout) != 0) {
        return E2B__FAIL_ERRNO(&self->error, "write the output");
    }
    return ferror(stdout) ? E2B__FAIL(&self->error, E2B_ERROR_SYSTEM, "cannot write the output")
                          : E2B_OK;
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
    e2b__buffer joined = {0};
    for (size_t i = 0; i < texts.count; i++) {
        e2b__buffer_format(&joined, "%s%s", i > 0 ? ", " : "", texts.items[i]);
    }
    return cli_take(self, &joined);
}
