/* Every way through the pattern is tried at once, so none is ever tried twice. */
#include "text/pattern.h"

#include "base/ascii.h"

#include <string.h>

#define END_OF_TEXT UINT32_MAX

/* The steps that have yet to be taken at one place in the text. */
typedef struct agenda {
    uint16_t steps[E2B__MOST_PATTERN_STEPS + 1];
    size_t count;
    uint64_t seen[E2B__MOST_PATTERN_STEPS / 64 + 1];
} agenda;

/* Near enough: the blocks of scripts, and not those of symbols and punctuation. */
static bool is_wide_letter(uint32_t c) {
    return (c >= 0xC0 && c < 0x2000 && c != 0xD7 && c != 0xF7) || (c >= 0x3040 && c < 0xD800);
}

static bool is_word(uint32_t c) {
    return c < 0x80 ? e2b__ascii_is_alphanumeric((char)c) || c == '_' : is_wide_letter(c);
}

static bool holds(const e2b__character_set *set, uint32_t c) {
    if (c < 0x80) {
        return (set->ascii[c / 64] >> c % 64 & 1) != set->is_negated;
    }
    bool is_in = is_wide_letter(c) ? set->has_letters : set->has_others;
    for (size_t i = 0; i < set->range_count; i++) {
        is_in |= c >= set->ranges[i][0] && c <= set->ranges[i][1];
    }
    return is_in != set->is_negated;
}

static bool ends_line(const e2b__pattern_search *search, uint32_t c) {
    return c == END_OF_TEXT || (!search->is_one_line && (c == '\n' || c == '\r'));
}

static void plan(agenda *todo, int step) {
    uint64_t bit = UINT64_C(1) << step % 64;
    if (!(todo->seen[step / 64] & bit)) {
        todo->seen[step / 64] |= bit;
        todo->steps[todo->count++] = (uint16_t)step;
    }
}

static bool passes(const e2b__pattern_search *search, e2b__pattern_action action, uint32_t next) {
    switch (action) {
    case E2B__STEP_LINE_START:
        return !search->is_in_line;
    case E2B__STEP_LINE_END:
        return ends_line(search, next);
    case E2B__STEP_WORD_EDGE:
        return search->is_in_word != is_word(next);
    case E2B__STEP_NO_WORD_EDGE:
        return search->is_in_word == is_word(next);
    default:
        return action == E2B__STEP_FORK;
    }
}

static void advance(e2b__pattern_search *search, uint32_t next) {
    const e2b__pattern *pattern = search->pattern;
    agenda todo;
    todo.count = 0;
    memset(todo.seen, 0, sizeof todo.seen);
    for (size_t i = 0; i < search->waiting_count; i++) {
        plan(&todo, search->waiting[i]);
    }
    /* A line that has not begun is not an empty line. */
    if (next != END_OF_TEXT || search->is_in_line || search->is_one_line) {
        plan(&todo, 0);
    }
    search->waiting_count = 0;
    while (todo.count > 0) {
        int at = todo.steps[--todo.count];
        if (at == pattern->count) {
            search->is_found = true;
            return;
        }
        const e2b__pattern_step *step = &pattern->steps[at];
        if (step->action == E2B__STEP_TAKE && holds(step->set, next)) {
            search->waiting[search->waiting_count++] = (uint16_t)(at + 1);
        }
        if (step->action == E2B__STEP_JUMP || step->action == E2B__STEP_FORK) {
            plan(&todo, at + step->distance);
        }
        if (passes(search, step->action, next)) {
            plan(&todo, at + 1);
        }
    }
    search->is_in_line = !ends_line(search, next);
    search->is_in_word = is_word(next);
}

void e2b__pattern_feed(e2b__pattern_search *search, e2b_bytes text) {
    for (size_t i = 0; i < text.size && !search->is_found; i++) {
        uint32_t characters[2];
        size_t count = e2b__utf8_decode(&search->decoder, text.data[i], characters);
        for (size_t k = 0; k < count; k++) {
            advance(search, characters[k]);
        }
    }
}

bool e2b__pattern_would_match(const e2b__pattern_search *search, e2b_bytes rest) {
    e2b__pattern_search trial = *search;
    e2b__pattern_feed(&trial, rest);
    advance(&trial, END_OF_TEXT);
    return trial.is_found;
}
