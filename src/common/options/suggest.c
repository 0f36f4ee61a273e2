#include "common/options/suggest.h"

#include "base/fail.h"

#include <stdlib.h>
#include <string.h>

static size_t least(size_t left, size_t right) {
    return left < right ? left : right;
}

/* How many letters have to be added, dropped or changed. */
static size_t distance(const char *typed, const char *name) {
    size_t size = strlen(name);
    size_t *row = calloc(size + 1, sizeof *row);
    if (!row) {
        return SIZE_MAX;
    }
    for (size_t j = 0; j <= size; j++) {
        row[j] = j;
    }
    for (; *typed; typed++) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= size; j++) {
            size_t changed = diagonal + (*typed != name[j - 1]);
            diagonal = row[j];
            row[j] = least(changed, least(row[j], row[j - 1]) + 1);
        }
    }
    size_t apart = row[size];
    free(row);
    return apart;
}

void opt_guess_consider(opt_guess *guess, const char *name) {
    bool is_beginning =
        strlen(guess->typed) > 3 && strncmp(name, guess->typed, strlen(guess->typed)) == 0;
    size_t apart = is_beginning ? 1 : distance(guess->typed, name);
    if (apart <= strlen(name) / 2 && (!guess->best || apart < guess->distance)) {
        guess->best = name;
        guess->distance = apart;
    }
}

e2b_status opt_guess_fail(const opt_guess *guess, const char *kind, e2b_error *error) {
    return guess->best
               ? E2B__FAIL(error, E2B_ERROR_MISUSE, "there is no %s %s; did you mean %s?", kind,
                           guess->typed, guess->best)
               : E2B__FAIL(error, E2B_ERROR_MISUSE, "there is no %s %s", kind, guess->typed);
}
