#include "sdk/tree/git_names.h"

#include <string.h>

/* HFS+ skips U+200C to U+200F, U+202A to U+202E, U+206A to U+206F and U+FEFF. */
static bool is_unseen(const unsigned char *at) {
    if (at[0] == 0xE2 && at[1] == 0x80) {
        return (at[2] >= 0x8C && at[2] <= 0x8F) || (at[2] >= 0xAA && at[2] <= 0xAE);
    }
    return (at[0] == 0xE2 && at[1] == 0x81 && at[2] >= 0xAA && at[2] <= 0xAF) ||
           (at[0] == 0xEF && at[1] == 0xBB && at[2] == 0xBF);
}

static const char *skip_unseen(const char *text) {
    while (is_unseen((const unsigned char *)text)) {
        text += 3;
    }
    return text;
}

static int lower(char character) {
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

/* What follows `start` in the text, or NULL if it begins otherwise. */
static const char *after(const char *text, const char *start) {
    for (;; text++, start++) {
        text = skip_unseen(text);
        start = skip_unseen(start);
        if (!*start || lower(*text) != lower(*start)) {
            return *start ? NULL : text;
        }
    }
}

/* Windows has a short name for it, drops dots and spaces at the end, and opens a stream of the same
 * file after a colon. */
static bool is_git(const char *name) {
    const char *rest = after(name, ".git");
    rest = rest ? rest : after(name, "git~1");
    return rest && strchr("/\\:", rest[strspn(rest, ". ")]);
}

size_t e2b__path_through_git(const char *path) {
    for (const char *name = path; *name; name += *name != '\0') {
        if (is_git(name)) {
            return (size_t)(name - path) + strcspn(name, "/");
        }
        name += strcspn(name, "/\\");
    }
    return 0;
}

bool e2b__path_folds_under(const char *path, const char *top) {
    const char *rest = after(path, top);
    return rest && (!*top || !*rest || *rest == '/');
}
