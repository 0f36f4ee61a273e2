/* Windows' rules for names, paths and command lines. They are only text, so every system has them.
 */
#ifndef E2B_BASE_WINDOWS_RULES_H
#define E2B_BASE_WINDOWS_RULES_H

#include "base/buffer.h"

/* Whether a file of this name is an ordinary one there: no device, stream or path, and not one that
 * programs would know by another name. */
bool e2b__windows_name_is_fit(const char *name, size_t size);

/* The size of what a path has before its first name: "C:\", "C:", "\" or "\\server\share\", with
 * either slash. */
size_t e2b__windows_root_size(const char *path);
/* Whether it depends on no current drive or directory. */
bool e2b__windows_is_absolute(const char *path);

/* Adds a word to a command line, so that a C program's start-up code reads it back as it is. */
void e2b__windows_add_word(e2b__buffer *line, const char *word);

#endif
