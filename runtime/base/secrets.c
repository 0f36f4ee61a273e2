#include "base/secrets.h"

#include "base/ascii.h"
#include "base/utf8.h"

#include <string.h>

enum {
    /* A shorter secret counts only as a whole word, or "1" would blot out half of each message. */
    SHORTEST_WITHIN_WORDS = 6,
    /* This much of a secret's beginning counts too, since a message may have been cut short. */
    SHORTEST_BEGINNING = 16
};

void e2b__secrets_add(e2b__secrets *secrets, const char *value) {
    if (e2b__text_is_set(value)) {
        e2b__buffer_add(&secrets->values, value, strlen(value) + 1);
    }
}

static bool needs_escape(char character) {
    return !e2b__ascii_is_alphanumeric(character) && character != ' ';
}

/* The size of the escape at `text`, as JSON or Go writes one, for a character of `width` bytes. */
static size_t escape_size(const char *text, size_t width) {
    size_t size = text[1] == 'u'   ? (width == 4 ? strlen("\\ud83d\\ude00") : strlen("\\u00e9"))
                  : text[1] == 'x' ? strlen("\\x1b")
                                   : strlen("\\n");
    return strnlen(text, size);
}

/* How much of `text` repeats `secret`, or 0. In a quoted text, an escape counts as any character
 * that might need one. */
static size_t repeated_size(const char *secret, const char *text, bool is_quoted) {
    const char *rest = secret;
    const char *at = text;
    while (*rest) {
        if (is_quoted && *at == '\\' && needs_escape(*rest)) {
            size_t width = e2b__utf8_sequence(rest, strnlen(rest, 4));
            at += escape_size(at, width);
            rest += width > 0 ? width : 1;
        } else if (*at == *rest) {
            at++;
            rest++;
        } else {
            break;
        }
    }
    return !*rest || rest - secret >= SHORTEST_BEGINNING ? (size_t)(at - text) : 0;
}

/* The size of the longest secret that begins at `text`, or 0. */
static size_t secret_size(const e2b__secrets *secrets, const char *text, bool follows_word) {
    size_t longest = 0;
    for (size_t at = 0; at < secrets->values.size; at += strlen(secrets->values.data + at) + 1) {
        size_t plain = repeated_size(secrets->values.data + at, text, false);
        size_t quoted = repeated_size(secrets->values.data + at, text, true);
        size_t size = plain > quoted ? plain : quoted;
        if (size > longest && (size >= SHORTEST_WITHIN_WORDS ||
                               (!follows_word && !e2b__ascii_is_alphanumeric(text[size])))) {
            longest = size;
        }
    }
    return longest;
}

void e2b__secrets_redact(const e2b__secrets *secrets, const char *text, size_t limit,
                         e2b__buffer *out) {
    for (const char *at = text; *at && out->size < limit && !out->failed;) {
        size_t size = secret_size(secrets, at, at > text && e2b__ascii_is_alphanumeric(at[-1]));
        if (size > 0) {
            e2b__buffer_add_text(out, "[redacted]");
            at += size;
        } else {
            e2b__buffer_add_char(out, *at++);
        }
    }
}

void e2b__secrets_release(e2b__secrets *secrets) {
    e2b__buffer_release(&secrets->values);
}
