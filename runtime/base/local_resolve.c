/* realpath, for a path that need not exist. */
#define _XOPEN_SOURCE 700 /* NOLINT(*-reserved-identifier,cert-dcl*) */

#include "base/local_file.h"

#include "base/fail.h"
#include "base/posix.h"

#include <errno.h>

enum {
    MOST_LINKS = 40
};

typedef struct resolver {
    e2b__buffer *out; /* With no slash at its end, so a root is "" or "C:". */
    size_t root_size;
    e2b__buffer *links;
    int links_left;
} resolver;

static size_t less_last_slash(const char *path, size_t size) {
    return size - (size > 0 && path[size - 1] == '/');
}

/* Makes the first `size` bytes of the path, or else the working directory, where we are. */
static bool start_at(resolver *self, const char *path, size_t size) {
    e2b__buffer start = {0};
    e2b__buffer_add(&start, size > 0 ? path : ".", size > 0 ? size : 1);
    char *real = start.failed ? NULL : realpath(start.data, NULL);
    e2b__buffer_release(&start);
    if (!real) {
        return false;
    }
    e2b__buffer_truncate(self->out, 0);
    e2b__buffer_add(self->out, real, less_last_slash(real, strlen(real)));
    self->root_size = less_last_slash(real, e2b__local_root_size(real));
    free(real);
    return true;
}

static size_t parent_size(const resolver *self, size_t size) {
    while (size > self->root_size && self->out->data[--size] != '/') {
    }
    return size;
}

static void go_up(resolver *self) {
    e2b__buffer_truncate(self->out, parent_size(self, self->out->size));
}

/* On Windows a link of ours is a plain file to everything else, and so leads nowhere. */
static bool is_followed(const char *link) {
    if (!E2B__IS_WINDOWS) {
        return true;
    }
    int fd = open(link, O_RDONLY | O_NOFOLLOW | O_CLOEXEC);
    bool is_real = fd < 0 && errno == ELOOP;
    e2b__local_close(&fd);
    return is_real;
}

/* False, with errno set, on failure. */
/* NOLINTNEXTLINE(misc-no-recursion): MOST_LINKS bounds it. */
static bool walk(resolver *self, const char *path) {
    size_t root_size = e2b__local_root_size(path);
    bool is_sound = root_size == 0 || start_at(self, path, root_size);
    e2b__buffer target = {0};
    path += root_size;
    for (size_t size; is_sound && *(path += strspn(path, E2B__LOCAL_SLASHES)); path += size) {
        size = strcspn(path, E2B__LOCAL_SLASHES);
        if (size <= 2 && strspn(path, ".") == size) {
            if (size == 2) {
                go_up(self);
            }
            continue;
        }
        e2b__buffer_add_char(self->out, '/');
        e2b__buffer_add(self->out, path, size);
        e2b__buffer_truncate(&target, 0);
        char *room = e2b__buffer_extend(&target, PATH_MAX);
        ssize_t count = room ? readlink(e2b__buffer_text(self->out), room, PATH_MAX) : -1;
        if (count > 0 && is_followed(e2b__buffer_text(self->out))) {
            e2b__buffer_truncate(&target, (size_t)count);
            if (self->links) {
                e2b__buffer_add(self->links, e2b__buffer_text(self->out), self->out->size + 1);
            }
            go_up(self);
            errno = ELOOP;
            is_sound = self->links_left-- > 0 && walk(self, target.data);
        }
    }
    self->out->failed |= target.failed;
    e2b__buffer_release(&target);
    return is_sound;
}

/* Spells the part that exists as the disk does, so that a folder has one path. */
static void respell(resolver *self) {
    e2b__buffer given = {0};
    e2b__buffer_add(&given, self->out->data, self->out->size);
    self->out->failed |= given.failed;
    for (size_t size = given.size; !self->out->failed && size > self->root_size;
         size = parent_size(self, size)) {
        if (start_at(self, given.data, size)) {
            e2b__buffer_add_text(self->out, given.data + size);
            break;
        }
    }
    e2b__buffer_release(&given);
}

e2b_status e2b__local_resolve(const char *path, e2b__buffer *out, e2b__buffer *links,
                              e2b_error *error) {
    resolver self = {.out = out, .links = links, .links_left = MOST_LINKS};
    if ((e2b__local_root_size(path) == 0 && !start_at(&self, path, 0)) || !walk(&self, path)) {
        return e2b__local_failure(error, "find", path);
    }
    if (E2B__NAMES_FOLD) {
        respell(&self);
    }
    e2b__buffer_add_text(out, out->size > self.root_size ? "" : "/");
    return out->failed || (links && links->failed) ? E2B__FAIL_MEMORY(error) : E2B_OK;
}
