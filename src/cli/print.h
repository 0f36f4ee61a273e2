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

/* With control characters, and bytes that are not UTF-8, as escapes such as \x1b. */
void cli_print_safely(FILE *stream, const char *text);
/* The same, in a style if the stream is a terminal and NO_COLOR is not set. */
void cli_print_styled(FILE *stream, const char *style, const char *text);
/* A line on standard error. */
__attribute__((format(printf, 1, 2))) void cli_say(const char *format, ...);

/* Prints compact JSON indented by two spaces, or on one line, and releases it. */
e2b_status cli_print_json(cli *self, e2b_buffer *json, bool is_indented);
/* A time as JavaScript writes it, which scripts for the official tool expect. */
void cli_put_time(e2b_buffer *out, const char *name, e2b_time time);

enum {
    CLI_TIME_SIZE = sizeof "2026-01-31 12:00:00"
};

void cli_local_time(char text[CLI_TIME_SIZE], e2b_time time);
const char *cli_time_text(cli *self, e2b_time time);
const char *cli_join(cli *self, e2b_string_list texts);

/* `cells` has `rows` of them for each of the headers, which have a | between each. */
void cli_print_table(cli *self, const char *headers, const char *const *cells, size_t rows);

#endif
