/* Another program, run beside the loop. The host process is not ours: nothing here depends on its
 * signal handlers, its standard streams or its other descriptors, or changes them. */
#ifndef E2B_LOOP_PROGRAM_H
#define E2B_LOOP_PROGRAM_H

#include "loop/loop.h"

#include <e2b/values.h>

/* The program's descriptors. It inherits no other. */
typedef enum e2b__channel {
    E2B__CHANNEL_IN,
    E2B__CHANNEL_OUT,
    E2B__CHANNEL_ERR,
    E2B__CHANNEL_REPORT, /* Not on Windows, where an exit code is never lost. */
    E2B__CHANNEL_COUNT
} e2b__channel;

enum {
    /* In place of an exit code, if the host ignores SIGCHLD or has reaped the program itself. */
    E2B__EXIT_UNKNOWN = -1,
    /* As in a shell, this plus its number stands for a signal. */
    E2B__EXIT_SIGNAL = 128
};

typedef struct e2b__program_channel {
    e2b__alarm alarm;
    struct e2b__program *program;
    int fd;
    e2b__buffer received;
} e2b__program_channel;

/* Zero it, and set the first three. */
typedef struct e2b__program {
    /* Told when e2b__program_pump has more to do. */
    void (*wake)(struct e2b__program *program);
    e2b_bytes input;
    /* If above 0, a file that takes the output. */
    int output_file;

    e2b__loop *loop;
    int64_t id; /* 0 once it has been reaped. */
    int exit_code;
    /* For Windows. */
    void *group;
    e2b__timer look;
    e2b__program_channel channels[E2B__CHANNEL_COUNT];
} e2b__program;

/* Puts in `path` the first program of that name in PATH whose directory `accepts`, which is given
 * its real path. A relative directory never counts. */
bool e2b__program_find(const char *name, bool (*accepts)(void *context, const char *directory),
                       void *context, e2b__buffer *path);

/* `words` begin with its path. Both lists end with NULL. */
e2b_status e2b__program_start(e2b__program *program, e2b__loop *loop, const char *const *words,
                              const char *const *variables, e2b_error *error);
/* Moves what can be moved now. Unless it `is_silent` for good, `wake` will be called. */
e2b_status e2b__program_pump(e2b__program *program, bool *is_silent, e2b_error *error);
/* Whether it has ended, with `exit_code`. It does not wait. */
bool e2b__program_reap(e2b__program *program);
/* Kills what still runs, with its children, and frees the rest. It need not have been started. */
void e2b__program_release(e2b__program *program);

#endif
