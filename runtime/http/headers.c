#include "http/headers.h"

#include "base/ascii.h"
#include "base/fail.h"
#include "base/posix.h"
#include "base/utf8.h"

#include <string.h>

bool e2b__is_header_name(const char *text) {
    if (!e2b__text_is_set(text)) {
        return false;
    }
    while (e2b__ascii_is_alphanumeric(*text) || (*text && strchr("-!#$%&'*+.^_`|~", *text))) {
        text++;
    }
    return !*text;
}

bool e2b__is_header_value(const char *text) {
    if (!text) {
        return false;
    }
    while (((unsigned char)*text >= ' ' && *text != 0x7F) || *text == '\t') {
        text++;
    }
    return !*text;
}

static e2b_status make_line(e2b__arena *arena, const char *name, const char *value, char **line,
                            e2b_error *error) {
    if (!e2b__is_header_name(name)) {
        return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT, "\"%s\" cannot be a header's name",
                         name ? name : "");
    }
    if (value && !e2b__is_header_value(value)) {
        return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT,
                         "the header %s must not hold line breaks or other control characters",
                         name);
    }
    const char *text = value ? value + strspn(value, " \t") : "";
    /* To libcurl "Name:" means no header, and "Name;" an empty one. */
    const char *separator = !value ? ":" : *text ? ": " : ";";
    *line = e2b__arena_alloc(arena, strlen(name) + strlen(separator) + strlen(text) + 1);
    if (!*line) {
        return E2B__FAIL_MEMORY(error);
    }
    stpcpy(stpcpy(stpcpy(*line, name), separator), text);
    return E2B_OK;
}

e2b_status e2b__headers_add(e2b__headers *headers, const char *name, const char *value,
                            e2b_error *error) {
    struct curl_slist *header = e2b__arena_array(headers->arena, 1, sizeof *header);
    if (!header) {
        return E2B__FAIL_MEMORY(error);
    }
    E2B__TRY(make_line(headers->arena, name, value, &header->data, error));
    *(headers->last ? &headers->last->next : &headers->first) = header;
    headers->last = header;
    return E2B_OK;
}

static struct curl_slist *find(const e2b__headers *headers, const char *name) {
    size_t size = name ? strlen(name) : 0;
    for (struct curl_slist *header = headers->first; size > 0 && header; header = header->next) {
        if (strcspn(header->data, ":;") == size && e2b__caseless_begins_with(header->data, name)) {
            return header;
        }
    }
    return NULL;
}

bool e2b__headers_have(const e2b__headers *headers, const char *name) {
    return find(headers, name) != NULL;
}

e2b_status e2b__headers_replace(e2b__headers *headers, const char *name, const char *value,
                                e2b_error *error) {
    struct curl_slist *header = find(headers, name);
    return header ? make_line(headers->arena, name, value, &header->data, error)
                  : e2b__headers_add(headers, name, value, error);
}
