/* Regular expressions in the dialect of Perl and Python, less what needs backtracking, looked for
 * in text that comes in pieces. A character costs at most one visit to each step of the pattern. */
#ifndef E2B_TEXT_PATTERN_H
#define E2B_TEXT_PATTERN_H

#include "base/arena.h"
#include "text/decoder.h"

#include <e2b/call.h>

enum {
    E2B__MOST_PATTERN_STEPS = 1000,
    E2B__MOST_SET_RANGES = 16
};

/* Beyond ASCII, a set holds its ranges, and all letters or all other characters if it says so. */
typedef struct e2b__character_set {
    uint64_t ascii[2];
    uint32_t ranges[E2B__MOST_SET_RANGES][2];
    size_t range_count;
    bool has_letters;
    bool has_others;
    bool is_negated;
} e2b__character_set;

typedef enum e2b__pattern_action {
    E2B__STEP_TAKE, /* A character of the set. */
    E2B__STEP_JUMP,
    E2B__STEP_FORK, /* To the next step, and also as a jump does. */
    E2B__STEP_LINE_START,
    E2B__STEP_LINE_END,
    E2B__STEP_WORD_EDGE,
    E2B__STEP_NO_WORD_EDGE
} e2b__pattern_action;

typedef struct e2b__pattern_step {
    e2b__pattern_action action;
    int distance; /* Of a jump, from this step. So a run of steps can be moved or copied. */
    const e2b__character_set *set;
} e2b__pattern_step;

/* To get past its last step is to match. */
typedef struct e2b__pattern {
    e2b__pattern_step steps[E2B__MOST_PATTERN_STEPS];
    int count;
} e2b__pattern;

/* Its sets are put in the arena. A bad pattern is E2B_ERROR_INVALID_ARGUMENT. */
e2b_status e2b__pattern_compile(e2b__pattern *pattern, const char *text, e2b__arena *arena,
                                e2b_error *error);

/* Zero it and set `pattern`. */
typedef struct e2b__pattern_search {
    const e2b__pattern *pattern;
    /* If set, ^ and $ are only the ends of the text. */
    bool is_one_line;
    bool is_found;
    bool is_in_line;
    bool is_in_word;
    e2b__utf8_decoder decoder;
    uint16_t waiting[E2B__MOST_PATTERN_STEPS]; /* The steps that the text so far leads to. */
    size_t waiting_count;
} e2b__pattern_search;

void e2b__pattern_feed(e2b__pattern_search *search, e2b_bytes text);
/* Whether it would be found if the text ended with `rest`. */
bool e2b__pattern_would_match(const e2b__pattern_search *search, e2b_bytes rest);

#endif
