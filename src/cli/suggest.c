#include "cli/suggest.h"

#include <string.h>

static size_t least(size_t left, size_t right) {
    return left < right ? left : right;
}

/* How many letters have to be added, dropped or changed. */
static size_t distance(cli *self, const char *typed, const char *name) {
    size_t size = strlen(name);
    size_t *row = cli_array(self, size + 1, sizeof *row);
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
    return row[size];
}

void cli_guess_consider(cli *self, cli_guess *guess, const char *name) {
    bool is_beginning =
        strlen(guess->typed) > 3 && strncmp(name, guess->typed, strlen(guess->typed)) == 0;
    size_t apart = is_beginning ? 1 : distance(self, guess->typed, name);
    if (apart <= strlen(name) / 2 && (!guess->best || apart < guess->distance)) {
        guess->best = name;
        guess->distance = apart;
    }
}

const char *cli_guess_text(cli *self, const cli_guess *guess) {
    return guess->best ? cli_format(self, "; did you mean %s?", guess->best) : "";
}
