/* From a pattern's text to its steps. */
#include "text/pattern.h"

#include "base/fail.h"
#include "base/utf8.h"
#include "text/pattern_set.h"

#include <string.h>

enum {
    LONGEST_TEXT = 4000,
    DEEPEST = 50,
    UNBOUNDED = -1
};

typedef struct mode {
    bool ignores_case;
    bool dot_takes_all;
} mode;

typedef struct compiler {
    e2b__pattern *pattern;
    e2b__arena *arena;
    const char *at;
    mode mode;
    int depth;
    const char *problem;
    bool out_of_memory;
} compiler;

static void read_choices(compiler *self);

static bool skip(compiler *self, const char *text) {
    bool is_next = strncmp(self->at, text, strlen(text)) == 0;
    self->at += is_next ? strlen(text) : 0;
    return is_next;
}

static bool has_room(compiler *self, int count) {
    if (!self->problem && count > E2B__MOST_PATTERN_STEPS - self->pattern->count) {
        self->problem = "it is too large, at over 1000 steps once its counts are written out";
    }
    return !self->problem;
}

static void insert(compiler *self, int place, e2b__pattern_step step) {
    e2b__pattern_step *steps = self->pattern->steps;
    if (has_room(self, 1)) {
        memmove(steps + place + 1, steps + place,
                (size_t)(self->pattern->count++ - place) * sizeof step);
        steps[place] = step;
    }
}

static void add(compiler *self, e2b__pattern_action action, int distance) {
    insert(self, self->pattern->count, (e2b__pattern_step){action, distance, NULL});
}

static void read_set(compiler *self) {
    e2b__character_set *set = e2b__arena_array(self->arena, 1, sizeof *set);
    if (!set) {
        self->out_of_memory = true;
        self->problem = "";
    } else if (skip(self, ".")) {
        set->is_negated = true;
        set->ascii[0] = self->mode.dot_takes_all ? 0 : 1U << '\n';
    } else {
        self->problem = e2b__pattern_read_set(&self->at, self->mode.ignores_case, set);
    }
    insert(self, self->pattern->count, (e2b__pattern_step){E2B__STEP_TAKE, 0, set});
}

/* What follows "(?". False if that was all, and its flags hold for the rest of the outer group. */
static bool read_group_options(compiler *self) {
    const char *at = self->at + (*self->at == 'P');
    if (*at == '<' && at[1] != '=' && at[1] != '!' && strchr(at, '>')) {
        self->at = strchr(at, '>') + 1;
        return true;
    }
    for (; *self->at && strchr("ims", *self->at); self->at++) {
        self->mode.ignores_case |= *self->at == 'i';
        self->mode.dot_takes_all |= *self->at == 's';
    }
    if (skip(self, ")")) {
        return false;
    }
    if (!skip(self, ":")) {
        self->problem = "lookarounds, and flags other than i, m and s, are not supported";
    }
    return true;
}

/* NOLINTBEGIN(misc-no-recursion): DEEPEST bounds it. */
static void read_group(compiler *self) {
    mode outer = self->mode;
    if (skip(self, "?") && !read_group_options(self)) {
        return;
    }
    if (++self->depth > DEEPEST) {
        self->problem = "its groups are nested too deeply";
    }
    read_choices(self);
    if (!self->problem && !skip(self, ")")) {
        self->problem = "a ( is not closed; write \\( for the character";
    }
    self->depth--;
    self->mode = outer;
}

static void read_atom(compiler *self) {
    if (skip(self, "(")) {
        read_group(self);
    } else if (skip(self, "^") || skip(self, "\\A")) {
        add(self, E2B__STEP_LINE_START, 0);
    } else if (skip(self, "$") || skip(self, "\\Z") || skip(self, "\\z")) {
        add(self, E2B__STEP_LINE_END, 0);
    } else if (skip(self, "\\b")) {
        add(self, E2B__STEP_WORD_EDGE, 0);
    } else if (skip(self, "\\B")) {
        add(self, E2B__STEP_NO_WORD_EDGE, 0);
    } else if (strchr("*+?", *self->at)) {
        self->problem = "there is nothing to repeat; write \\*, \\+ or \\? for the character";
    } else {
        read_set(self);
    }
}

/* A count that is too large stays too large, and does not overflow. */
static int read_number(const char **at, int otherwise) {
    int value = **at >= '0' && **at <= '9' ? 0 : otherwise;
    for (; **at >= '0' && **at <= '9'; ++*at) {
        value = value > E2B__MOST_PATTERN_STEPS ? value : value * 10 + (**at - '0');
    }
    return value;
}

/* A brace that begins no count is only a character. */
static bool read_count(compiler *self, int *least, int *most) {
    const char *at = self->at + 1;
    if (*self->at == '{') {
        *most = *least = read_number(&at, 0);
        if (*at == ',') {
            at++;
            *most = read_number(&at, UNBOUNDED);
        }
        if (at == self->at + 1 || *at++ != '}') {
            return false;
        }
    } else if (*self->at && strchr("*+?", *self->at)) {
        *least = *self->at == '+';
        *most = *self->at == '?' ? 1 : UNBOUNDED;
    } else {
        return false;
    }
    self->at = at + (*at == '?'); /* Whether it is lazy does not change whether it matches. */
    return true;
}

/* Repeats the steps from `start` on. */
static void repeat(compiler *self, int start, int least, int most) {
    e2b__pattern *pattern = self->pattern;
    int size = pattern->count - start;
    if (most != UNBOUNDED && most < least) {
        self->problem = "a count's least is above its most";
    }
    if (most == 0 || size == 0) {
        pattern->count = start;
        return;
    }
    for (int i = 1; i < (most == UNBOUNDED ? least : most) && has_room(self, size + 1); i++) {
        if (i >= least) {
            add(self, E2B__STEP_FORK, size + 1);
        }
        memcpy(pattern->steps + pattern->count, pattern->steps + start,
               (size_t)size * sizeof *pattern->steps);
        pattern->count += size;
    }
    if (most == UNBOUNDED) {
        add(self, E2B__STEP_FORK, -size);
    }
    if (least == 0) {
        insert(self, start, (e2b__pattern_step){E2B__STEP_FORK, pattern->count - start + 1, NULL});
    }
}

static void read_sequence(compiler *self) {
    while (!self->problem && *self->at && *self->at != '|' && *self->at != ')') {
        int start = self->pattern->count, least, most;
        read_atom(self);
        if (!self->problem && read_count(self, &least, &most)) {
            repeat(self, start, least, most);
        }
    }
}

static void read_choices(compiler *self) {
    e2b__pattern *pattern = self->pattern;
    int start = pattern->count;
    read_sequence(self);
    while (!self->problem && skip(self, "|")) {
        insert(self, start, (e2b__pattern_step){E2B__STEP_FORK, pattern->count - start + 2, NULL});
        int jump = pattern->count;
        add(self, E2B__STEP_JUMP, 0);
        read_sequence(self);
        if (!self->problem) {
            pattern->steps[jump].distance = pattern->count - jump;
        }
    }
}
/* NOLINTEND(misc-no-recursion) */

e2b_status e2b__pattern_compile(e2b__pattern *pattern, const char *text, e2b__arena *arena,
                                e2b_error *error) {
    compiler self = {.pattern = pattern, .arena = arena, .at = text};
    pattern->count = 0;
    if (strlen(text) > LONGEST_TEXT || !e2b__utf8_is_valid(text, strlen(text))) {
        return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT,
                         "a pattern must be UTF-8 of at most %d bytes", LONGEST_TEXT);
    }
    read_choices(&self);
    if (!self.problem && *self.at) {
        self.problem = "a ) closes nothing; write \\) for the character";
    }
    if (self.out_of_memory) {
        return E2B__FAIL_MEMORY(error);
    }
    return self.problem ? E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT,
                                    "bad regular expression, near byte %td: %s", self.at - text,
                                    self.problem)
                        : E2B_OK;
}
