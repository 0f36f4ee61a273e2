/* Finding the name that a mistyped one was meant to be. */
#ifndef E2B_COMMON_OPTIONS_SUGGEST_H
#define E2B_COMMON_OPTIONS_SUGGEST_H

#include <e2b/error.h>

/* Zero it and set `typed`. */
typedef struct opt_guess {
    const char *typed;
    const char *best;
    size_t distance;
} opt_guess;

void opt_guess_consider(opt_guess *guess, const char *name);
/* Fails with "there is no KIND TYPED", and with the best name if one came close. */
e2b_status opt_guess_fail(const opt_guess *guess, const char *kind, e2b_error *error);

#endif
