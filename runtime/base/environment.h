/* The host's environment, in UTF-8. An answer lasts as long as the arena, or until the environment
 * changes. It is NULL if there is none, or no memory for it. */
#ifndef E2B_BASE_ENVIRONMENT_H
#define E2B_BASE_ENVIRONMENT_H

#include "base/arena.h"

const char *e2b__environment(e2b__arena *arena, const char *name);
/* Each as NAME=VALUE, and then NULL. Where the case of a name does not count, it is in capitals. */
const char *const *e2b__environment_list(e2b__arena *arena);

/* The user's home, as git takes it. */
const char *e2b__home(e2b__arena *arena);
const char *e2b__temporary_directory(e2b__arena *arena);

#endif
