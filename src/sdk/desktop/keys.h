/* The names of keys. */
#ifndef E2B_SDK_DESKTOP_KEYS_H
#define E2B_SDK_DESKTOP_KEYS_H

#include "base/buffer.h"
#include "base/fail.h"

/* Adds keys such as "ctrl+C" as X's keysyms, "Control_L+0x63". They hold only letters, digits and
 * "_", and whether X knows each is left for the sandbox to say. */
e2b_status e2b__keys_write(e2b__buffer *out, const char *keys, const e2b__path *path,
                           e2b_error *error);

#endif
