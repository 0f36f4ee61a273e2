#include "mcp/cli/launch.h"

#include "base/fail.h"
#include "base/system.h"
#include "base/utf8.h"
#include "codec/json_write.h"

#include <uv.h>

#include <stdlib.h>

enum {
    LONGEST_PATH = 4096
};

/* Our npm package's launcher sets it. npm's copy of the program is in a cache, and may go. */
static const char *npm_package(void) {
    const char *name = getenv("E2B_MCP_NPM_PACKAGE");
    return e2b__text_is_set(name) ? name : NULL;
}

/* On Windows npx is a batch file, which a client that uses no shell cannot start. */
static bool needs_cmd(void) {
    return E2B__IS_WINDOWS && npm_package();
}

/* An upgrade removes Homebrew's PREFIX/Cellar/NAME/VERSION, and PREFIX/opt/NAME leads to the new
 * one. It leaves `out` empty if the path is not of that kind. */
static void find_stable_path(e2b__buffer *out, const char *path) {
    static const char cellar[] = "/Cellar/";
    const char *found = strstr(path, cellar);
    const char *name = found ? found + strlen(cellar) : NULL;
    const char *version = name ? strchr(name, '/') : NULL;
    const char *rest = version ? strchr(version + 1, '/') : NULL;
    if (!rest) {
        return;
    }
    e2b__buffer_format(out, "%.*s/opt/%.*s%s", (int)(found - path), path, (int)(version - name),
                       name, rest);
    uv_fs_t request;
    if (uv_fs_stat(NULL, &request, e2b__buffer_text(out), NULL) != 0) {
        e2b__buffer_truncate(out, 0);
    }
    uv_fs_req_cleanup(&request);
}

static void write_own_path(e2b__buffer *out) {
    char path[LONGEST_PATH];
    size_t size = sizeof path;
    /* A path that fills the buffer may have been cut short. */
    if (uv_exepath(path, &size) != 0 || size >= sizeof path - 1) {
        e2b__json_string(out, "e2b-mcp");
        return;
    }
    e2b__buffer stable = {0};
    find_stable_path(&stable, path);
    e2b__json_string(out, stable.size > 0 ? stable.data : path);
    out->failed |= stable.failed;
    e2b__buffer_release(&stable);
}

void mcp_launch_write_command(e2b__buffer *out) {
    if (npm_package()) {
        e2b__json_string(out, needs_cmd() ? "cmd" : "npx");
    } else {
        write_own_path(out);
    }
}

void mcp_launch_write_arguments(e2b__buffer *out) {
    if (needs_cmd()) {
        e2b__json_string(out, "/c");
        e2b__json_string(out, "npx");
    }
    if (npm_package()) {
        e2b__json_string(out, "-y");
        e2b__json_string(out, npm_package());
    }
}

e2b_status mcp_launch_check(const opt_given *given, e2b_error *error) {
    const char *special = needs_cmd() ? strpbrk(given->value, "&|<>^%\"\r\n") : NULL;
    return special ? E2B__FAIL(error, E2B_ERROR_UNSUPPORTED,
                               "%s has a character that Windows' cmd would act on as it runs npx. "
                               "Install e2b-mcp.exe itself, and run its config",
                               given->flag->name)
                   : E2B_OK;
}
