#include "common/system/signals.h"

#include "common/system/console_windows.h"

#include <windows.h>

enum {
    SIGNAL_HANG_UP = 1,
    SIGNAL_QUIT = 3,
    EXIT_SIGNAL_BASE = 128
};

/* Held while the handler runs. */
static SRWLOCK lock = SRWLOCK_INIT;
static signal_fn *ending_handler;
static HANDLE main_thread;

static BOOL WINAPI on_event(DWORD event) {
    int signal_number = event == CTRL_C_EVENT       ? SIGINT
                        : event == CTRL_BREAK_EVENT ? SIGNAL_QUIT
                                                    : SIGNAL_HANG_UP;
    AcquireSRWLockExclusive(&lock);
    bool is_caught = ending_handler != NULL;
    if (is_caught && ending_handler(signal_number)) {
        CancelSynchronousIo(main_thread);
    }
    ReleaseSRWLockExclusive(&lock);
    /* A window that is closing ends us when this returns, or else after five seconds. */
    if (is_caught && signal_number == SIGNAL_HANG_UP) {
        Sleep(INFINITE);
    }
    return is_caught;
}

void signals_catch_endings(signal_fn *handler) {
    AcquireSRWLockExclusive(&lock);
    ending_handler = handler;
    ReleaseSRWLockExclusive(&lock);
    if (!main_thread) {
        main_thread = OpenThread(THREAD_TERMINATE, FALSE, GetCurrentThreadId());
        SetConsoleCtrlHandler(on_event, TRUE);
    }
}

void signals_await_handler(void) {
    AcquireSRWLockExclusive(&lock);
    ReleaseSRWLockExclusive(&lock);
}

/* The console is guarded from the program's start. */
void signals_guard_terminal(void) {
}

/* A write with no reader always fails. */
void signals_ignore_lost_reader(bool is_on) {
    (void)is_on;
}

/* A descriptor cannot be replaced while it is being read, so the read is cancelled instead. */
void signals_disconnect_streams(void) {
}

/* It is this code that makes cmd offer to stop a batch file. */
void signals_end_by(int signal_number) {
    console_put_back();
    ExitProcess(signal_number == SIGINT ? CONTROL_C_EXIT
                                        : (UINT)(EXIT_SIGNAL_BASE + signal_number));
}
