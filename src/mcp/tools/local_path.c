#include "mcp/tools/local_path.h"

#include "base/fail.h"
#include "base/utf8.h"
#include "mcp/home.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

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
        while (path[--size] != '/') {
        }
    }
}

/* What follows the root in the path, or NULL if it is not under it. */
static const char *below(const char *root, const char *path) {
    size_t size = strcmp(root, "/") == 0 ? 0 : strlen(root);
    return strncmp(path, root, size) == 0 && (path[size] == '/' || !path[size]) ? path + size
                                                                                : NULL;
}

e2b_status mcp_resolve_local(const mcp_options *options, const char *given, e2b__arena *arena,
                             mcp_local_path *local, e2b_error *error) {
    given = mcp_expand_home(arena, given);
    if (!given) {
        return E2B__FAIL_MEMORY(error);
    }
    e2b__buffer text = {0};
    e2b__buffer_format(&text, "%s%s%s", *given == '/' ? "" : options->roots[0],
                       *given == '/' ? "" : "/", given);
    char *absolute = e2b__arena_take(arena, &text);
    bool is_resolved = absolute && !strstr(given, E2B__TEXT_NUL) && write_resolved(&text, absolute);
    local->path = e2b__arena_take(arena, &text);
    if (!absolute || !local->path) {
        return E2B__FAIL_MEMORY(error);
    }
    for (size_t i = 0; is_resolved && i < options->root_count; i++) {
        const char *rest = below(options->roots[i], local->path);
        if (rest) {
            local->is_hidden = strstr(rest, "/.") != NULL;
            return E2B_OK;
        }
    }
    return refuse(options, error);
}

e2b_status mcp_call_resolve_local(mcp_call *call, const char *given, mcp_local_path *local,
                                  e2b_error *error) {
    e2b_status status =
        mcp_resolve_local(call->server->options, given, e2b__owner_arena(call), local, error);
    if (status == E2B_ERROR_PERMISSION) {
        call->advice = "Choose a path there, or ask the user to add a --root.";
    }
    return status;
}

/* Git matches a name with no slash before its end at any depth, and Docker only at the top. */
static const char *docker_pattern(char *rule, e2b__arena *arena) {
    bool is_negated = *rule == '!';
    rule += is_negated;
    size_t size = strlen(rule);
    rule[size - (size > 1 && rule[size - 1] == '/')] = '\0';
    e2b__buffer pattern = {0};
    e2b__buffer_format(&pattern, "%s%s%s", is_negated ? "!" : "", strchr(rule, '/') ? "" : "**/",
                       rule + (*rule == '/'));
    return e2b__arena_take(arena, &pattern);
}

static char *rule_in(char *line) {
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    line +=
        strncmp(line, byte_order_mark, strlen(byte_order_mark)) == 0 ? strlen(byte_order_mark) : 0;
    size_t size = strlen(line);
    while (size > 0 && (unsigned char)line[size - 1] <= ' ') {
        line[--size] = '\0';
    }
    return size > 0 && *line != '#' && strcmp(line, "!") != 0 ? line : NULL;
}

static e2b_status read_rules(FILE *file, e2b__arena *arena, e2b_string_list *patterns,
                             e2b_error *error) {
    e2b__buffer items = {0};
    char *line = NULL;
    size_t capacity = 0;
    while (getline(&line, &capacity, file) >= 0) {
        char *rule = rule_in(line);
        const char *pattern = rule ? docker_pattern(rule, arena) : NULL;
        e2b__buffer_add(&items, &pattern, rule ? sizeof pattern : 0);
        items.failed = items.failed || (rule && !pattern);
    }
    free(line);
    patterns->count = items.size / sizeof *patterns->items;
    patterns->items = (const void *)e2b__arena_take(arena, &items);
    if (!feof(file)) {
        return E2B__FAIL_ERRNO(error, "read .gitignore");
    }
    return patterns->items ? E2B_OK : E2B__FAIL_MEMORY(error);
}

/* Like git, it follows no symlink here, which could lead out of the root. */
e2b_status mcp_read_gitignore(const char *directory, e2b__arena *arena, e2b_string_list *patterns,
                              e2b_error *error) {
    e2b__buffer text = {0};
    e2b__buffer_format(&text, "%s/.gitignore", directory);
    const char *path = e2b__arena_take(arena, &text);
    struct stat found;
    *patterns = (e2b_string_list){0};
    if (!path || lstat(path, &found) != 0 || !S_ISREG(found.st_mode)) {
        return path ? E2B_OK : E2B__FAIL_MEMORY(error);
    }
    FILE *file = fopen(path, "re");
    if (!file) {
        return E2B__FAIL_ERRNO(error, "open .gitignore");
    }
    e2b_status status = read_rules(file, arena, patterns, error);
    (void)fclose(file);
    return status;
}
