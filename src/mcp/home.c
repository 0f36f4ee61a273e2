#include "mcp/home.h"

#include <uv.h>

#include <limits.h>

const char *mcp_expand_home(e2b__arena *arena, const char *path) {
    char home[PATH_MAX];
    size_t size = sizeof home;
    if (*path != '~' || (path[1] && path[1] != '/') || uv_os_homedir(home, &size) != 0 ||
        size == 0) {
        return path;
    }
    e2b__buffer text = {0};
    e2b__buffer_format(&text, "%s%s", home, path + 1);
    return e2b__arena_take(arena, &text);
}
