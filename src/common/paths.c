#include "common/paths.h"

#include "base/ascii.h"

#include <string.h>

char *path_from_user(e2b__arena *arena, const char *text) {
    char *path = e2b__arena_text(arena, text);
    for (size_t i = 0; path && path[i]; i++) {
        if (E2B__IS_WINDOWS && path[i] == '\\') {
            path[i] = '/';
        }
    }
    return path;
}

bool path_has_drive(const char *path) {
    return E2B__IS_WINDOWS && e2b__ascii_is_letter(*path) && path[1] == ':';
}

bool path_is_networked(const char *path) {
    return E2B__IS_WINDOWS && path[0] == '/' && path[1] == '/';
}

bool path_is_anchored(const char *path) {
    return *path == '/' || path_has_drive(path);
}

const char *path_below(const char *folder, const char *path) {
    size_t size = strlen(folder);
    size -= size > 0 && folder[size - 1] == '/';
    return strncmp(path, folder, size) == 0 && (path[size] == '/' || !path[size]) ? path + size
                                                                                  : NULL;
}
