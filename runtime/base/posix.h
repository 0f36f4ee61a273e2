/* POSIX's files and clocks, on every system. Include this in place of their own headers. */
#ifndef E2B_BASE_POSIX_H
#define E2B_BASE_POSIX_H

#include "base/system.h"

#include <fcntl.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/types.h>
#include <time.h>
#include <unistd.h>

#ifdef _WIN32
#include "base/windows/posix.h"
#else
#include <dirent.h>
#include <sys/file.h>
#endif

#ifdef __APPLE__
#include <sys/random.h>
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

/* As dup, but no program that we start inherits the copy. */
int e2b__duplicate(int fd);
/* Whether the directory's entry that `name` leads to has another name: one in another case or
 * normal form, or the long form of a short name. Linux is not asked. */
bool e2b__is_alias(int directory, const char *name);
/* Where files have no modes of their own, lets one take the mode that git's index has for it. */
void e2b__suggest_mode(int directory, const char *name, mode_t mode);

#endif
