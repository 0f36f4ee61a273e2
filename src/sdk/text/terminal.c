#include "sdk/text/terminal.h"

#include "base/fail.h"
#include "base/hand_over.h"

#include <e2b/job.h>

enum {
    ESCAPE = 0x1B,
    CANCEL = 0x18,
    LARGEST_NUMBER = 9999
};

/* What a full-screen program drew goes when it ends, and what was there before it stays. */
static void switch_screen(e2b__terminal *self, bool is_alternate) {
    if (is_alternate && !self->is_alternate) {
        e2b__screen_turn_page(&self->screen);
    } else if (!is_alternate && self->is_alternate) {
        e2b__screen_move(&self->screen, 0, 0);
        e2b__screen_erase_rows(&self->screen, 0, E2B__SCREEN_ROWS);
    }
    self->is_alternate = is_alternate;
}

/* `part` is 0 for what follows the cursor, 1 for what precedes it, and 2 for both. */
static void erase(e2b__screen *screen, int part, bool is_whole_screen) {
    e2b__screen_place at = screen->cursor;
    if (part > 2) {
        return;
    }
    e2b__screen_erase(screen, part == 0 ? at.column : 0,
                      part == 1 ? at.column + 1 : E2B__SCREEN_COLUMNS);
    if (is_whole_screen) {
        e2b__screen_erase_rows(screen, part == 0 ? at.row + 1 : 0,
                               part == 1 ? at.row : E2B__SCREEN_ROWS);
    }
}

static void move(e2b__terminal *self, uint32_t command, int count) {
    e2b__screen_place to = self->screen.cursor;
    switch (command) {
    case 'A':
    case 'F':
        to = (e2b__screen_place){to.row - count, command == 'F' ? 0 : to.column};
        break;
    case 'B':
    case 'E':
        to = (e2b__screen_place){to.row + count, command == 'E' ? 0 : to.column};
        break;
    case 'C':
    case 'D':
        to.column += command == 'C' ? count : -count;
        break;
    case 'G':
        to.column = count - 1;
        break;
    case 'd':
        to.row = count - 1;
        break;
    case 'H':
    case 'f':
        to = (e2b__screen_place){count - 1, self->numbers[1] - 1};
        break;
    case 'u':
        to = self->saved;
        break;
    default:
        return;
    }
    e2b__screen_move(&self->screen, to.row, to.column);
}

static void obey_sequence(e2b__terminal *self, uint32_t command) {
    e2b__screen *screen = &self->screen;
    int number = self->numbers[0], count = number > 0 ? number : 1;
    if (self->qualifier) {
        bool names_screen =
            self->qualifier == '?' && (number == 47 || number == 1047 || number == 1049);
        if (names_screen && (command == 'h' || command == 'l')) {
            switch_screen(self, command == 'h');
        }
    } else if (command == 'J' || command == 'K') {
        erase(screen, number, command == 'J');
    } else if (command == 'X') {
        e2b__screen_erase(screen, screen->cursor.column, screen->cursor.column + count);
    } else if (command == '@' || command == 'P') {
        e2b__screen_shift(screen, command == '@' ? count : -count);
    } else if (command == 'L' || command == 'M') {
        e2b__screen_shift_rows(screen, command == 'L' ? count : -count);
    } else if (command == 'b') {
        for (int i = 0; self->latest && i < count && i < E2B__SCREEN_COLUMNS; i++) {
            e2b__screen_put(screen, self->latest);
        }
    } else if (command == 's') {
        self->saved = screen->cursor;
    } else {
        move(self, command, count);
    }
}

static void take_in_sequence(e2b__terminal *self, uint32_t c) {
    if (c >= '0' && c <= '9') {
        if (self->number_index < 2) {
            int *number = &self->numbers[self->number_index];
            *number = *number > LARGEST_NUMBER ? *number : *number * 10 + (int)(c - '0');
        }
    } else if (c == ';' || c == ':') {
        self->number_index++;
    } else if (c < '@') {
        self->qualifier = c;
    } else {
        self->state = E2B__IN_TEXT;
        obey_sequence(self, c);
    }
}

static void take_after_escape(e2b__terminal *self, uint32_t c) {
    self->state = c < '0' ? E2B__IN_LONG_ESCAPE : E2B__IN_TEXT;
    if (c == '[') {
        self->state = E2B__IN_CONTROL_SEQUENCE;
        self->numbers[0] = self->numbers[1] = 0;
        self->number_index = self->qualifier = 0;
    } else if (c == ']' || c == 'P' || c == 'X' || c == '^' || c == '_') {
        self->state = E2B__IN_STRING;
    } else if (c == '7') {
        self->saved = self->screen.cursor;
    } else if (c == '8' || c == 'M') {
        move(self, c == '8' ? 'u' : 'A', 1);
    } else if (c == 'D' || c == 'E') {
        e2b__screen_next_line(&self->screen);
    } else if (c == 'c') {
        e2b__screen_move(&self->screen, 0, 0);
        erase(&self->screen, 2, true);
    }
}

/* A line's end also ends a string, so that stray bytes cannot hide all that follows them. */
static void take_control(e2b__terminal *self, uint32_t c) {
    e2b__screen *screen = &self->screen;
    if (c == ESCAPE || c == CANCEL) {
        self->state = c == ESCAPE ? E2B__IN_ESCAPE : E2B__IN_TEXT;
    } else if (self->state == E2B__IN_STRING && c != '\n') {
        self->state = c == '\a' ? E2B__IN_TEXT : E2B__IN_STRING;
    } else if (c == '\n' || c == '\v' || c == '\f') {
        self->state = E2B__IN_TEXT;
        e2b__screen_next_line(screen);
    } else if (c == '\r' || c == '\b') {
        e2b__screen_move(screen, screen->cursor.row, c == '\r' ? 0 : screen->cursor.column - 1);
    } else if (c == '\t') {
        e2b__screen_tab(screen);
    }
}

static void take(e2b__terminal *self, uint32_t c) {
    if (c < ' ' || (c >= 0x7F && c < 0xA0)) {
        take_control(self, c);
    } else if (self->state == E2B__IN_TEXT) {
        self->latest = c;
        e2b__screen_put(&self->screen, c);
    } else if (self->state == E2B__IN_ESCAPE) {
        take_after_escape(self, c);
    } else if (self->state == E2B__IN_CONTROL_SEQUENCE) {
        take_in_sequence(self, c);
    } else if (self->state == E2B__IN_LONG_ESCAPE && c >= '0') {
        self->state = E2B__IN_TEXT;
    }
}

void e2b__terminal_play(e2b__terminal *terminal, e2b_bytes output) {
    for (size_t i = 0; i < output.size; i++) {
        uint32_t characters[2];
        size_t count = e2b__utf8_decode(&terminal->decoder, output.data[i], characters);
        for (size_t k = 0; k < count; k++) {
            take(terminal, characters[k]);
        }
    }
}

e2b_status e2b_terminal_render(e2b_bytes lead, e2b_bytes output, char **text, e2b_error *error) {
    e2b__terminal terminal = {0};
    e2b__screen *screen = &terminal.screen;
    e2b_status status = E2B_OK;
    if (!text || (!lead.data && lead.size > 0) || (!output.data && output.size > 0)) {
        status =
            E2B__FAIL(error, E2B_ERROR_MISUSE, "`text` is NULL, or bytes have a size but no data");
    } else if (!e2b__screen_init(screen, E2B__SCREEN_ROWS)) {
        status = E2B__FAIL_MEMORY(error);
    } else {
        e2b__terminal_play(&terminal, lead);
        e2b__screen_mark_seen(screen);
        e2b__terminal_play(&terminal, output);
        e2b__screen_print(screen, &screen->text);
    }
    status = e2b__hand_over(status, &screen->text, text, error);
    e2b__screen_release(screen);
    return status;
}
