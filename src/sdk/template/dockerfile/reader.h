/* The state of reading one Dockerfile, and what it gathers. Calls run one way:
 * dockerfile.c -> steps -> heredocs -> lines -> words -> reader. */
#ifndef E2B_SDK_TEMPLATE_DOCKERFILE_READER_H
#define E2B_SDK_TEMPLATE_DOCKERFILE_READER_H

#include "base/arena.h"
#include "base/fail.h"

#include <e2b/template.h>

/* Errors are given their line at the end, so these name only the cause. */
#define E2B__BAD_SYNTAX(file, ...) E2B__FAIL((file)->error, E2B_ERROR_INVALID_ARGUMENT, __VA_ARGS__)
#define E2B__CANNOT_BUILD(file, ...) E2B__FAIL((file)->error, E2B_ERROR_UNSUPPORTED, __VA_ARGS__)

typedef struct e2b__variable {
    const struct e2b__variable *earlier;
    const char *name;
    const char *value;
} e2b__variable;

/* Running out of memory is noted in `out_of_memory`, and gives "" in place of a text. */
typedef struct e2b__dockerfile {
    e2b__arena *arena;
    e2b_error *error;
    bool out_of_memory;

    char *unread;
    size_t lines_read;
    size_t line; /* Where the instruction in hand begins. */
    char escape;
    const e2b__variable *variables;
    size_t expanded_size;

    e2b__buffer steps;
    e2b__buffer warnings;
} e2b__dockerfile;

/* Each gives a text in the arena. The first releases the buffer. */
const char *e2b__dockerfile_keep(e2b__dockerfile *file, e2b__buffer *text);
const char *e2b__dockerfile_copy(e2b__dockerfile *file, const char *text, size_t size);

E2B__PRINTF(2, 3) void e2b__dockerfile_add_warning(e2b__dockerfile *file, const char *format, ...);
/* Both note the line in hand. */
void e2b__dockerfile_add_step(e2b__dockerfile *file, e2b_template_step step);
void e2b__dockerfile_warn(e2b__dockerfile *file, const char *subject, const char *remark);

#endif
