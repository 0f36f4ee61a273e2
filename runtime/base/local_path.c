#include "base/local_path.h"

#include "base/utf8.h"
#include "base/windows_rules.h"

size_t e2b__local_root_size(const char *path) {
    return E2B__IS_WINDOWS ? e2b__windows_root_size(path) : *path == '/';
}

bool e2b__local_is_absolute(const char *path) {
    return E2B__IS_WINDOWS ? e2b__windows_is_absolute(path) : *path == '/';
}

/* macOS takes only UTF-8. */
bool e2b__local_name_is_fit(const char *name, size_t size) {
    return E2B__IS_WINDOWS ? e2b__windows_name_is_fit(name, size)
                           : !E2B__NAMES_FOLD || e2b__utf8_is_valid(name, size);
}

bool e2b__local_path_is_fit(const char *path) {
    for (size_t size; *path; path += size + (path[size] == '/')) {
        size = strcspn(path, "/");
        if (!e2b__local_name_is_fit(path, size)) {
            return false;
        }
    }
    return true;
}

static bool split_at(e2b__arena *arena, const char *path, size_t root, const char *slashes,
                     e2b__split_path *split) {
    size_t end = strlen(path);
    while (end > root && strchr(slashes, path[end - 1])) {
        end--;
    }
    size_t start = end;
    while (start > root && !strchr(slashes, path[start - 1])) {
        start--;
    }
    split->name = end > root ? e2b__arena_copy(arena, path + start, end - start) : ".";
    split->parent = start > 0 ? e2b__arena_copy(arena, path, start > root ? start - 1 : root) : ".";
    return split->name && split->parent;
}

bool e2b__local_split(e2b__arena *arena, const char *path, e2b__split_path *split) {
    return split_at(arena, path, e2b__local_root_size(path), E2B__LOCAL_SLASHES, split);
}

bool e2b__path_split(e2b__arena *arena, const char *path, e2b__split_path *split) {
    return split_at(arena, path, *path == '/', "/", split);
}
