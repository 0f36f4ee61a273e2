/* The spelling of paths on the caller's machine. Those that we make have only forward slashes. */
#ifndef E2B_BASE_LOCAL_PATH_H
#define E2B_BASE_LOCAL_PATH_H

#include "base/arena.h"

#define E2B__LOCAL_SLASHES (E2B__IS_WINDOWS ? "/\\" : "/")

/* The size of what comes before the first name, such as "/" or "C:\". */
size_t e2b__local_root_size(const char *path);
bool e2b__local_is_absolute(const char *path);
/* Whether this machine can have an ordinary file of a name that came from a sandbox. */
bool e2b__local_name_is_fit(const char *name, size_t size);
/* The same for each name of a relative path, which may be empty. */
bool e2b__local_path_is_fit(const char *path);

typedef struct e2b__split_path {
    const char *parent;
    const char *name;
} e2b__split_path;

/* As dirname and basename, for a path that is not empty. False if memory runs out. */
bool e2b__local_split(e2b__arena *arena, const char *path, e2b__split_path *split);
/* The same for a path in a sandbox. */
bool e2b__path_split(e2b__arena *arena, const char *path, e2b__split_path *split);

#endif
