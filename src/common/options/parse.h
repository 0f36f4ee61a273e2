/* Reading a command line against a program's table. */
#ifndef E2B_COMMON_OPTIONS_PARSE_H
#define E2B_COMMON_OPTIONS_PARSE_H

#include "base/arena.h"
#include "common/options/line.h"

/* `arguments` ends with NULL. The line borrows from them and from the arena. */
e2b_status opt_parse(opt_line *line, const opt_program *program, char **arguments,
                     e2b__arena *arena, e2b_error *error);

#endif
