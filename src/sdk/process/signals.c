#include "sdk/process/signals.h"

#include "sdk/task/task.h"

#include <stdlib.h>
#include <string.h>

enum {
    TERMINATE = 15,
    HIGHEST_SIGNAL = 64,
    DEFAULT_GRACE_MS = 10000
};

/* Those that can end a process, in Go's words. */
static const struct {
    const char *words;
    const char *job_name;
} SIGNALS[] = {
    [1] = {"hangup", "HUP"},
    [2] = {"interrupt", "INT"},
    [3] = {"quit", "QUIT"},
    [4] = {"illegal instruction", NULL},
    [5] = {"trace/breakpoint trap", NULL},
    [6] = {"aborted", NULL},
    [7] = {"bus error", NULL},
    [8] = {"floating point exception", NULL},
    [9] = {"killed", "KILL"},
    [10] = {"user defined signal 1", "USR1"},
    [11] = {"segmentation fault", NULL},
    [12] = {"user defined signal 2", "USR2"},
    [13] = {"broken pipe", NULL},
    [14] = {"alarm clock", NULL},
    [15] = {"terminated", "TERM"},
    [16] = {"stack fault", NULL},
    [24] = {"CPU time limit exceeded", NULL},
    [25] = {"file size limit exceeded", NULL},
    [26] = {"virtual timer expired", NULL},
    [27] = {"profiling timer expired", NULL},
    [29] = {"I/O possible", NULL},
    [30] = {"power failure", NULL},
    [31] = {"bad system call", NULL},
};

/* What follows `prefix` in the text, or NULL if it does not begin so. */
static const char *after(const char *text, const char *prefix) {
    return text && prefix && strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix)
                                                                        : NULL;
}

int32_t e2b__signal_in_status(const char *status) {
    const char *words = after(status, "signal: ");
    for (size_t i = 0; i < E2B__COUNT(SIGNALS); i++) {
        if (after(words, SIGNALS[i].words)) {
            return (int32_t)i;
        }
    }
    const char *digits = after(words, "signal ");
    long number = digits ? strtol(digits, NULL, 10) : 0;
    return number > 0 && number <= HIGHEST_SIGNAL ? (int32_t)number : 0;
}

const char *e2b__signal_ending_job(int32_t number) {
    return (size_t)number < E2B__COUNT(SIGNALS) ? SIGNALS[number].job_name : NULL;
}

e2b_status e2b__stop_settle(e2b_stop_options *options, e2b_error *error) {
    if (options->signal < 0 || options->signal > HIGHEST_SIGNAL ||
        options->grace_ms < E2B_NO_TIMEOUT) {
        return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT,
                         "signal must be from 1 to 64, and grace_ms must not be negative");
    }
    options->signal = options->signal != 0 ? options->signal : TERMINATE;
    options->grace_ms = options->grace_ms != 0 ? options->grace_ms : DEFAULT_GRACE_MS;
    return E2B_OK;
}
