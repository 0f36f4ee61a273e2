/* A command line that has been parsed, and the values of its flags. */
#ifndef E2B_COMMON_OPTIONS_LINE_H
#define E2B_COMMON_OPTIONS_LINE_H

#include "base/fail.h"
#include "common/options/table.h"

/* A mistake in the command line, after which a program shows the way to --help. */
#define OPT_MISUSE(error, ...) E2B__FAIL(error, E2B_ERROR_MISUSE, __VA_ARGS__)

struct opt_given {
    const opt_flag *flag;
    const char *value; /* "" if it takes none. */
};

struct opt_line {
    /* The command, and its name in full. After a mistake, they are as far as the line got. */
    opt_place place;
    const char *path;
    opt_given *given; /* In the order of the line. */
    size_t given_count;
    const char **operands; /* It ends with NULL. */
    size_t operand_count;
    bool wants_help;
};

/* The last use of a flag, or NULL if it was not given. */
const opt_given *opt_find(const opt_line *line, const char *name);
/* The value of that use, or NULL. */
const char *opt_value(const opt_line *line, const char *name);
/* Steps through each use of a flag. `previous` is NULL at first, and NULL comes after the last. */
const opt_given *opt_next(const opt_line *line, const char *name, const opt_given *previous);

/* These check a value against the bounds or the choices in the table. */
e2b_status opt_number(const opt_given *given, int32_t *number, e2b_error *error);
e2b_status opt_choice(const opt_given *given, int *index, e2b_error *error);

/* Fills in `target`: first with the defaults of counts, then by the reader of each flag given. */
e2b_status opt_read(opt_line *line, void *target, e2b_error *error);
/* Readers for the member at a flag's offset: a text that is not empty, and a size_t. */
opt_reader opt_read_text, opt_read_count;

#endif
