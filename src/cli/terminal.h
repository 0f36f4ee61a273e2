/* The local terminal, while it stands for one in a sandbox. */
#ifndef E2B_CLI_TERMINAL_H
#define E2B_CLI_TERMINAL_H

#include <e2b/command.h>

/* Zero if there is no terminal. */
e2b_terminal_size cli_window_size(void);
/* Undoes what a remote program that was cut off, such as an editor, may have left switched on. */
void cli_terminal_reset_screen(void);

#endif
