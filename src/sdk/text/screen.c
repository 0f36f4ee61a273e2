#include "sdk/text/screen.h"

#include <stdlib.h>

enum {
    COLUMNS = E2B__SCREEN_COLUMNS,
    TAB_STOP = 8
};

/* A character and what combines with it. A zeroed cell is blank. */
typedef struct e2b__screen_cell {
    char text[7];
    unsigned char size : 3;
    bool is_covered : 1; /* By a tab or a wide character to its left. */
} cell;

typedef struct e2b__screen_row {
    uint16_t slot;  /* Which row of `cells` is its own. */
    uint8_t length; /* Its cells from here on are blank, whatever they hold. */
    bool wraps;
} row;

static int within(int value, int lowest, int highest) {
    return value < lowest ? lowest : value > highest ? highest : value;
}

static cell *cells_of(const e2b__screen *screen, int index) {
    return screen->cells + (size_t)screen->rows[index].slot * COLUMNS;
}

static bool is_blank(cell item) {
    return item.size == 0 && !item.is_covered;
}

static bool is_space(cell item) {
    return item.size == 1 && item.text[0] == ' ';
}

bool e2b__screen_init(e2b__screen *screen, int height) {
    *screen = (e2b__screen){.height = height, .used = 1};
    screen->rows = calloc((size_t)height, sizeof(row));
    screen->cells = calloc((size_t)height * COLUMNS, sizeof(cell));
    for (int i = 0; screen->rows && i < height; i++) {
        screen->rows[i].slot = (uint16_t)i;
    }
    return screen->rows && screen->cells;
}

void e2b__screen_release(e2b__screen *screen) {
    free(screen->rows);
    free(screen->cells);
    e2b__buffer_release(&screen->text);
    *screen = (e2b__screen){0};
}

/* Spaces that reach the right edge are padding. Others, as after a prompt, are text. */
static int shown_length(row line, const cell *cells) {
    bool is_padded = line.length == COLUMNS;
    int length = line.length;
    while (length > 0 && !line.wraps &&
           (is_blank(cells[length - 1]) || (is_padded && is_space(cells[length - 1])))) {
        length--;
    }
    return length;
}

static void print_row(const e2b__screen *screen, int index, e2b__buffer *text) {
    const cell *cells = cells_of(screen, index);
    int length = shown_length(screen->rows[index], cells);
    for (int i = index == screen->unseen.row ? screen->unseen.column : 0; i < length; i++) {
        if (is_blank(cells[i])) {
            e2b__buffer_add_char(text, ' ');
        }
        e2b__buffer_add(text, cells[i].text, cells[i].size);
    }
}

static void print_rows(const e2b__screen *screen, int count, e2b__buffer *text) {
    for (int i = screen->unseen.row; i < count; i++) {
        print_row(screen, i, text);
        if (!screen->rows[i].wraps) {
            e2b__buffer_add_char(text, '\n');
        }
    }
}

static int last_row(const e2b__screen *screen) {
    int last = screen->used - 1;
    while (last > screen->cursor.row && screen->rows[last].length == 0) {
        last--;
    }
    return last;
}

void e2b__screen_print(const e2b__screen *screen, e2b__buffer *text) {
    int last = last_row(screen);
    print_rows(screen, last, text);
    if (last >= screen->unseen.row) {
        print_row(screen, last, text);
    }
}

void e2b__screen_mark_seen(e2b__screen *screen) {
    e2b__buffer_truncate(&screen->text, 0);
    int last = last_row(screen);
    screen->unseen = (e2b__screen_place){last, screen->rows[last].length};
}

static void note_change(e2b__screen *screen, int index, int column) {
    e2b__screen_place unseen = screen->unseen;
    if (index < unseen.row || (index == unseen.row && column < unseen.column)) {
        screen->unseen = (e2b__screen_place){index, 0};
    }
}

/* The row at `from` is emptied and goes to `to`, and those between close up. */
static void recycle_row(e2b__screen *screen, int from, int to) {
    row *rows = screen->rows;
    row emptied = {.slot = rows[from].slot};
    int first = from < to ? from : to;
    memmove(rows + first + (from > to), rows + first + (from < to),
            (size_t)abs(to - from) * sizeof *rows);
    rows[to] = emptied;
}

void e2b__screen_move(e2b__screen *screen, int index, int column) {
    screen->cursor.row = within(index, 0, screen->height - 1);
    screen->cursor.column = within(column, 0, COLUMNS - 1);
    screen->used = within(screen->cursor.row + 1, screen->used, screen->height);
}

void e2b__screen_next_line(e2b__screen *screen) {
    if (screen->cursor.row == screen->height - 1) {
        print_rows(screen, 1, &screen->text);
        recycle_row(screen, 0, screen->height - 1);
        screen->unseen.column = screen->unseen.row > 0 ? screen->unseen.column : 0;
        screen->unseen.row -= screen->unseen.row > 0;
    }
    e2b__screen_move(screen, screen->cursor.row + 1, 0);
}

/* Returns the cursor's row, with at least that many cells in use. */
static cell *lengthen(e2b__screen *screen, int length) {
    row *current = &screen->rows[screen->cursor.row];
    cell *cells = cells_of(screen, screen->cursor.row);
    while (current->length < length) {
        cells[current->length++] = (cell){0};
    }
    return cells;
}

/* Blanks the tab or the wide character that lies across the left edge of this column. */
static void split_at(e2b__screen *screen, int column) {
    cell *cells = cells_of(screen, screen->cursor.row);
    int length = screen->rows[screen->cursor.row].length;
    if (column < length && cells[column].is_covered) {
        while (column > 0 && cells[column].is_covered) {
            column--;
        }
        do {
            cells[column++] = (cell){0};
        } while (column < length && cells[column].is_covered);
    }
}

static void store(e2b__screen *screen, cell item, int width) {
    int column = screen->cursor.column;
    cell *cells = lengthen(screen, column + width);
    cell old = cells[column];
    if (old.size != item.size || memcmp(old.text, item.text, item.size) != 0) {
        note_change(screen, screen->cursor.row, column);
        /* Spaces are how a line is rubbed out without escape codes. */
        item = item.text[0] == ' ' && old.size > 0 ? (cell){0} : item;
    }
    split_at(screen, column);
    split_at(screen, column + width);
    for (int i = 0; i < width; i++) {
        cells[screen->cursor.column++] = i == 0 ? item : (cell){.is_covered = true};
    }
}

static cell encode(uint32_t c) {
    int more = (c >= 0x80) + (c >= 0x800) + (c >= 0x10000);
    cell item = {.size = (more + 1) & 7};
    for (int i = more; i > 0; i--, c >>= 6) {
        item.text[i] = (char)(0x80 | (c & 0x3F));
    }
    item.text[0] = (char)(more > 0 ? (0xFF80U >> more | c) & 0xFF : c);
    return item;
}

/* In columns, for the commonest of those that do not take one. */
static int width_of(uint32_t c) {
    static const uint32_t ranges[][3] = {
        {0x300, 0x36F, 0},   {0x1100, 0x115F, 2},   {0x200B, 0x200F, 0},  {0x20D0, 0x20FF, 0},
        {0x2E80, 0xA4CF, 2}, {0xAC00, 0xD7A3, 2},   {0xF900, 0xFAFF, 2},  {0xFE00, 0xFE0F, 0},
        {0xFF01, 0xFF60, 2}, {0x1F300, 0x1FAFF, 2}, {0x20000, 0x3FFFD, 2}};
    for (size_t i = 0; i < sizeof ranges / sizeof *ranges && c >= ranges[i][0]; i++) {
        if (c <= ranges[i][1]) {
            return (int)ranges[i][2];
        }
    }
    return 1;
}

/* False if there is nothing to combine it with, or no room. */
static bool combine(e2b__screen *screen, cell mark) {
    int column = screen->cursor.column - 1;
    cell *cells = lengthen(screen, column + 1);
    column -= column > 0 && cells[column].is_covered;
    cell *base = column >= 0 ? &cells[column] : NULL;
    if (!base || base->size == 0 || (size_t)base->size + mark.size > sizeof base->text) {
        return false;
    }
    note_change(screen, screen->cursor.row, column);
    memcpy(base->text + base->size, mark.text, mark.size);
    base->size = (base->size + mark.size) & 7;
    return true;
}

void e2b__screen_put(e2b__screen *screen, uint32_t character) {
    cell item = encode(character);
    int width = width_of(character);
    if (width == 0 && combine(screen, item)) {
        return;
    }
    width += width == 0;
    if (screen->cursor.column + width > COLUMNS) {
        screen->rows[screen->cursor.row].wraps = true;
        e2b__screen_next_line(screen);
    }
    store(screen, item, width);
}

/* One that passes over nothing stays a tab, as a Makefile's must. */
void e2b__screen_tab(e2b__screen *screen) {
    int column = screen->cursor.column;
    if (column < screen->rows[screen->cursor.row].length) {
        e2b__screen_move(screen, screen->cursor.row, column + TAB_STOP - column % TAB_STOP);
    } else if (column < COLUMNS) {
        store(screen, encode('\t'), TAB_STOP - column % TAB_STOP);
    } else {
        e2b__screen_put(screen, '\t');
    }
}

void e2b__screen_erase(e2b__screen *screen, int from, int to) {
    row *current = &screen->rows[screen->cursor.row];
    if (from < current->length) {
        note_change(screen, screen->cursor.row, from);
        split_at(screen, from);
        split_at(screen, to);
        if (to >= current->length) {
            *current = (row){current->slot, (uint8_t)from, false};
        } else {
            memset(cells_of(screen, screen->cursor.row) + from, 0,
                   (size_t)(to - from) * sizeof(cell));
        }
    }
}

void e2b__screen_erase_rows(e2b__screen *screen, int from, int to) {
    for (int i = from; i < to && i < screen->used; i++) {
        if (screen->rows[i].length > 0) {
            note_change(screen, i, 0);
        }
        screen->rows[i] = (row){.slot = screen->rows[i].slot};
    }
    screen->used = last_row(screen) + 1;
}

void e2b__screen_shift(e2b__screen *screen, int count) {
    row *current = &screen->rows[screen->cursor.row];
    int column = screen->cursor.column, length = current->length;
    if (column >= length) {
        return;
    }
    count = within(count, column - length, COLUMNS - column);
    int from = count < 0 ? column - count : column, to = from + count;
    note_change(screen, screen->cursor.row, column);
    split_at(screen, column);
    split_at(screen, from);
    cell *cells = cells_of(screen, screen->cursor.row);
    current->length = (uint8_t)within(length + count, 0, COLUMNS);
    memmove(cells + to, cells + from, (size_t)(current->length - to) * sizeof(cell));
    memset(cells + column, 0, (size_t)(to - column) * sizeof(cell));
}

void e2b__screen_shift_rows(e2b__screen *screen, int count) {
    int at = screen->cursor.row, below = screen->height - at;
    int moved = within(abs(count), 0, below);
    /* A rotation of the rows from the cursor down, which keeps each slot in use once. */
    int front = count < 0 ? moved : below - moved;
    row turned[E2B__SCREEN_ROWS];
    memcpy(turned, screen->rows + at + front, (size_t)(below - front) * sizeof(row));
    memcpy(turned + below - front, screen->rows + at, (size_t)front * sizeof(row));
    memcpy(screen->rows + at, turned, (size_t)below * sizeof(row));
    int first_new = count < 0 ? screen->height - moved : at;
    for (int i = first_new; i < first_new + moved; i++) {
        screen->rows[i] = (row){.slot = screen->rows[i].slot};
    }
    screen->used = within(screen->used + count, at + 1, screen->height);
    note_change(screen, at, 0);
}

void e2b__screen_turn_page(e2b__screen *screen) {
    int last = last_row(screen);
    print_rows(screen, last + (screen->rows[last].length > 0), &screen->text);
    screen->cursor = screen->unseen = (e2b__screen_place){0, 0};
    e2b__screen_erase_rows(screen, 0, screen->height);
}
