#include "sdk/tree/git_names.h"

#include "base/ascii.h"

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

/* What follows `start` in the text, or NULL if it begins otherwise. */
static const char *after(const char *text, const char *start) {
    for (;; text++, start++) {
        text = skip_unseen(text);
        start = skip_unseen(start);
        if (!*start || e2b__ascii_lower(*text) != e2b__ascii_lower(*start)) {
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

static bool is_ascii(const char *name) {
    while (*name && *name != '/' && (unsigned char)*name < 0x80) {
        name++;
    }
    return !*name || *name == '/';
}

/* Takes a character from the name. What follows it in `ascii`, or NULL if that begins otherwise. */
static const char *after_letter(const char *ascii, const char **name) {
    /* Unicode folds these, and no others, to letters of ASCII. */
    static const char *const folds[][2] = {{"\u00DF", "ss"}, {"\u017F", "s"},   {"\u1E9E", "ss"},
                                           {"\u212A", "k"},  {"\uFB00", "ff"},  {"\uFB01", "fi"},
                                           {"\uFB02", "fl"}, {"\uFB03", "ffi"}, {"\uFB04", "ffl"},
                                           {"\uFB05", "st"}, {"\uFB06", "st"}};
    for (size_t i = 0; i < sizeof folds / sizeof *folds; i++) {
        const char *rest = after(*name, folds[i][0]);
        if (rest) {
            *name = rest;
            return after(ascii, folds[i][1]);
        }
    }
    return after(ascii, (char[]){*(*name)++, '\0'});
}

static bool spells(const char *name, const char *ascii) {
    while (ascii && !strchr("/", *(name = skip_unseen(name)))) {
        ascii = after_letter(ascii, &name);
    }
    return ascii && strchr("/", *ascii);
}

bool e2b__path_may_fold_under(const char *path, const char *top) {
    while (is_ascii(top) ? spells(path, top) : !is_ascii(path) || spells(top, path)) {
        path = strchr(path, '/');
        top = strchr(top, '/');
        if (!top || !path) {
            return !top;
        }
        path++, top++;
    }
    return false;
}
