/* How the system asks a program to end. On Windows, the console's events stand for signals, and a
 * handler runs on a thread of its own. */
#ifndef E2B_COMMON_SYSTEM_SIGNALS_H
#define E2B_COMMON_SYSTEM_SIGNALS_H

#include <signal.h>
#include <stdbool.h>

/* SIGPIPE, where there is one. */
#define SIGNAL_LOST_READER 13

/* It returns whether a read or a write that is waiting must be given up. */
typedef bool signal_fn(int signal_number);

/* For SIGINT, SIGTERM, SIGHUP and SIGQUIT, less any that we were started to ignore. NULL puts the
 * default back. */
void signals_catch_endings(signal_fn *handler);
/* Returns once a handler can no longer be using what has just been taken from it. */
void signals_await_handler(void);
/* Restores the terminal's mode after a crash, any other fatal signal, or exit. */
void signals_guard_terminal(void);
void signals_ignore_lost_reader(bool is_on);

/* A handler may call these two. */

/* So that nothing waits on standard input or output again. */
void signals_disconnect_streams(void);
/* Restores the terminal's mode, and ends the program as that signal would. */
void signals_end_by(int signal_number);

#endif
