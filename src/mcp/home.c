#include "mcp/home.h"

#include "common/paths.h"

#include <uv.h>

enum {
    LONGEST_HOME = 4096
};

const char *mcp_expand_home(e2b__arena *arena, const char *given) {
    char home[LONGEST_HOME];
    size_t size = sizeof home;
    const char *path = path_from_user(arena, given);
    if (!path || *path != '~' || (path[1] && path[1] != '/') || uv_os_homedir(home, &size) != 0 ||
        size == 0) {
        return path;
    }
    e2b__buffer text = {0};
    e2b__buffer_format(&text, "%s%s", home, path + 1);
    path = e2b__arena_take(arena, &text);
    return path ? path_from_user(arena, path) : NULL;
}
