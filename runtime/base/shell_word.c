#include "base/shell_word.h"

#include <string.h>

#define PLAIN "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_@%+=:,./-"

void e2b__shell_word_write(e2b__buffer *out, const char *text) {
    if (*text && !text[strspn(text, PLAIN)]) {
        e2b__buffer_add_text(out, text);
        return;
    }
    e2b__buffer_add_char(out, '\'');
    for (; *text; text++) {
        if (*text == '\'') {
            e2b__buffer_add_text(out, "'\"'\"'");
        } else {
            e2b__buffer_add_char(out, *text);
        }
    }
    e2b__buffer_add_char(out, '\'');
}
