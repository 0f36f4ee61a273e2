/* Telling which local paths are git's own, on any file system that they may land on. */
#ifndef E2B_SDK_TREE_GIT_NAMES_H
#define E2B_SDK_TREE_GIT_NAMES_H

#include <stdbool.h>
#include <stddef.h>

/* The size of the path up to the end of its first name that some file system takes for ".git", or 0
 * if it has none. */
size_t e2b__path_through_git(const char *path);

/* Whether `path` is `top` or lies under it, where case and unseen characters do not count. Both are
 * clean and relative, and "" holds everything. */
bool e2b__path_folds_under(const char *path, const char *top);
/* The same where Unicode's cases and normal forms do not count either. It errs towards yes: any two
 * names that are not ASCII may be one. */
bool e2b__path_may_fold_under(const char *path, const char *top);

#endif
