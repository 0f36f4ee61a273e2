#include "sdk/workspace/choice/rules.h"

#include "base/fail.h"
#include "base/local_file.h"
#include "base/posix.h"

static void add_escaped(e2b__buffer *rules, const char *data, size_t size) {
    for (size_t i = 0; i < size; i++) {
        unsigned char byte = (unsigned char)data[i];
        if (byte == '\n') {
            e2b__buffer_add_text(rules, "\\n");
        } else if (byte < ' ' || byte > '~' || byte == '\\') {
            e2b__buffer_format(rules, "\\x%02x", byte);
        } else {
            e2b__buffer_add_char(rules, data[i]);
        }
    }
}

static void add_line(e2b__buffer *rules, const char *text) {
    add_escaped(rules, text, strlen(text));
    e2b__buffer_add_char(rules, '\n');
}

void e2b__rules_begin(e2b__buffer *rules, const char *prefix) {
    add_line(rules, prefix);
}

void e2b__rules_add(e2b__buffer *rules, const char *name, e2b_bytes text) {
    bool is_begun = false;
    for (size_t start = 0, size; start < text.size; start += size) {
        const char *line = text.data + start;
        const char *end = memchr(line, '\n', text.size - start);
        size = end ? (size_t)(end + 1 - line) : text.size - start;
        if (*line != '#' && *line != '\n') {
            if (!is_begun) {
                add_line(rules, name);
            }
            is_begun = true;
            add_escaped(rules, line, size);
        }
    }
    e2b__buffer_add_text(rules, is_begun ? "\n" : "");
}

e2b_status e2b__rules_add_file(e2b__buffer *rules, const char *name, const char *path,
                               e2b_error *error) {
    struct stat found;
    if (lstat(path, &found) != 0 || !S_ISREG(found.st_mode)) {
        return E2B_OK;
    }
    e2b__buffer text = {0};
    e2b_status status = e2b__local_read(AT_FDCWD, path, &text, error);
    e2b__rules_add(rules, name, (e2b_bytes){text.data, text.size});
    e2b__buffer_release(&text);
    return status == E2B_OK && rules->failed ? E2B__FAIL_MEMORY(error) : status;
}

bool e2b__rules_have_files(const e2b__buffer *rules) {
    return strcspn(e2b__buffer_text(rules), "\n") + 1 < rules->size;
}

void e2b__rules_name_path(e2b__buffer *text, const char *path) {
    if (strpbrk(path, "\r\n")) {
        return;
    }
    e2b__buffer_add_char(text, '/');
    for (; *path; path++) {
        e2b__buffer_add_text(text, strchr("\\*?[ ", *path) ? "\\" : "");
        e2b__buffer_add_char(text, *path);
    }
    e2b__buffer_add_char(text, '\n');
}
