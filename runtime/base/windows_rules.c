#include "base/windows_rules.h"

#include "base/ascii.h"
#include "base/utf8.h"

#define SLASHES "/\\"

static bool is_word(const char *text, size_t size, const char *word) {
    return size == strlen(word) && e2b__caseless_begins_with(text, word);
}

/* A digit, or a raised 1, 2 or 3. */
static bool is_number(const char *text, size_t size) {
    return (size == 1 && *text >= '0' && *text <= '9') ||
           (size == 2 && text[0] == '\xC2' && strchr("\xB9\xB2\xB3", text[1]));
}

static bool is_numbered(const char *text, size_t size, const char *stem) {
    size_t stem_size = strlen(stem);
    return size > stem_size && is_word(text, stem_size, stem) &&
           is_number(text + stem_size, size - stem_size);
}

/* Neither an extension nor spaces before it make a device a file. */
static bool is_device(const char *name, size_t size) {
    static const char *const devices[] = {"CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$", NULL};
    const char *dot = memchr(name, '.', size);
    size = dot ? (size_t)(dot - name) : size;
    while (size > 0 && name[size - 1] == ' ') {
        size--;
    }
    for (const char *const *device = devices; *device; device++) {
        if (is_word(name, size, *device)) {
            return true;
        }
    }
    return is_numbered(name, size, "COM") || is_numbered(name, size, "LPT");
}

static bool has_fit_characters(const char *name, size_t size) {
    for (size_t at = 0, width; at < size; at += width) {
        width = e2b__utf8_sequence(name + at, size - at);
        if (width == 0 || (unsigned char)name[at] < ' ' || strchr("<>:\"|?*" SLASHES, name[at])) {
            return false;
        }
    }
    return true;
}

/* Other short names are found out on the disk. That of .git is refused even before there is one. */
bool e2b__windows_name_is_fit(const char *name, size_t size) {
    return size > 0 && has_fit_characters(name, size) && !strchr(". ", name[size - 1]) &&
           !is_device(name, size) && !is_numbered(name, size, "GIT~");
}

static bool is_slash(char character) {
    return character == '/' || character == '\\';
}

size_t e2b__windows_root_size(const char *path) {
    size_t size = 0;
    if (is_slash(path[0]) && is_slash(path[1])) {
        size = 2 + strcspn(path + 2, SLASHES);
        size += is_slash(path[size]);
        size += strcspn(path + size, SLASHES);
    } else if (e2b__ascii_is_letter(*path) && path[1] == ':') {
        size = strlen("C:");
    }
    return size + is_slash(path[size]);
}

bool e2b__windows_is_absolute(const char *path) {
    return e2b__windows_root_size(path) > strlen("C:");
}

/* A backslash is only a character, unless a run of them ends at a quote. */
void e2b__windows_add_word(e2b__buffer *line, const char *word) {
    e2b__buffer_add_text(line, line->size > 0 ? " \"" : "\"");
    while (*word) {
        size_t run = strspn(word, "\\");
        e2b__buffer_add(line, word, run);
        e2b__buffer_add(line, word, word[run] == '"' || !word[run] ? run : 0);
        word += run;
        if (*word) {
            e2b__buffer_add_text(line, *word == '"' ? "\\" : "");
            e2b__buffer_add_char(line, *word++);
        }
    }
    e2b__buffer_add_char(line, '"');
}
