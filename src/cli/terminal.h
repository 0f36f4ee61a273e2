/* The local terminal, and the signals that concern a process which we are attached to. */
#ifndef E2B_CLI_TERMINAL_H
#define E2B_CLI_TERMINAL_H

#include <e2b/command.h>

/* Until they are released, signals that would end us are only noted, and wake the client. */
void cli_signals_catch(e2b_client *client);
void cli_signals_release(void);
/* The first such signal, or 0. */
int cli_fatal_signal(void);
/* Whether the window has changed since this was last asked. */
bool cli_was_resized(void);

/* Zero if there is no terminal. */
e2b_terminal_size cli_window_size(void);
/* Both do nothing unless standard input is a terminal. It is restored at exit too. */
void cli_terminal_make_raw(void);
void cli_terminal_restore(void);
/* Undoes what a remote program that was cut off, such as an editor, may have left switched on. */
void cli_terminal_reset_screen(void);

#endif
