/* Reading a secret from standard input, where no process list or shell history shows it. */
#ifndef E2B_COMMON_LOOP_HIDDEN_INPUT_H
#define E2B_COMMON_LOOP_HIDDEN_INPUT_H

#include "base/buffer.h"

#include <e2b/error.h>

/* On a terminal, one line after the prompt, with no echo and no line end. Otherwise all the input,
 * up to 1 MiB. Call ending_catch first: an ending restores the terminal, and cancels this. The
 * caller releases `value`, even on failure. */
e2b_status hidden_input_read(const char *prompt, e2b__buffer *value, e2b_error *error);

#endif
