#include "cli/terminal.h"

#include "cli/print.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

static e2b_client *volatile client_to_wake;
static volatile sig_atomic_t fatal_signal;
static volatile sig_atomic_t was_resized;
static volatile sig_atomic_t is_raw;
static struct termios saved_mode;
static struct termios raw_mode;

static void end_at_once(int signal_number) {
    cli_terminal_restore();
    (void)signal(signal_number, SIG_DFL);
    (void)raise(signal_number);
}

/* A second signal ends us even if the first has not been dealt with. */
static void on_signal(int signal_number) {
    if (fatal_signal != 0) {
        end_at_once(signal_number);
    }
    fatal_signal = signal_number;
    e2b_client_wake(client_to_wake);
}

/* While we were stopped, the shell may have changed the terminal's mode, and the user its size. */
static void on_terminal_change(int signal_number) {
    int saved_errno = errno;
    if (signal_number == SIGCONT && is_raw) {
        tcsetattr(STDIN_FILENO, TCSANOW, &raw_mode);
    }
    was_resized = 1;
    e2b_client_wake(client_to_wake);
    errno = saved_errno;
}

/* One that we were started to ignore, as under nohup, stays ignored. */
static void set_handlers(const int *signals, void (*handler)(int)) {
    for (; *signals != 0; signals++) {
        struct sigaction action;
        if (sigaction(*signals, NULL, &action) == 0 && action.sa_handler != SIG_IGN) {
            sigaction(*signals, &(struct sigaction){.sa_handler = handler}, NULL);
        }
    }
}

static const int FATAL_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, 0};
static const int TERMINAL_SIGNALS[] = {SIGWINCH, SIGCONT, 0};

void cli_signals_catch(e2b_client *client) {
    client_to_wake = client;
    set_handlers(FATAL_SIGNALS, on_signal);
    set_handlers(TERMINAL_SIGNALS, on_terminal_change);
    (void)signal(SIGPIPE, SIG_IGN);
}

void cli_signals_release(void) {
    set_handlers(FATAL_SIGNALS, SIG_DFL);
    set_handlers(TERMINAL_SIGNALS, SIG_DFL);
    (void)signal(SIGPIPE, SIG_DFL);
}

int cli_fatal_signal(void) {
    return fatal_signal;
}

bool cli_was_resized(void) {
    bool answer = was_resized;
    if (answer) {
        was_resized = 0;
    }
    return answer;
}

e2b_terminal_size cli_window_size(void) {
    struct winsize size;
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++) {
        if (ioctl(fd, TIOCGWINSZ, &size) == 0) {
            return (e2b_terminal_size){size.ws_col, size.ws_row};
        }
    }
    return (e2b_terminal_size){0};
}

void cli_terminal_make_raw(void) {
    static const int other_endings[] = {SIGABRT, SIGALRM, SIGBUS,  SIGFPE, SIGILL,
                                        SIGSEGV, SIGUSR1, SIGUSR2, 0};
    if (tcgetattr(STDIN_FILENO, &saved_mode) != 0 || atexit(cli_terminal_restore) != 0) {
        return;
    }
    raw_mode = saved_mode;
    cfmakeraw(&raw_mode);
    set_handlers(other_endings, end_at_once);
    is_raw = 1;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw_mode);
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

void cli_terminal_restore(void) {
    if (is_raw) {
        is_raw = 0;
        tcsetattr(STDIN_FILENO, TCSANOW, &saved_mode);
    }
}
