/* The parts of a pattern that stand for one character. */
#ifndef E2B_TEXT_PATTERN_SET_H
#define E2B_TEXT_PATTERN_SET_H

#include "text/pattern.h"

/* Reads a character, an escape or a class in brackets into a zeroed set, and moves `*text`, which
 * is UTF-8, past it. Returns what is wrong with it, or NULL. */
const char *e2b__pattern_read_set(const char **text, bool ignores_case, e2b__character_set *set);

#endif
