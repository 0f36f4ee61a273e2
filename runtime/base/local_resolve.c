/* realpath, for a path that need not exist. */
#define _XOPEN_SOURCE 700 /* NOLINT(*-reserved-identifier,cert-dcl*) */

#include "base/local_file.h"

#include "base/fail.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    MOST_LINKS = 40
};

typedef struct resolver {
    e2b__buffer *out; /* With no slash at its end, so the root is empty. */
    e2b__buffer *links;
    int links_left;
} resolver;

static void go_up(e2b__buffer *path) {
    const char *slash = strrchr(e2b__buffer_text(path), '/');
    e2b__buffer_truncate(path, slash ? (size_t)(slash - path->data) : 0);
}

/* NOLINTNEXTLINE(misc-no-recursion): MOST_LINKS bounds it. */
static bool walk(resolver *self, const char *path) {
    if (*path == '/') {
        e2b__buffer_truncate(self->out, 0);
    }
    bool is_sound = true;
    e2b__buffer target = {0};
    for (size_t size; is_sound && *(path += strspn(path, "/")); path += size) {
        size = strcspn(path, "/");
        if (size <= 2 && strspn(path, ".") == size) {
            if (size == 2) {
                go_up(self->out);
            }
            continue;
        }
        e2b__buffer_add_char(self->out, '/');
        e2b__buffer_add(self->out, path, size);
        e2b__buffer_truncate(&target, 0);
        char *room = e2b__buffer_extend(&target, PATH_MAX);
        ssize_t count = room ? readlink(e2b__buffer_text(self->out), room, PATH_MAX) : -1;
        if (count > 0) {
            e2b__buffer_truncate(&target, (size_t)count);
            if (self->links) {
                e2b__buffer_add(self->links, e2b__buffer_text(self->out), self->out->size + 1);
            }
            go_up(self->out);
            is_sound = self->links_left-- > 0 && walk(self, target.data);
        }
    }
    self->out->failed |= target.failed;
    e2b__buffer_release(&target);
    return is_sound;
}

e2b_status e2b__local_resolve(const char *path, e2b__buffer *out, e2b__buffer *links,
                              e2b_error *error) {
    resolver self = {out, links, MOST_LINKS};
    char *start = realpath(*path == '/' ? "/" : ".", NULL);
    if (!start) {
        return e2b__local_failure(error, "find", path);
    }
    e2b__buffer_add_text(out, start[1] ? start : "");
    free(start);
    if (!walk(&self, path)) {
        errno = ELOOP;
        return e2b__local_failure(error, "find", path);
    }
    e2b__buffer_add_text(out, out->size > 0 ? "" : "/");
    return out->failed || (links && links->failed) ? E2B__FAIL_MEMORY(error) : E2B_OK;
}
