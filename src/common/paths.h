/* Local paths, as people write them. Inside the programs, `/` separates names on every system. */
#ifndef E2B_COMMON_PATHS_H
#define E2B_COMMON_PATHS_H

#include "base/arena.h"
#include "base/system.h"

#define PATH_HOME_VARIABLE (E2B__IS_WINDOWS ? "USERPROFILE" : "HOME")

/* A copy in which `/` stands for Windows' `\`. NULL if memory runs out. */
char *path_from_user(e2b__arena *arena, const char *text);

/* As in C:x and C:/x. It is never so except on Windows. */
bool path_has_drive(const char *path);
/* As in //server/share, and Windows' devices. To look at such a path is to connect to it. */
bool path_is_networked(const char *path);
/* Whether it starts somewhere other than the folder that it would be joined to. */
bool path_is_anchored(const char *path);

/* What follows `folder` in `path`, or NULL if that is neither it nor under it. It compares text, so
 * resolve both first. */
const char *path_below(const char *folder, const char *path);

#endif
