/* The patterns of the specs, which the generator writes in POSIX's extended syntax. */
#ifndef E2B_CODEC_MATCH_H
#define E2B_CODEC_MATCH_H

#include <stdbool.h>

/* Whether the text has a match. False if memory runs out. */
bool e2b__match(const char *pattern, const char *text, bool *is_found);

#endif
