#include "codec/json_write.h"

#include "base/utf8.h"
#include "codec/json_plain.h"
#include "codec/scalar_text.h"

#include <limits.h>
#include <string.h>

void e2b__json_separate(e2b__buffer *out) {
    int last = out->size > 0 ? out->data[out->size - 1] : '\n';
    if (last != ':' && last != '{' && last != '[' && last != ',' && last != '\n') {
        e2b__buffer_add_char(out, ',');
    }
}

void e2b__json_open(e2b__buffer *out, char bracket) {
    e2b__json_separate(out);
    e2b__buffer_add_char(out, bracket);
}

void e2b__json_close(e2b__buffer *out, char bracket) {
    e2b__buffer_add_char(out, bracket);
}

void e2b__json_key(e2b__buffer *out, const char *name) {
    e2b__json_string(out, name);
    e2b__buffer_add_char(out, ':');
}

/* How many bytes at `text` can be written as they are. */
static size_t plain_size(const char *text, size_t size) {
    const char *at = text;
    const char *end = text + size;
    for (size_t step; (at = e2b__json_skip_plain(at, end)) < end &&
                      (step = e2b__utf8_sequence(at, (size_t)(end - at))) > 1;) {
        at += step;
    }
    return (size_t)(at - text);
}

/* Escapes what is at `text`, and returns how many bytes that took. */
static size_t write_escape(e2b__buffer *out, const char *text, size_t size) {
    static const char letters[UCHAR_MAX + 1] = {
        ['"'] = '"',  ['\\'] = '\\', ['\n'] = 'n', ['\r'] = 'r',
        ['\t'] = 't', ['\b'] = 'b',  ['\f'] = 'f'};
    if (letters[(unsigned char)*text]) {
        e2b__buffer_add(out, (char[]){'\\', letters[(unsigned char)*text]}, 2);
    } else if ((unsigned char)*text < ' ') {
        /* Not by printf, since a text may hold millions. */
        static const char hex[] = "0123456789abcdef";
        e2b__buffer_add(out, (char[]){'\\', 'u', '0', '0', hex[*text >> 4], hex[*text & 0xF]}, 6);
    } else if (size >= 2 && memcmp(text, E2B__TEXT_NUL, 2) == 0) {
        e2b__buffer_add_text(out, "\\u0000");
        return 2;
    } else {
        e2b__buffer_add_text(out, "\\ufffd");
    }
    return 1;
}

void e2b__json_string_sized(e2b__buffer *out, const char *text, size_t size) {
    e2b__json_open(out, '"');
    for (size_t at = 0; at < size;) {
        size_t plain = plain_size(text + at, size - at);
        e2b__buffer_add(out, text + at, plain);
        at += plain;
        if (at < size) {
            at += write_escape(out, text + at, size - at);
        }
    }
    e2b__json_close(out, '"');
}

void e2b__json_string(e2b__buffer *out, const char *text) {
    e2b__json_string_sized(out, text, strlen(text));
}

void e2b__json_int(e2b__buffer *out, int64_t value) {
    e2b__json_separate(out);
    e2b__integer_write(out, e2b__integer_from(value));
}

void e2b__json_bool(e2b__buffer *out, bool value) {
    e2b__json_raw(out, value ? "true" : "false");
}

void e2b__json_raw(e2b__buffer *out, const char *json) {
    e2b__json_separate(out);
    e2b__buffer_add_text(out, json);
}

static void write_container(e2b__buffer *out, const cJSON *node) {
    bool is_object = cJSON_IsObject(node);
    e2b__json_open(out, is_object ? '{' : '[');
    for (const cJSON *child = node->child; child; child = child->next) {
        if (is_object) {
            e2b__json_key(out, child->string);
        }
        e2b__json_tree(out, child);
    }
    e2b__json_close(out, is_object ? '}' : ']');
}

void e2b__json_tree(e2b__buffer *out, const cJSON *node) {
    if (cJSON_IsObject(node) || cJSON_IsArray(node)) {
        write_container(out, node);
    } else if (cJSON_IsString(node)) {
        e2b__json_string(out, node->valuestring);
    } else if (cJSON_IsRaw(node)) {
        e2b__json_raw(out, node->valuestring);
    } else if (cJSON_IsBool(node)) {
        e2b__json_bool(out, cJSON_IsTrue(node));
    } else {
        e2b__json_raw(out, "null");
    }
}

void e2b__json_put_string(e2b__buffer *out, const char *name, const char *text) {
    e2b__json_key(out, name);
    e2b__json_string(out, text);
}

void e2b__json_put_int(e2b__buffer *out, const char *name, int64_t value) {
    e2b__json_key(out, name);
    e2b__json_int(out, value);
}

void e2b__json_put_bool(e2b__buffer *out, const char *name, bool value) {
    e2b__json_key(out, name);
    e2b__json_bool(out, value);
}

void e2b__json_put_raw(e2b__buffer *out, const char *name, const char *json) {
    e2b__json_key(out, name);
    e2b__json_raw(out, json);
}

void e2b__json_put_open(e2b__buffer *out, const char *name, char bracket) {
    e2b__json_key(out, name);
    e2b__json_open(out, bracket);
}
