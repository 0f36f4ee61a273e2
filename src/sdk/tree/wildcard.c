/* fnmatch would depend on the caller's locale, and has no **. Matching here goes back only to the
 * latest star, so no pattern takes exponential time. */
#include "sdk/tree/wildcard.h"

#include "base/utf8.h"

#include <string.h>

static bool ends_name(const char *text) {
    return !*text || *text == '/';
}

static const char *next_name(const char *path) {
    path += strcspn(path, "/");
    return path + (*path == '/');
}

static bool name_is(const char *path, const char *name) {
    return strncmp(path, name, strlen(name)) == 0 && ends_name(path + strlen(name));
}

bool e2b__path_clean(e2b__buffer *out, const char *path) {
    for (; *path; path = next_name(path)) {
        if (name_is(path, "..")) {
            if (out->size == 0) {
                return out->failed;
            }
            const char *slash = strrchr(out->data, '/');
            e2b__buffer_truncate(out, slash ? (size_t)(slash - out->data) : 0);
        } else if (!ends_name(path) && !name_is(path, ".")) {
            e2b__buffer_add_text(out, out->size > 0 ? "/" : "");
            e2b__buffer_add(out, path, strcspn(path, "/"));
        }
    }
    return true;
}

/* The character's bytes as one number, which sorts as its code point does. */
static uint32_t take_character(const char **text) {
    size_t size = e2b__utf8_sequence(*text, strnlen(*text, sizeof(uint32_t)));
    uint32_t character = 0;
    for (size_t i = 0; i < size || i == 0; i++) {
        character = character << 8 | (unsigned char)*(*text)++;
    }
    return character;
}

static uint32_t take_literal(const char **pattern) {
    *pattern += **pattern == '\\';
    return take_character(pattern);
}

static bool take_class(const char **pattern, uint32_t character) {
    bool is_negated = **pattern == '^' || **pattern == '!';
    bool is_listed = false;
    for (*pattern += is_negated; **pattern != ']';) {
        uint32_t lowest = take_literal(pattern);
        uint32_t highest = lowest;
        if ((*pattern)[0] == '-' && (*pattern)[1] != ']') {
            ++*pattern;
            highest = take_literal(pattern);
        }
        is_listed = is_listed || (character >= lowest && character <= highest);
    }
    ++*pattern;
    return is_listed != is_negated;
}

static bool take_match(const char **pattern, const char **name) {
    uint32_t character = take_character(name);
    if (**pattern == '?' || **pattern == '[') {
        return *(*pattern)++ == '?' || take_class(pattern, character);
    }
    return !ends_name(*pattern) && take_literal(pattern) == character;
}

/* Compares the first name of each. */
static bool name_matches(const char *pattern, const char *name) {
    const char *after_star = NULL;
    const char *retry = NULL;
    while (*pattern == '*' || !ends_name(name)) {
        if (*pattern == '*') {
            after_star = ++pattern;
            retry = name;
        } else if (!take_match(&pattern, &name)) {
            if (!after_star) {
                return false;
            }
            take_character(&retry);
            pattern = after_star;
            name = retry;
        }
    }
    return ends_name(pattern);
}

bool e2b__wildcard_covers(const char *pattern, const char *path) {
    const char *after_stars = NULL;
    const char *retry = NULL;
    while (*pattern && *path) {
        if (name_is(pattern, "**")) {
            pattern = after_stars = next_name(pattern);
            retry = path;
        } else if (name_matches(pattern, path)) {
            pattern = next_name(pattern);
            path = next_name(path);
        } else if (after_stars) {
            pattern = after_stars;
            path = retry = next_name(retry);
        } else {
            return false;
        }
    }
    return !*pattern;
}

bool e2b__wildcard_reaches_into(const char *pattern, const char *directory) {
    for (; *pattern && *directory && !name_is(pattern, "**"); pattern = next_name(pattern)) {
        if (!name_matches(pattern, directory)) {
            return false;
        }
        directory = next_name(directory);
    }
    return true;
}

static bool is_well_formed(const char *pattern) {
    bool in_class = false;
    for (; *pattern; pattern++) {
        if (*pattern == '\\') {
            if (ends_name(++pattern)) {
                return false;
            }
        } else if (*pattern == '/' && in_class) {
            return false;
        } else if (*pattern == '[' || *pattern == ']') {
            in_class = *pattern == '[';
        }
    }
    return !in_class;
}

bool e2b__wildcard_compile(e2b__buffer *out, const char *pattern) {
    /* To Docker, **.log is such a file at any depth. */
    if (strncmp(pattern, "**", 2) == 0 && !name_is(pattern, "**")) {
        e2b__buffer_add_text(out, "**/");
    }
    e2b__buffer_add_text(out, pattern);
    return is_well_formed(pattern);
}

bool e2b__wildcard_is_literal(const char *pattern) {
    return !strpbrk(pattern, "*?[\\");
}

static void add_pairs(e2b__byte_pairs *pairs, const char *text, size_t size) {
    for (size_t i = 1; i < size; i++) {
        uint8_t bit = (uint8_t)((uint8_t)text[i - 1] * 37 + (uint8_t)text[i]);
        pairs->bits[bit / 64] |= UINT64_C(1) << bit % 64;
    }
}

e2b__byte_pairs e2b__path_pairs(const char *path) {
    e2b__byte_pairs pairs = {0};
    add_pairs(&pairs, path, strlen(path));
    return pairs;
}

/* Only what is surely literal counts, so nothing from the first bracket to the last does. */
e2b__byte_pairs e2b__wildcard_pairs(const char *pattern) {
    e2b__byte_pairs pairs = {0};
    const char *last_bracket = strrchr(pattern, ']');
    while (*pattern) {
        size_t size = strcspn(pattern, "*?[\\/");
        add_pairs(&pairs, pattern, size);
        pattern += size;
        if (*pattern == '[' && last_bracket && last_bracket > pattern) {
            pattern = last_bracket;
        }
        pattern += *pattern != '\0';
    }
    return pairs;
}
