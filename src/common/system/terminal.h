/* The user's terminal, or on Windows the console. */
#ifndef E2B_COMMON_SYSTEM_TERMINAL_H
#define E2B_COMMON_SYSTEM_TERMINAL_H

#include <uv.h>

#include <stdbool.h>
#include <stdint.h>

/* After these its size may have changed, and its mode too after any but the first. 0 ends them. */
extern const int TERMINAL_SIGNALS[3];

/* Passes every key on as it is typed, and shows output as it is. Returns libuv's outcome. */
int terminal_make_raw(uv_tty_t *input);
/* Undoes that, if it was done. A signal handler may call it. */
void terminal_restore(void);

/* Call it once before terminal_columns_of. */
void terminal_load_widths(void);
int terminal_columns_of(uint32_t code_point);

#endif
