#include "text/pattern_set.h"

#include "base/ascii.h"
#include "codec/schema.h"

#include <stdlib.h>
#include <string.h>

/* In place of a character, for what has added a whole class. */
#define CLASS UINT32_MAX

typedef struct reader {
    const char *at;
    e2b__character_set *set;
    const char *problem;
} reader;

/* `ranges` has the first and last character of each. */
static const struct class {
    const char *name;
    const char *ranges;
    char letter;
    bool has_letters;
} CLASSES[] = {
    {"[:digit:]", "09", 'd', false},     {"[:space:]", "\t\r  ", 's', false},
    {"[:word:]", "09AZ__az", 'w', true}, {"[:alpha:]", "AZaz", 0, true},
    {"[:alnum:]", "09AZaz", 0, true},    {"[:upper:]", "AZ", 0, false},
    {"[:lower:]", "az", 0, false},       {"[:xdigit:]", "09AFaf", 0, false},
    {"[:blank:]", "\t\t  ", 0, false},   {"[:punct:]", "!/:@[`{~", 0, false},
    {"[:print:]", " ~", 0, true},        {"[:graph:]", "!~", 0, true},
};

static void add_range(reader *self, uint32_t first, uint32_t last) {
    e2b__character_set *set = self->set;
    for (uint32_t c = first; c <= last && c < 0x80; c++) {
        set->ascii[c / 64] |= UINT64_C(1) << c % 64;
    }
    if (last >= 0x80 && set->range_count == E2B__MOST_SET_RANGES) {
        self->problem = "a class may hold only 16 characters or ranges beyond ASCII";
    } else if (last >= 0x80) {
        set->ranges[set->range_count][0] = first;
        set->ranges[set->range_count++][1] = last;
    }
}

static uint32_t add_class(reader *self, const struct class *class, bool is_negated) {
    for (uint32_t c = 0; c < 0x80; c++) {
        bool is_in = false;
        for (const char *range = class->ranges; *range; range += 2) {
            is_in |= c >= (uint32_t)range[0] && c <= (uint32_t)range[1];
        }
        if (is_in != is_negated) {
            add_range(self, c, c);
        }
    }
    self->set->has_letters |= class->has_letters != is_negated;
    self->set->has_others |= is_negated;
    return CLASS;
}

static uint32_t read_character(reader *self) {
    e2b__utf8_decoder decoder = {0};
    uint32_t characters[2] = {0};
    while (*self->at && e2b__utf8_decode(&decoder, *self->at++, characters) == 0) {
    }
    return characters[0];
}

static uint32_t read_hex(reader *self, size_t size) {
    char digits[5] = "";
    if (strspn(self->at, "0123456789abcdefABCDEF") < size) {
        self->problem = "\\x needs two hex digits, and \\u four";
        return 0;
    }
    memcpy(digits, self->at, size);
    self->at += size;
    return (uint32_t)strtoul(digits, NULL, 16);
}

static uint32_t read_escape(reader *self) {
    static const char letters[] = "nrtfvae", meanings[] = "\n\r\t\f\v\a\x1b";
    uint32_t c = read_character(self);
    bool is_letter = c < 0x80 && e2b__ascii_is_letter((char)c);
    for (size_t i = 0; is_letter && i < E2B__COUNT(CLASSES); i++) {
        if (CLASSES[i].letter == e2b__ascii_lower((char)c)) {
            return add_class(self, &CLASSES[i], c < 'a');
        }
    }
    const char *known = is_letter ? strchr(letters, (int)c) : NULL;
    if (known) {
        return (uint32_t)meanings[known - letters];
    }
    if (c == 'x' || c == 'u') {
        return read_hex(self, c == 'x' ? 2 : 4);
    }
    self->problem = c == 0                 ? "it ends with a lone \\"
                    : is_letter            ? "that escape is not supported"
                    : c >= '0' && c <= '9' ? "backreferences and octal escapes are not supported"
                                           : self->problem;
    return c;
}

static uint32_t read_member(reader *self) {
    uint32_t c = read_character(self);
    return c == '\\' ? read_escape(self) : c;
}

static bool read_named_class(reader *self) {
    for (size_t i = 0; i < E2B__COUNT(CLASSES); i++) {
        if (strncmp(self->at, CLASSES[i].name, strlen(CLASSES[i].name)) == 0) {
            self->at += strlen(CLASSES[i].name);
            add_class(self, &CLASSES[i], false);
            return true;
        }
    }
    return false;
}

static void read_range(reader *self) {
    uint32_t first = read_member(self), last = first;
    if (first != CLASS && self->at[0] == '-' && self->at[1] && self->at[1] != ']') {
        self->at++;
        last = read_member(self);
        if (last == CLASS || last < first) {
            self->problem = "a range must run from one character up to another";
        }
    }
    if (last != CLASS) {
        add_range(self, first, last);
    }
}

static void read_brackets(reader *self) {
    self->set->is_negated = *self->at == '^';
    self->at += self->set->is_negated;
    for (bool is_first = true; !self->problem && (is_first || *self->at != ']'); is_first = false) {
        if (!*self->at) {
            self->problem = "a [ is not closed; write \\[ for the character";
        } else if (!read_named_class(self)) {
            read_range(self);
        }
    }
    self->at += !self->problem;
}

const char *e2b__pattern_read_set(const char **text, bool ignores_case, e2b__character_set *set) {
    reader self = {*text, set, NULL};
    if (*self.at == '[') {
        self.at++;
        read_brackets(&self);
    } else {
        uint32_t c = read_member(&self);
        if (c != CLASS) {
            add_range(&self, c, c);
        }
    }
    if (ignores_case) {
        /* The capitals are bits 1 to 26, and the small letters 32 further on. */
        uint64_t letters = (set->ascii[1] | set->ascii[1] >> 32) & 0x7FFFFFE;
        set->ascii[1] |= letters | letters << 32;
    }
    *text = self.at;
    return self.problem;
}
