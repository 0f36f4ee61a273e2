/* The local terminal, while each key goes straight to the program. */
#ifndef E2B_COMMON_LOOP_RAW_TERMINAL_H
#define E2B_COMMON_LOOP_RAW_TERMINAL_H

#include "common/loop/loop.h"
#include "common/system/terminal.h"

/* It must last until the loop is closed. */
typedef struct raw_terminal {
    uv_tty_t *tty; /* NULL unless it has been taken over. */
    uv_signal_t signals[sizeof TERMINAL_SIGNALS / sizeof *TERMINAL_SIGNALS];
    /* Its user clears this. */
    bool was_resized;
} raw_terminal;

/* Sets `was_resized` whenever its size may have changed. */
e2b_status raw_terminal_follow(raw_terminal *terminal, event_loop *loop, e2b_error *error);
/* Makes it raw. However the program ends, its mode is restored. */
e2b_status raw_terminal_take_over(raw_terminal *terminal, uv_tty_t *tty, e2b_error *error);
void raw_terminal_restore(raw_terminal *terminal);

#endif
