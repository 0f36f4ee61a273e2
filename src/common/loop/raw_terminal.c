#include "common/loop/raw_terminal.h"

#include "common/loop/ending.h"

#include <signal.h>

/* While we were stopped, the shell may have changed the terminal's mode, and the user its size. */
static void on_change(uv_signal_t *handle, int signal_number) {
    raw_terminal *terminal = handle->data;
    terminal->was_resized = true;
    if (signal_number == SIGCONT && terminal->tty) {
        /* libuv would not set the mode that it believes the terminal has. */
        (void)uv_tty_set_mode(terminal->tty, UV_TTY_MODE_NORMAL);
        (void)uv_tty_set_mode(terminal->tty, UV_TTY_MODE_IO);
    }
}

e2b_status raw_terminal_follow(raw_terminal *terminal, event_loop *loop, e2b_error *error) {
    terminal->resized.data = terminal->continued.data = terminal;
    E2B__TRY(loop_catch(&loop->uv, &terminal->resized, SIGWINCH, on_change, error));
    return loop_catch(&loop->uv, &terminal->continued, SIGCONT, on_change, error);
}

e2b_status raw_terminal_take_over(raw_terminal *terminal, uv_tty_t *tty, e2b_error *error) {
    terminal->tty = tty;
    ending_guard_terminal();
    return loop_check(uv_tty_set_mode(tty, UV_TTY_MODE_IO), "make the terminal raw", error);
}

void raw_terminal_restore(raw_terminal *terminal) {
    if (terminal->tty) {
        (void)uv_tty_reset_mode();
    }
}
