/* Tables, laid out as the official tool does it. */
#include "cli/print.h"

enum {
    COLUMN_GAP = 3
};

typedef struct cli_row {
    struct cli_row *next;
    char **cells; /* It ends with NULL. */
} cli_row;

void cli_add_row(cli *self, cli_table *table, const char *const *cells, size_t count) {
    cli_row *row = cli_array(self, 1, sizeof *row);
    row->cells = cli_array(self, count + 1, sizeof *row->cells);
    for (size_t i = 0; i < count; i++) {
        row->cells[i] = cli_format(self, "%s", cells[i]);
    }
    *(table->last ? &table->last->next : &table->first) = row;
    table->last = row;
}

static size_t *measure(cli *self, const cli_row *header) {
    size_t columns = 0;
    while (header->cells[columns]) {
        columns++;
    }
    size_t *widths = cli_array(self, columns, sizeof *widths);
    for (const cli_row *row = header; row; row = row->next) {
        for (size_t i = 0; i < columns; i++) {
            size_t width = cli_width(row->cells[i]);
            widths[i] = width > widths[i] ? width : widths[i];
        }
    }
    return widths;
}

/* Blanks are put off until something follows them, so that no line ends with any. */
static void print_row(const cli_row *row, const size_t *widths, bool is_header) {
    size_t blanks = 0;
    for (size_t i = 0; row->cells[i]; i++) {
        const char *cell = row->cells[i];
        if (*cell) {
            printf("%*s", (int)blanks, "");
            blanks = 0;
        }
        if (is_header) {
            cli_print_styled(stdout, CLI_BOLD, cell);
        } else {
            cli_print_safely(stdout, cell);
        }
        blanks += widths[i] - cli_width(cell) + COLUMN_GAP;
    }
    putchar('\n');
}

void cli_print_table(cli *self, const cli_table *table) {
    if (!table->first && table->if_empty) {
        cli_say("%s", table->if_empty);
        return;
    }
    cli_row header = {table->first, cli_split(self, table->headers, "|")};
    const size_t *widths = measure(self, &header);
    for (const cli_row *row = &header; row; row = row->next) {
        print_row(row, widths, row == &header);
    }
}
