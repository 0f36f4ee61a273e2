#include "common/system/signals.h"

#include "common/system/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

_Static_assert(SIGNAL_LOST_READER == SIGPIPE, "signals.h has another system's number");

static signal_fn *_Atomic ending_handler;

/* Without SA_RESTART, so that a read or a write that is waiting returns. */
static void set_handlers(const int *signals, void (*handler)(int)) {
    for (; *signals != 0; signals++) {
        struct sigaction action;
        if (sigaction(*signals, NULL, &action) == 0 && action.sa_handler != SIG_IGN) {
            sigaction(*signals, &(struct sigaction){.sa_handler = handler}, NULL);
        }
    }
}

static void on_ending(int signal_number) {
    int saved_errno = errno;
    signal_fn *handler = ending_handler;
    (void)handler(signal_number);
    errno = saved_errno;
}

void signals_catch_endings(signal_fn *handler) {
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, 0};
    if (handler) {
        ending_handler = handler;
    }
    set_handlers(endings, handler ? on_ending : SIG_DFL);
}

void signals_await_handler(void) {
}

void signals_guard_terminal(void) {
    static const int others[] = {SIGABRT, SIGALRM, SIGBUS,  SIGFPE, SIGILL,
                                 SIGSEGV, SIGUSR1, SIGUSR2, 0};
    set_handlers(others, signals_end_by);
    (void)atexit(terminal_restore);
}

void signals_ignore_lost_reader(bool is_on) {
    (void)signal(SIGPIPE, is_on ? SIG_IGN : SIG_DFL);
}

void signals_disconnect_streams(void) {
    int nothing = open("/dev/null", O_RDWR);
    if (nothing >= 0) {
        dup2(nothing, STDIN_FILENO);
        dup2(nothing, STDOUT_FILENO);
        close(nothing);
    }
}

void signals_end_by(int signal_number) {
    terminal_restore();
    (void)signal(signal_number, SIG_DFL);
    (void)raise(signal_number);
}
