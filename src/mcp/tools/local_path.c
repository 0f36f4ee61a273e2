#include "mcp/tools/local_path.h"

#include "base/fail.h"
#include "base/local_path.h"
#include "base/utf8.h"
#include "common/paths.h"
#include "mcp/home.h"

#include "base/posix.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The same words whether it exists or not, so that they tell nothing of what is outside. */
static e2b_status refuse(const mcp_options *options, e2b_error *error) {
    return E2B__FAIL_AT(error, E2B_ERROR_PERMISSION, &(e2b__path){.name = "localPath"},
                        "must lead to somewhere under a --root, such as %s", options->roots[0]);
}

static bool has_parent_step(const char *path) {
    for (const char *found = path; (found = strstr(found, "/..")); found++) {
        if (found[3] == '/' || !found[3]) {
            return true;
        }
    }
    return false;
}

/* Resolves the longest beginning that exists, and adds the rest. False for a dangling symlink, or a
 * ".." in what does not exist: where either leads cannot be known. */
static bool write_resolved(e2b__buffer *out, char *path) {
    size_t size = strlen(path);
    for (;;) {
        char cut = path[size];
        struct stat found;
        path[size] = '\0';
        char *real = realpath(size > 0 ? path : "/", NULL);
        bool is_missing = !real && errno == ENOENT && lstat(path, &found) != 0;
        path[size] = cut;
        if (!is_missing) {
            e2b__buffer_format(out, "%s%s", real ? real : "", path + size);
            free(real);
            return real && !has_parent_step(path + size);
        }
        while (size > 0 && path[--size] != '/') {
        }
        if (path[size] != '/') {
            return false; /* There is no such drive. */
        }
    }
}

/* Windows reads some names as other than they seem: `a:b` is inside a, `.git.` is .git, and NUL is
 * a device. C:x starts at a folder that we do not know. */
static bool has_plain_names(const char *path) {
    path += path_has_drive(path) && path[2] == '/' ? strlen("C:") : 0;
    for (size_t size; *(path += strspn(path, "/")); path += size) {
        size = strcspn(path, "/");
        bool is_step = size <= 2 && strspn(path, ".") == size;
        if (!is_step && !e2b__local_name_is_fit(path, size)) {
            return false;
        }
    }
    return true;
}

/* Windows would sign in to another machine, as the user, just to look at a path on it. */
static bool may_look_at(const mcp_options *options, const char *path) {
    bool is_safe = !path_is_networked(path);
    for (size_t i = 0; !is_safe && i < options->root_count; i++) {
        is_safe = path_below(options->roots[i], path) != NULL;
    }
    return is_safe && !strstr(path, E2B__TEXT_NUL) && (!E2B__IS_WINDOWS || has_plain_names(path));
}

static e2b_status resolve(const mcp_options *options, const char *given, e2b__arena *arena,
                          mcp_local_path *local, e2b_error *error) {
    given = mcp_expand_home(arena, given);
    if (!given) {
        return E2B__FAIL_MEMORY(error);
    }
    e2b__buffer text = {0};
    if (!path_is_anchored(given)) {
        e2b__buffer_format(&text, "%s/", options->roots[0]);
    }
    e2b__buffer_add_text(&text, given);
    char *absolute = e2b__arena_take(arena, &text);
    bool is_resolved =
        absolute && may_look_at(options, absolute) && write_resolved(&text, absolute);
    local->path = e2b__arena_take(arena, &text);
    if (!absolute || !local->path) {
        return E2B__FAIL_MEMORY(error);
    }
    for (size_t i = 0; is_resolved && i < options->root_count; i++) {
        const char *rest = path_below(options->roots[i], local->path);
        if (rest) {
            local->is_hidden = strstr(rest, "/.") != NULL;
            return E2B_OK;
        }
    }
    return refuse(options, error);
}

e2b_status mcp_call_resolve_local(mcp_call *call, const char *given, mcp_local_path *local,
                                  e2b_error *error) {
    e2b_status status = resolve(call->server->options, given, e2b__owner_arena(call), local, error);
    if (status == E2B_ERROR_PERMISSION) {
        call->advice = "Choose a path there, or ask the user to add a --root.";
    }
    return status;
}
