#include "cli/terminal.h"

#include "cli/print.h"
#include "common/loop/ending.h"
#include "common/loop/streams.h"

#include <signal.h>

e2b_terminal_size cli_window_size(void) {
    int columns;
    int rows;
    streams_window_size(&columns, &rows);
    return (e2b_terminal_size){(uint16_t)columns, (uint16_t)rows};
}

/* While we were stopped, the shell may have changed the terminal's mode, and the user its size. */
static void on_change(uv_signal_t *handle, int signal_number) {
    cli_terminal *terminal = handle->data;
    terminal->was_resized = true;
    if (signal_number == SIGCONT && terminal->tty) {
        /* libuv would not set the mode that it believes the terminal has. */
        (void)uv_tty_set_mode(terminal->tty, UV_TTY_MODE_NORMAL);
        (void)uv_tty_set_mode(terminal->tty, UV_TTY_MODE_IO);
    }
}

e2b_status cli_terminal_follow(cli_terminal *terminal, event_loop *loop, e2b_error *error) {
    terminal->resized.data = terminal->continued.data = terminal;
    E2B__TRY(loop_catch(&loop->uv, &terminal->resized, SIGWINCH, on_change, error));
    return loop_catch(&loop->uv, &terminal->continued, SIGCONT, on_change, error);
}

e2b_status cli_terminal_take_over(cli_terminal *terminal, uv_tty_t *tty, e2b_error *error) {
    terminal->tty = tty;
    ending_guard_terminal();
    return loop_check(uv_tty_set_mode(tty, UV_TTY_MODE_IO), "make the terminal raw", error);
}

void cli_terminal_restore(cli_terminal *terminal) {
    if (terminal->tty) {
        (void)uv_tty_reset_mode();
    }
}

void cli_terminal_reset_screen(void) {
    static const char reset[] = "\x1B[?1047l" /* The main screen. */
                                "\x1B[?1000l\x1B[?1002l\x1B[?1003l\x1B[?1006l" /* No mouse. */
                                "\x1B[?2004l"                                  /* Plain pasting. */
                                "\x1B[?25h"                                    /* The cursor. */
                                "\x1B[0m\n";
    if (cli_can_draw(stdout)) {
        (void)fputs(reset, stdout);
        (void)fflush(stdout);
        clearerr(stdout); /* The terminal may have gone. */
    }
}
