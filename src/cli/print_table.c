/* Tables, laid out as the official tool does it, and then fitted to a terminal. */
#include "cli/print.h"

#include "cli/terminal.h"
#include "common/loop/streams.h"

#include <string.h>

enum {
    COLUMN_GAP = 3,
    /* A time or a number is useless once cut, so a column up to this wide is shown whole or not at
     * all. */
    WIDEST_UNCUT = CLI_TIME_SIZE - 1,
    NARROWEST_CUT = 16
};

typedef struct cli_row {
    struct cli_row *next;
    char **cells; /* It ends with NULL. */
} cli_row;

typedef struct column {
    const char *header;
    size_t width;
    size_t least; /* What it may be cut to. */
    bool is_hidden;
} column;

typedef struct layout {
    column *columns;
    size_t count;
    size_t hidden;
} layout;

void cli_add_row(cli *self, cli_table *table, const char *const *cells, size_t count) {
    cli_row *row = cli_array(self, 1, sizeof *row);
    row->cells = cli_array(self, count + 1, sizeof *row->cells);
    for (size_t i = 0; i < count; i++) {
        row->cells[i] = cli_format(self, "%s", cells[i]);
    }
    *(table->last ? &table->last->next : &table->first) = row;
    table->last = row;
}

static bool holds_ids(const char *header) {
    const char *last_word = strrchr(header, ' ');
    return strcmp(last_word ? last_word + 1 : header, "ID") == 0;
}

static layout measure(cli *self, const cli_row *header) {
    layout table = {0};
    while (header->cells[table.count]) {
        table.count++;
    }
    table.columns = cli_array(self, table.count, sizeof *table.columns);
    for (size_t i = 0; i < table.count; i++) {
        column *each = &table.columns[i];
        each->header = header->cells[i];
        for (const cli_row *row = header; row; row = row->next) {
            size_t width = cli_width(row->cells[i]);
            each->width = width > each->width ? width : each->width;
        }
        bool stays_whole = i == 0 || holds_ids(each->header) || each->width <= WIDEST_UNCUT;
        each->least = stays_whole ? each->width : NARROWEST_CUT;
    }
    return table;
}

static size_t least_width(const layout *table) {
    size_t total = 0;
    for (size_t i = 0; i < table->count; i++) {
        total += table->columns[i].is_hidden ? 0 : table->columns[i].least + COLUMN_GAP;
    }
    return total - COLUMN_GAP;
}

static void hide_if_crowded(layout *table, size_t index, size_t room) {
    if (!table->columns[index].is_hidden && least_width(table) > room) {
        table->columns[index].is_hidden = true;
        table->hidden++;
    }
}

/* What room is left goes to the columns that are cut, a cell to each in turn. */
static void share_room(layout *table, size_t room) {
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (column *each = table->columns; each < table->columns + table->count; each++) {
            if (!each->is_hidden && each->least < each->width && least_width(table) < room) {
                each->least++;
                has_grown = true;
            }
        }
    }
    for (size_t i = 0; i < table->count; i++) {
        table->columns[i].width = table->columns[i].least;
    }
}

static void fit(layout *table, char **spare, size_t room) {
    for (; *spare; spare++) {
        for (size_t i = 1; i < table->count; i++) {
            if (strcmp(table->columns[i].header, *spare) == 0) {
                hide_if_crowded(table, i, room);
            }
        }
    }
    for (size_t i = table->count; i-- > 1;) {
        hide_if_crowded(table, i, room);
    }
    share_room(table, room);
}

/* Blanks are put off until something follows them, so that no line ends with any. */
static void print_row(cli *self, const cli_row *row, const layout *table, bool is_header) {
    size_t blanks = 0;
    for (size_t i = 0; i < table->count; i++) {
        if (table->columns[i].is_hidden) {
            continue;
        }
        const char *cell = cli_shorten(self, row->cells[i], table->columns[i].width);
        if (*cell) {
            printf("%*s", (int)blanks, "");
            blanks = 0;
        }
        if (is_header) {
            cli_print_styled(stdout, CLI_BOLD, cell);
        } else {
            cli_print_safely(stdout, cell);
        }
        blanks += table->columns[i].width - cli_width(cell) + COLUMN_GAP;
    }
    putchar('\n');
}

void cli_print_table(cli *self, const cli_table *table) {
    if (!table->first && table->if_empty) {
        cli_say("%s", table->if_empty);
        return;
    }
    cli_row header = {table->first, cli_split(self, table->headers, "|")};
    layout laid_out = measure(self, &header);
    size_t room = stream_is_terminal(STREAM_OUTPUT) ? cli_window_size().columns : 0;
    if (room > 0) {
        fit(&laid_out, cli_split(self, table->spare ? table->spare : "", "|"), room);
    }
    for (const cli_row *row = &header; row; row = row->next) {
        print_row(self, row, &laid_out, row == &header);
    }
    if (laid_out.hidden > 0) {
        const char *note = cli_format(self, "(%zu more column%s with | cat)", laid_out.hidden,
                                      laid_out.hidden == 1 ? "" : "s");
        cli_say("%s", cli_shorten(self, note, room));
    }
}
