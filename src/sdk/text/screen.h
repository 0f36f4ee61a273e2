/* The cells of a job's terminal, and the text of the rows that have scrolled off it. */
#ifndef E2B_SDK_TEXT_SCREEN_H
#define E2B_SDK_TEXT_SCREEN_H

#include "base/buffer.h"

#include <stdint.h>

/* guest/feeder.sh gives a job's terminal this size. */
enum {
    E2B__SCREEN_COLUMNS = 120,
    E2B__SCREEN_ROWS = 500
};

typedef struct e2b__screen_place {
    int row;
    int column; /* One past the last, if the next character is to wrap. */
} e2b__screen_place;

typedef struct e2b__screen {
    e2b__buffer text;
    e2b__screen_place cursor;
    int height;

    /* The rest is for screen.c. */
    struct e2b__screen_row *rows;
    struct e2b__screen_cell *cells;
    int used; /* The rows from here on are empty. */
    e2b__screen_place unseen;
} e2b__screen;

/* False if memory ran out. Release it either way. */
bool e2b__screen_init(e2b__screen *screen, int height);
void e2b__screen_release(e2b__screen *screen);

void e2b__screen_put(e2b__screen *screen, uint32_t character);
void e2b__screen_tab(e2b__screen *screen);
void e2b__screen_next_line(e2b__screen *screen);
/* To the row with that index. It stops at the edges. */
void e2b__screen_move(e2b__screen *screen, int index, int column);
/* Columns of the cursor's row, and whole rows, from the first up to but not including the second.
 */
void e2b__screen_erase(e2b__screen *screen, int from, int to);
void e2b__screen_erase_rows(e2b__screen *screen, int from, int to);
/* Inserts that many blanks or rows at the cursor, or with a negative count deletes. */
void e2b__screen_shift(e2b__screen *screen, int count);
void e2b__screen_shift_rows(e2b__screen *screen, int count);
/* Scrolls everything off. */
void e2b__screen_turn_page(e2b__screen *screen);

/* Leaves all that is there now out of the text, but for rows that change later. */
void e2b__screen_mark_seen(e2b__screen *screen);
/* Adds what is on it now. */
void e2b__screen_print(const e2b__screen *screen, e2b__buffer *text);

#endif
