#include "common/loop/raw_terminal.h"

#include "common/system/signals.h"

static void on_change(uv_signal_t *handle, int signal_number) {
    raw_terminal *terminal = handle->data;
    terminal->was_resized = true;
    if (signal_number != TERMINAL_SIGNALS[0] && terminal->tty) {
        (void)terminal_make_raw(terminal->tty);
    }
}

e2b_status raw_terminal_follow(raw_terminal *terminal, event_loop *loop, e2b_error *error) {
    for (size_t i = 0; TERMINAL_SIGNALS[i] != 0; i++) {
        terminal->signals[i].data = terminal;
        E2B__TRY(
            loop_catch(&loop->uv, &terminal->signals[i], TERMINAL_SIGNALS[i], on_change, error));
    }
    return E2B_OK;
}

e2b_status raw_terminal_take_over(raw_terminal *terminal, uv_tty_t *tty, e2b_error *error) {
    terminal->tty = tty;
    signals_guard_terminal();
    return loop_check(terminal_make_raw(tty), "make the terminal raw", error);
}

void raw_terminal_restore(raw_terminal *terminal) {
    if (terminal->tty) {
        terminal_restore();
    }
}
