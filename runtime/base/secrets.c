#include "base/secrets.h"

#include "base/utf8.h"

#include <string.h>

/* A shorter secret counts only as a whole word, or "1" would blot out half of each message. */
enum {
    SHORTEST_WITHIN_WORDS = 6
};

void e2b_secrets_add(e2b_secrets *secrets, const char *value) {
    if (e2b_text_is_set(value)) {
        e2b_buffer_add(&secrets->values, value, strlen(value) + 1);
    }
}

static bool is_word(char character) {
    return (character >= '0' && character <= '9') ||
           ((character | 0x20) >= 'a' && (character | 0x20) <= 'z');
}

/* The size of the longest secret that begins at `text`, or 0. */
static size_t secret_size(const e2b_secrets *secrets, const char *text, bool follows_word) {
    size_t longest = 0;
    for (size_t at = 0, size; at < secrets->values.size; at += size + 1) {
        const char *secret = secrets->values.data + at;
        size = strlen(secret);
        if (size > longest && strncmp(text, secret, size) == 0 &&
            (size >= SHORTEST_WITHIN_WORDS || (!follows_word && !is_word(text[size])))) {
            longest = size;
        }
    }
    return longest;
}

void e2b_secrets_redact(const e2b_secrets *secrets, const char *text, size_t limit,
                        e2b_buffer *out) {
    for (const char *at = text; *at && out->size < limit && !out->failed;) {
        size_t size = secret_size(secrets, at, at > text && is_word(at[-1]));
        if (size > 0) {
            e2b_buffer_add_text(out, "[redacted]");
            at += size;
        } else {
            e2b_buffer_add_char(out, *at++);
        }
    }
}

void e2b_secrets_release(e2b_secrets *secrets) {
    e2b_buffer_release(&secrets->values);
}
