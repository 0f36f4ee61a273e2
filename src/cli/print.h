/* Output for people and for scripts. Text from a server never reaches a terminal raw. */
#ifndef E2B_CLI_PRINT_H
#define E2B_CLI_PRINT_H

#include "cli/cli.h"

#include <stdio.h>

#define CLI_BOLD "1"
#define CLI_DIM "2"
#define CLI_RED "31"
#define CLI_GREEN "32"
#define CLI_YELLOW "33"
#define CLI_CYAN "36"

/* Whether it is a terminal that takes escape sequences. */
bool cli_can_draw(FILE *stream);

/* With control characters, and bytes that are not UTF-8, as escapes such as \x1b. */
void cli_print_safely(FILE *stream, const char *text);
/* How many columns that takes. */
size_t cli_width(const char *text);
/* The text, or as much of it as fits in `width` columns with an ellipsis. */
const char *cli_shorten(cli *self, const char *text, size_t width);
/* Safely, as a line of standard output. */
void cli_print_line(const char *text);
/* Safely, and in a style if the stream can draw and NO_COLOR is not set. */
void cli_print_styled(FILE *stream, const char *style, const char *text);
/* The same for a line of a file, on standard output. Its tabs stay, and the style may be NULL. */
void cli_print_code(const char *style, e2b_bytes line);
/* A line on standard error. */
E2B__PRINTF(1, 2) void cli_say(const char *format, ...);
/* The same for a result's note, which may be NULL. */
void cli_note(const char *note);
/* Fails if any of standard output could not be written. */
e2b_status cli_flush(cli *self);

/* Prints compact JSON indented by two spaces, or on one line, and releases it. */
e2b_status cli_print_json(cli *self, e2b__buffer *json, bool is_indented);
/* The same, indented, for a value as E2B's API has it. */
e2b_status cli_print_model(cli *self, const e2b__schema *schema, const void *value);
/* A time as JavaScript writes it, which scripts for the official tool expect. */
void cli_put_time(e2b__buffer *out, const char *name, e2b_time time);

enum {
    CLI_TIME_SIZE = sizeof "2026-01-31 12:00:00"
};

static inline int64_t cli_time_ms(e2b_time time) {
    return time.seconds * 1000 + time.nanoseconds / 1000000;
}

void cli_local_time(char text[CLI_TIME_SIZE], e2b_time time);
const char *cli_time_text(cli *self, e2b_time time);
const char *cli_join(cli *self, e2b_string_list texts);

/* Zero it and set `headers`, which have a | between each. To fit a terminal, long cells are cut,
 * but never the first or one under a header that ends with ID. Then columns are left out. */
typedef struct cli_table {
    const char *headers;
    /* What to say in its place if it has no rows. */
    const char *if_empty;
    /* The headers of the columns to leave out first, in order. The rest go from the right. */
    const char *spare;
    struct cli_row *first;
    struct cli_row *last;
} cli_table;

/* There is a cell for each header. They are copied. */
void cli_add_row(cli *self, cli_table *table, const char *const *cells, size_t count);
#define CLI_ADD_ROW(self, table, ...)                            \
    cli_add_row(self, table, (const char *const[]){__VA_ARGS__}, \
                sizeof((const char *const[]){__VA_ARGS__}) / sizeof(const char *))
void cli_print_table(cli *self, const cli_table *table);

#endif
