/* The local terminal, while it stands for one in a sandbox. */
#ifndef E2B_CLI_TERMINAL_H
#define E2B_CLI_TERMINAL_H

#include "common/loop/loop.h"

#include <e2b/command.h>

/* It must last until the loop is closed. */
typedef struct cli_terminal {
    uv_tty_t *tty; /* NULL unless it has been taken over. */
    uv_signal_t resized;
    uv_signal_t continued;
    /* Its user clears this. */
    bool was_resized;
} cli_terminal;

/* Zero if there is no terminal. */
e2b_terminal_size cli_window_size(void);
/* Sets `was_resized` whenever its size may have changed. */
e2b_status cli_terminal_follow(cli_terminal *terminal, event_loop *loop, e2b_error *error);
/* Makes it raw. However the program ends, its mode is restored. */
e2b_status cli_terminal_take_over(cli_terminal *terminal, uv_tty_t *tty, e2b_error *error);
void cli_terminal_restore(cli_terminal *terminal);
/* Undoes what a remote program that was cut off, such as an editor, may have left switched on. */
void cli_terminal_reset_screen(void);

#endif
