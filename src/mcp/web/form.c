#include "mcp/web/form.h"

#include "base/fail.h"
#include "base/utf8.h"

#include <ctype.h>
#include <microhttpd.h>

static bool unescape(char *text) {
    for (char *at = text; (at = strchr(at, '+'));) {
        *at = ' ';
    }
    size_t size = MHD_http_unescape(text);
    return size == strlen(text) && e2b__utf8_is_valid(text, size);
}

e2b_status mcp_form_read(e2b__arena *arena, const char *text, e2b_string_map *fields,
                         e2b_error *error) {
    size_t most = 1;
    for (const char *at = text; *at; at++) {
        most += *at == '&';
    }
    char *copy = e2b__arena_text(arena, text);
    e2b_string_entry *items = e2b__arena_array(arena, most, sizeof *items);
    if (!copy || !items) {
        return E2B__FAIL_MEMORY(error);
    }
    *fields = (e2b_string_map){items, 0};
    char *rest = NULL;
    for (char *name = strtok_r(copy, "&", &rest); name; name = strtok_r(NULL, "&", &rest)) {
        char *value = name + strcspn(name, "=");
        if (*value) {
            *value++ = '\0';
        }
        if (!unescape(value) || !unescape(name)) {
            return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT, "the request is not UTF-8 text");
        }
        items[fields->count++] = (e2b_string_entry){name, value};
    }
    return E2B_OK;
}

void mcp_form_escape(e2b__buffer *out, const char *text) {
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        if (*at < 0x80 && (isalnum(*at) || strchr("-._~", *at))) {
            e2b__buffer_add_char(out, (char)*at);
        } else {
            e2b__buffer_format(out, "%%%02X", *at);
        }
    }
}

void mcp_form_write(e2b__buffer *out, e2b_string_map fields) {
    for (size_t i = 0; i < fields.count; i++) {
        if (fields.items[i].value) {
            e2b__buffer_add_text(out, out->size == 0 || out->data[out->size - 1] == '?' ? "" : "&");
            mcp_form_escape(out, fields.items[i].key);
            e2b__buffer_add_char(out, '=');
            mcp_form_escape(out, fields.items[i].value);
        }
    }
}
