/* Files in the user's cache folder. Those that have long gone unwritten are cleared away. */
#ifndef E2B_BASE_CACHE_FILE_H
#define E2B_BASE_CACHE_FILE_H

#include <stdbool.h>

/* Opens e2b-c/KIND/NAME to read and write. -1 if that cannot be done, or it is not the user's. */
int e2b__cache_file_open(const char *kind, const char *name, bool may_create);

#endif
