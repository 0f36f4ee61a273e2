/* Entries go into a heap as they are found, and come out of it in order. So sorting, like listing,
 * is done one entry at a time. */
#include "sdk/tree/walk.h"

#include "base/heap.h"
#include "base/local_file.h"
#include "base/posix.h"
#include "sdk/task/slice.h"

#include <errno.h>
#include <limits.h>
#include <string.h>

typedef struct open_directory {
    struct open_directory *parent;
    DIR *stream;
    size_t path_size;
    uint64_t device;
    uint64_t inode;
} open_directory;

typedef struct walk {
    e2b__task task;
    e2b__manifest *manifest;
    const char *pattern;
    const e2b__ignore *ignore;
    e2b__arena *manifest_arena;
    e2b__buffer path;
    open_directory *innermost;
    e2b__heap heap;
    bool is_listed;
    bool is_sorted;
} walk;

/* In UTF-16 alone, U+E000 to U+FFFF come after the characters that need four bytes. */
static int utf16_rank(char byte) {
    unsigned char value = (unsigned char)byte;
    return value == 0xEE || value == 0xEF ? value + UCHAR_MAX : value;
}

static bool precedes(const void *left, const void *right) {
    const char *first = ((const e2b__manifest_entry *)left)->path;
    const char *second = ((const e2b__manifest_entry *)right)->path;
    while (*first && *first == *second) {
        first++;
        second++;
    }
    return utf16_rank(*first) < utf16_rank(*second);
}

static const char *here(const walk *self) {
    return self->path.size > 0 ? self->path.data : ".";
}

static e2b_status read_link(walk *self, e2b__manifest_entry *entry) {
    char target[PATH_MAX]; /* The kernel stores none that is longer. */
    entry->size = readlinkat(self->manifest->top, entry->path, target, sizeof target);
    if (entry->size < 0) {
        return e2b__local_failure(&self->task.error, "read the link", entry->path);
    }
    entry->link_target = e2b__arena_copy(self->manifest_arena, target, (size_t)entry->size);
    return entry->link_target ? E2B_OK : E2B__FAIL_MEMORY(&self->task.error);
}

static e2b_status add_entry(walk *self, const struct stat *status) {
    const char *path = e2b__arena_text(self->manifest_arena, e2b__buffer_text(&self->path));
    if (!path) {
        return E2B__FAIL_MEMORY(&self->task.error);
    }
    e2b__manifest_entry entry = {.path = path,
                                 .name = *path ? path : ".",
                                 .mode = status->st_mode,
                                 .size = S_ISREG(status->st_mode) ? status->st_size : 0,
                                 .modified = status->st_mtime};
    self->manifest->totals.files += !S_ISDIR(entry.mode);
    self->manifest->totals.bytes += (uint64_t)entry.size;
    E2B__TRY(S_ISLNK(entry.mode) ? read_link(self, &entry) : E2B_OK);
    return e2b__heap_push(&self->heap, &entry) ? E2B_OK : E2B__FAIL_MEMORY(&self->task.error);
}

static e2b_status enter(walk *self, const struct stat *status) {
    e2b_error *error = &self->task.error;
    for (const open_directory *outer = self->innermost; outer; outer = outer->parent) {
        if (outer->device == (uint64_t)status->st_dev && outer->inode == status->st_ino) {
            return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT,
                             "%s leads back to a directory that holds it", here(self));
        }
    }
    open_directory *entered = e2b__arena_alloc(self->task.arena, sizeof *entered);
    if (!entered) {
        return E2B__FAIL_MEMORY(error);
    }
    int fd = openat(self->manifest->top, here(self), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    DIR *stream = fd < 0 ? NULL : fdopendir(fd);
    if (!stream) {
        e2b__local_close(&fd);
        return e2b__local_failure(error, "list", here(self));
    }
    *entered =
        (open_directory){self->innermost, stream, self->path.size, status->st_dev, status->st_ino};
    self->innermost = entered;
    return E2B_OK;
}

static void leave(walk *self) {
    closedir(self->innermost->stream);
    self->innermost = self->innermost->parent;
    self->is_listed = !self->innermost;
}

static e2b_status add_path(walk *self) {
    const char *path = e2b__buffer_text(&self->path);
    if (!e2b__wildcard_reaches_into(self->pattern, path) ||
        e2b__ignore_prunes(self->ignore, path)) {
        return E2B_OK;
    }
    int top = self->manifest->top;
    struct stat status;
    bool is_followed = self->manifest->follows_links && fstatat(top, here(self), &status, 0) == 0;
    if (!is_followed && fstatat(top, here(self), &status, AT_SYMLINK_NOFOLLOW) != 0) {
        return e2b__local_failure(&self->task.error, "look at", here(self));
    }
    bool is_copyable =
        S_ISREG(status.st_mode) || S_ISDIR(status.st_mode) || S_ISLNK(status.st_mode);
    if (is_copyable && e2b__wildcard_covers(self->pattern, path) &&
        !e2b__ignore_matches(self->ignore, path)) {
        E2B__TRY(add_entry(self, &status));
    }
    return S_ISDIR(status.st_mode) ? enter(self, &status) : E2B_OK;
}

static e2b_status list_one(e2b__task *task) {
    walk *self = (walk *)task;
    e2b__buffer_truncate(&self->path, self->innermost->path_size);
    errno = 0;
    const struct dirent *child = readdir(self->innermost->stream);
    if (!child) {
        E2B__TRY(errno ? e2b__local_failure(&task->error, "list", here(self)) : E2B_OK);
        leave(self);
        return E2B_OK;
    }
    if (strcmp(child->d_name, ".") == 0 || strcmp(child->d_name, "..") == 0) {
        return E2B_OK;
    }
    e2b__buffer_add_text(&self->path, self->path.size > 0 ? "/" : "");
    e2b__buffer_add_text(&self->path, child->d_name);
    return self->path.failed ? E2B__FAIL_MEMORY(&task->error) : add_path(self);
}

static e2b_status sort_one(e2b__task *task) {
    walk *self = (walk *)task;
    e2b__heap_pop(&self->heap, &self->manifest->entries[self->manifest->count++]);
    self->is_sorted = self->heap.items.size == 0;
    return E2B_OK;
}

static e2b_status step(e2b__task *task) {
    walk *self = (walk *)task;
    E2B__BEGIN(task);
    E2B__TRY(add_path(self));
    self->is_listed = !self->innermost;
    E2B__AWAIT_SLICES(task, list_one, &self->is_listed);
    self->manifest->entries = e2b__arena_alloc(self->manifest_arena, self->heap.items.size);
    if (!self->manifest->entries) {
        return E2B__FAIL_MEMORY(&task->error);
    }
    self->is_sorted = self->heap.items.size == 0;
    E2B__AWAIT_SLICES(task, sort_one, &self->is_sorted);
    E2B__END(task);
}

static void release(e2b__task *task) {
    walk *self = (walk *)task;
    while (self->innermost) {
        leave(self);
    }
    e2b__buffer_release(&self->path);
    e2b__buffer_release(&self->heap.items);
}

e2b_status e2b__tree_walk(e2b__task *parent, e2b__manifest *manifest, const char *pattern,
                          const e2b__ignore *ignore) {
    walk *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, parent->call.client, e2b__child(parent),
                           &parent->error));
    self->task.release = release;
    self->manifest = manifest;
    self->heap = (e2b__heap){.item_size = sizeof *manifest->entries, .precedes = precedes};
    self->pattern = pattern;
    self->ignore = ignore;
    self->manifest_arena = parent->arena;
    return e2b__task_start(&self->task, step, &parent->error);
}
