#include "sdk/files/glob.h"

#define ANY_DIRECTORIES "(.*/)?"
#define REST_OF_CHARACTER "[\\x80-\\xbf]*"

enum {
    LONGEST_GLOB = 1024,
    DEEPEST_BRACES = 8
};

typedef struct translation {
    e2b__buffer *out;
    const char *start;
    const char *at;
    int depth;
} translation;

static void add_literal(e2b__buffer *out, char character) {
    if (strchr(".[()*+?{|^$\\", character)) {
        e2b__buffer_add_text(out, "\\\\");
    }
    e2b__buffer_add_text(out, character == '\\' ? "\\\\" : (char[]){character, '\0'});
}

static void take_stars(translation *self) {
    bool begins_name = self->at == self->start || strchr("/{,", self->at[-1]);
    size_t count = strspn(self->at, "*");
    self->at += count;
    if (count > 1 && begins_name && *self->at == '/') {
        self->at++;
        e2b__buffer_add_text(self->out, ANY_DIRECTORIES);
    } else {
        e2b__buffer_add_text(self->out, count > 1 ? ".*" : "[^/]*");
    }
}

static const char *take_class(translation *self) {
    const char *first = self->at + 1;
    bool is_negated = *first == '!' || *first == '^';
    first += is_negated;
    const char *end = *first ? strchr(first + 1, ']') : NULL;
    if (!end) {
        return "has a [ with no ]; write \\[ for the character itself";
    }
    e2b__buffer_add_text(self->out, is_negated ? "[^" : "[");
    for (const char *at = first; at < end; at++) {
        if ((unsigned char)*at > 127 || *at == '[' || *at == '\\') {
            return "can have only plain ASCII characters between [ and ]; write {a,b} for others";
        }
        if (*at == '-' && at > first && at + 1 < end &&
            (at[-1] > at[1] || (at[2] == '-' && at + 3 < end))) {
            return "has a range between [ and ] that is out of order";
        }
        e2b__buffer_add_char(self->out, *at);
    }
    e2b__buffer_add_text(self->out, is_negated ? "]" REST_OF_CHARACTER : "]");
    self->at = end + 1;
    return NULL;
}

/* POSIX has no empty choice, so each begins with something that matches nothing. */
static const char *take_character(translation *self) {
    char character = *self->at++;
    if (character == '?') {
        e2b__buffer_add_text(self->out, "[^/\\x80-\\xbf]" REST_OF_CHARACTER);
    } else if (character == '{') {
        e2b__buffer_add_text(self->out, "(x{0}");
        return ++self->depth > DEEPEST_BRACES ? "has braces that are nested too deeply" : NULL;
    } else if (self->depth > 0 && (character == ',' || character == '}')) {
        e2b__buffer_add_text(self->out, character == ',' ? "|x{0}" : ")");
        self->depth -= character == '}';
    } else if (character != '\\') {
        add_literal(self->out, character);
    } else if (*self->at) {
        add_literal(self->out, *self->at++);
    } else {
        return "ends with a backslash";
    }
    return NULL;
}

const char *e2b__glob_translate(e2b__buffer *out, const char *glob) {
    size_t size = strlen(glob);
    if (size == 0 || size > LONGEST_GLOB) {
        return "must have from 1 to 1024 bytes";
    }
    if (*glob == '/' || strncmp(glob, "~/", 2) == 0 || strncmp(glob, "../", 3) == 0) {
        return "is matched under path, so give its directory as path";
    }
    /* As in a .gitignore, a slash ties it to the top, unless that is its last character. */
    bool is_tied = memchr(glob, '/', size - 1) != NULL;
    const char *start = strncmp(glob, "./", 2) == 0 ? glob + 2 : glob;
    translation self = {out, start, start, 0};
    const char *fault = NULL;
    e2b__buffer_add_text(out, is_tied ? "^" : "(^|/)");
    while (*self.at && !fault) {
        if (*self.at == '*') {
            take_stars(&self);
        } else {
            fault = *self.at == '[' ? take_class(&self) : take_character(&self);
        }
    }
    e2b__buffer_add_text(out, glob[size - 1] == '/' ? "" : "$");
    return !fault && self.depth > 0 ? "has a { with no }; write \\{ for the character itself"
                                    : fault;
}
