#include "common/loop/hidden_input.h"

#include "base/fail.h"
#include "common/loop/ending.h"
#include "common/loop/input.h"
#include "common/loop/raw_terminal.h"

#include <stdio.h>

#define REFUSE(error, ...) E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT, __VA_ARGS__)

enum {
    MOST_BYTES = 1024 * 1024,
    BLOCK_SIZE = 64 * 1024,
    KEY_INTERRUPT = 0x03,
    KEY_END = 0x04,
    KEY_ERASE_LINE = 0x15,
    KEY_DELETE = 0x7F
};

/* The terminal is raw, since its own editing would cut a long line short without a word. */
typedef struct reading {
    event_loop loop;
    standard_input input;
    raw_terminal terminal;
    e2b__buffer value;
    bool has_ended;
    bool has_more_lines;
    /* Such as an arrow, whose bytes would spoil the value unseen. */
    bool has_stray_key;
} reading;

static void erase_character(e2b__buffer *text) {
    size_t size = text->size;
    while (size > 0 && (text->data[--size] & 0xC0) == 0x80) {
    }
    e2b__buffer_truncate(text, size);
}

static void take_key(reading *self, char key) {
    if (self->has_ended) {
        /* A blank line or a Ctrl-D may follow. */
        self->has_more_lines |= (unsigned char)key > ' ';
    } else if (key == '\r' || key == '\n' || key == KEY_END) {
        self->has_ended = true;
    } else if (key == KEY_INTERRUPT) {
        ending_note_ctrl_c();
    } else if (key == KEY_ERASE_LINE) {
        e2b__buffer_truncate(&self->value, 0);
        self->has_stray_key = false;
    } else if (key == KEY_DELETE || key == '\b') {
        erase_character(&self->value);
    } else {
        self->has_stray_key |= (unsigned char)key < ' ' && key != '\t';
        e2b__buffer_add_char(&self->value, key);
    }
}

static void take_input(reading *self) {
    e2b__buffer *data = &self->input.data;
    for (size_t i = 0; self->terminal.tty && i < data->size; i++) {
        take_key(self, data->data[i]);
    }
    if (!self->terminal.tty) {
        e2b__buffer_add(&self->value, data->data, data->size);
    }
    e2b__buffer_truncate(data, 0);
}

static e2b_status read_all(reading *self, const char *prompt, e2b_error *error) {
    E2B__TRY(input_open(&self->input, &self->loop, error));
    if (stream_is_terminal(STREAM_INPUT)) {
        E2B__TRY(raw_terminal_follow(&self->terminal, &self->loop, error));
        E2B__TRY(raw_terminal_take_over(&self->terminal, &self->input.handle.tty, error));
        (void)fputs(prompt, stderr);
        (void)fflush(stderr);
    }
    while (!self->has_ended && self->input.end == 0 && self->value.size <= MOST_BYTES &&
           !ending_signal()) {
        input_allow(&self->input, BLOCK_SIZE);
        loop_turn(&self->loop, E2B__NEVER);
        take_input(self);
    }
    if (ending_signal() || (self->terminal.tty && self->input.end != 0)) {
        return E2B__FAIL(error, E2B_ERROR_CANCELLED, "it was interrupted");
    }
    return input_check(&self->input, error);
}

static e2b_status check(const reading *self, e2b_error *error) {
    if (self->value.failed) {
        return E2B__FAIL_MEMORY(error);
    }
    if (self->value.size > MOST_BYTES) {
        return REFUSE(error, "the value is longer than the limit of %d bytes", MOST_BYTES);
    }
    if (self->has_more_lines) {
        return REFUSE(error, "several lines were pasted: give such a value from a file or a pipe");
    }
    if (self->has_stray_key) {
        return REFUSE(
            error, "an arrow or a control key was typed: only Backspace and Ctrl-U edit the value");
    }
    return E2B_OK;
}

e2b_status hidden_input_read(const char *prompt, e2b__buffer *value, e2b_error *error) {
    reading self = {0};
    *value = (e2b__buffer){0};
    E2B__TRY(loop_open(&self.loop, error));
    e2b_status status = read_all(&self, prompt, error);
    raw_terminal_restore(&self.terminal);
    if (self.terminal.tty) {
        (void)fputc('\n', stderr);
    }
    loop_close(&self.loop);
    input_release(&self.input);
    *value = self.value;
    return status == E2B_OK ? check(&self, error) : status;
}
