/* A command is short-lived, so its memory is simply kept, and a lack of it ends the program. */
#include "cli/cli.h"

#include "common/paths.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *needed(void *memory) {
    if (!memory) {
        (void)fputs("e2bc: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

cli *cli_new(void) {
    return needed(e2b__owner_new(sizeof(cli)));
}

void *cli_array(cli *self, size_t count, size_t size) {
    return needed(e2b__arena_array(e2b__owner_arena(self), count, size));
}

char *cli_take(cli *self, e2b__buffer *text) {
    return needed(e2b__arena_take(e2b__owner_arena(self), text));
}

char *cli_format(cli *self, const char *format, ...) {
    e2b__buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    e2b__buffer_vformat(&text, format, arguments);
    va_end(arguments);
    return cli_take(self, &text);
}

const char *cli_local_path(cli *self, const char *text) {
    const char *path = text ? needed(path_from_user(e2b__owner_arena(self), text)) : NULL;
    /* C:x starts at that drive's current folder. As C:./x, it can be split and joined. */
    return path && path_has_drive(path) && path[2] != '/'
               ? cli_format(self, "%.2s.%s%s", path, path[2] ? "/" : "", path + 2)
               : path;
}

void cli_keep(cli *self, void *result) {
    e2b__owner_adopt(self, result);
}

char **cli_split(cli *self, const char *text, const char *separators) {
    char **pieces = cli_array(self, strlen(text) / 2 + 2, sizeof *pieces);
    char *rest = NULL;
    pieces[0] = strtok_r(cli_format(self, "%s", text), separators, &rest);
    for (size_t i = 0; pieces[i]; i++) {
        pieces[i + 1] = strtok_r(NULL, separators, &rest);
    }
    return pieces;
}
