/* Writing lines for a shell. */
#ifndef E2B_BASE_SHELL_WORD_H
#define E2B_BASE_SHELL_WORD_H

#include "base/buffer.h"

/* Adds the text as one word. It is quoted as E2B's own SDKs do it, so that builds share a cache. */
void e2b__shell_word_write(e2b__buffer *out, const char *text);

#endif
