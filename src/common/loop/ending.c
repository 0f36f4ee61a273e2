#include "common/loop/ending.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

static const int ENDINGS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, 0};

static atomic_int noted;
static atomic_bool needs_ctrl_c;
static atomic_bool spares_ctrl_c;
static atomic_bool has_spared_ctrl_c;
static e2b_client *_Atomic client_to_interrupt;
static uv_async_t *_Atomic loop_waker;

/* Without SA_RESTART, so that a read or a write that is waiting returns. */
static void set_handlers(const int *signals, void (*handler)(int)) {
    for (; *signals != 0; signals++) {
        struct sigaction action;
        if (sigaction(*signals, NULL, &action) == 0 && action.sa_handler != SIG_IGN) {
            sigaction(*signals, &(struct sigaction){.sa_handler = handler}, NULL);
        }
    }
}

static void restore_terminal(void) {
    (void)uv_tty_reset_mode();
}

static void end_at_once(int signal_number) {
    restore_terminal();
    (void)signal(signal_number, SIG_DFL);
    (void)raise(signal_number);
}

static void disconnect_streams(void) {
    int nothing = open("/dev/null", O_RDWR);
    if (nothing >= 0) {
        dup2(nothing, STDIN_FILENO);
        dup2(nothing, STDOUT_FILENO);
        close(nothing);
    }
}

static bool note(int signal_number) {
    return atomic_compare_exchange_strong(&noted, &(int){0}, signal_number);
}

static void on_signal(int signal_number) {
    bool is_spared = signal_number == SIGINT && atomic_exchange(&spares_ctrl_c, false);
    if (is_spared) {
        has_spared_ctrl_c = true;
    } else if (!note(signal_number)) {
        if (!needs_ctrl_c || signal_number == SIGINT) {
            end_at_once(signal_number);
        }
        return;
    }
    int saved_errno = errno;
    e2b_client *client = client_to_interrupt;
    uv_async_t *waker = loop_waker;
    if (client && !is_spared) {
        disconnect_streams();
        e2b_client_interrupt(client);
    }
    if (waker) {
        uv_async_send(waker);
    }
    errno = saved_errno;
}

void ending_catch(ending_haste haste) {
    needs_ctrl_c = haste == ENDING_SECOND_CTRL_C;
    set_handlers(ENDINGS, on_signal);
}

void ending_interrupts(e2b_client *client) {
    client_to_interrupt = client;
}

void ending_wakes(uv_async_t *waker) {
    loop_waker = waker;
}

void ending_guard_terminal(void) {
    static const int others[] = {SIGABRT, SIGALRM, SIGBUS,  SIGFPE, SIGILL,
                                 SIGSEGV, SIGUSR1, SIGUSR2, 0};
    set_handlers(others, end_at_once);
    (void)atexit(restore_terminal);
}

void ending_survive_lost_reader(bool is_on) {
    (void)signal(SIGPIPE, is_on ? SIG_IGN : SIG_DFL);
}

void ending_note_lost_reader(void) {
    (void)note(SIGPIPE);
}

void ending_note_ctrl_c(void) {
    (void)note(SIGINT);
}

bool ending_take_ctrl_c(void) {
    return atomic_exchange(&has_spared_ctrl_c, false);
}

void ending_spare_ctrl_c(bool is_on) {
    spares_ctrl_c = is_on;
    if (!is_on && ending_take_ctrl_c()) {
        ending_note_ctrl_c();
    }
}

int ending_signal(void) {
    return noted;
}

void ending_finish(void) {
    set_handlers(ENDINGS, SIG_DFL);
    if (noted != 0) {
        end_at_once(noted);
    }
}
