/* A glob as the regular expression that guest/search.sh takes. */
#ifndef E2B_SDK_FILES_GLOB_H
#define E2B_SDK_FILES_GLOB_H

#include "base/buffer.h"

/* Adds one that matches the same relative paths, byte by byte. It is POSIX's extended kind, with
 * printf's escapes. Returns NULL, or what is wrong with the glob. */
const char *e2b__glob_translate(e2b__buffer *out, const char *glob);

#endif
