#include "sdk/tree/manifest.h"

#include "base/fail.h"
#include "base/local_file.h"
#include "sdk/tree/wildcard.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct walk {
    e2b__manifest *manifest;
    const char *pattern;
    const e2b__ignore *ignore;
    e2b__arena *arena;
    e2b_error *error;
    e2b__buffer path;
    e2b__buffer entries;
} walk;

/* A directory being walked, and those around it. */
typedef struct ancestor {
    const struct ancestor *parent;
    const struct stat *status;
} ancestor;

static e2b_status add_path(walk *self, const ancestor *parent);

static const char *here(const walk *self) {
    return self->path.size > 0 ? self->path.data : ".";
}

static e2b_status read_link(walk *self, e2b__manifest_entry *entry) {
    char target[PATH_MAX]; /* The kernel stores none that is longer. */
    entry->size = readlinkat(self->manifest->top, entry->path, target, sizeof target);
    if (entry->size < 0) {
        return e2b__local_failure(self->error, "read the link", entry->path);
    }
    entry->link_target = e2b__arena_copy(self->arena, target, (size_t)entry->size);
    return entry->link_target ? E2B_OK : E2B__FAIL_MEMORY(self->error);
}

static e2b_status add_entry(walk *self, const struct stat *status) {
    const char *path = e2b__arena_text(self->arena, e2b__buffer_text(&self->path));
    if (!path) {
        return E2B__FAIL_MEMORY(self->error);
    }
    e2b__manifest_entry entry = {.path = path,
                                 .name = *path ? path : ".",
                                 .mode = status->st_mode,
                                 .size = S_ISREG(status->st_mode) ? status->st_size : 0,
                                 .modified = status->st_mtime};
    self->manifest->totals.files += !S_ISDIR(entry.mode);
    self->manifest->totals.bytes += (uint64_t)entry.size;
    E2B__TRY(S_ISLNK(entry.mode) ? read_link(self, &entry) : E2B_OK);
    e2b__buffer_add(&self->entries, &entry, sizeof entry);
    return E2B_OK;
}

static e2b_status add_children(walk *self, DIR *directory, const ancestor *parent) {
    size_t size = self->path.size;
    for (const struct dirent *child; errno = 0, (child = readdir(directory));) {
        if (strcmp(child->d_name, ".") != 0 && strcmp(child->d_name, "..") != 0) {
            e2b__buffer_format(&self->path, "%s%s", size > 0 ? "/" : "", child->d_name);
            E2B__TRY(self->path.failed ? E2B__FAIL_MEMORY(self->error) : add_path(self, parent));
            e2b__buffer_truncate(&self->path, size);
        }
    }
    return errno ? e2b__local_failure(self->error, "list", here(self)) : E2B_OK;
}

static e2b_status enter(walk *self, const ancestor *place) {
    for (const ancestor *outer = place->parent; outer; outer = outer->parent) {
        if (outer->status->st_dev == place->status->st_dev &&
            outer->status->st_ino == place->status->st_ino) {
            return E2B__FAIL(self->error, E2B_ERROR_INVALID_ARGUMENT,
                             "%s leads back to a directory that holds it", here(self));
        }
    }
    int fd = openat(self->manifest->top, here(self), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    DIR *directory = fd < 0 ? NULL : fdopendir(fd);
    if (!directory) {
        e2b__local_close(&fd);
        return e2b__local_failure(self->error, "list", here(self));
    }
    e2b_status status = add_children(self, directory, place);
    closedir(directory);
    return status;
}

static e2b_status add_path(walk *self, const ancestor *parent) {
    const char *path = e2b__buffer_text(&self->path);
    if (!e2b__wildcard_reaches_into(self->pattern, path) ||
        e2b__ignore_prunes(self->ignore, path)) {
        return E2B_OK;
    }
    int top = self->manifest->top;
    struct stat status;
    bool is_followed = self->manifest->follows_links && fstatat(top, here(self), &status, 0) == 0;
    if (!is_followed && fstatat(top, here(self), &status, AT_SYMLINK_NOFOLLOW) != 0) {
        return e2b__local_failure(self->error, "look at", here(self));
    }
    bool is_copyable =
        S_ISREG(status.st_mode) || S_ISDIR(status.st_mode) || S_ISLNK(status.st_mode);
    if (is_copyable && e2b__wildcard_covers(self->pattern, path) &&
        !e2b__ignore_matches(self->ignore, path)) {
        E2B__TRY(add_entry(self, &status));
    }
    return S_ISDIR(status.st_mode) ? enter(self, &(ancestor){parent, &status}) : E2B_OK;
}

/* In UTF-16 alone, U+E000 to U+FFFF come after the characters that need four bytes. */
static int utf16_rank(char byte) {
    unsigned char value = (unsigned char)byte;
    return value == 0xEE || value == 0xEF ? value + UCHAR_MAX : value;
}

static int compare_paths(const void *left, const void *right) {
    const char *first = ((const e2b__manifest_entry *)left)->path;
    const char *second = ((const e2b__manifest_entry *)right)->path;
    while (*first && *first == *second) {
        first++;
        second++;
    }
    return utf16_rank(*first) - utf16_rank(*second);
}

e2b_status e2b__manifest_collect(e2b__manifest *manifest, const char *pattern,
                                 const e2b__ignore *ignore, e2b__arena *arena, e2b_error *error) {
    walk self = {manifest, pattern, ignore, arena, error, {0}, {0}};
    e2b_status status = add_path(&self, NULL);
    e2b__buffer_release(&self.path);
    manifest->count = self.entries.size / sizeof *manifest->entries;
    manifest->entries = (void *)e2b__arena_take(arena, &self.entries);
    E2B__TRY(status);
    if (!manifest->entries) {
        return E2B__FAIL_MEMORY(error);
    }
    qsort(manifest->entries, manifest->count, sizeof *manifest->entries, compare_paths);
    return E2B_OK;
}

void e2b__manifest_reader_release(e2b__manifest_reader *reader) {
    if (reader->manifest) {
        e2b__local_close(&reader->file);
    }
}

void e2b__manifest_reader_start(e2b__manifest_reader *reader, const e2b__manifest *manifest) {
    e2b__manifest_reader_release(reader);
    reader->manifest = manifest;
    reader->next = 0;
    reader->file = -1;
    reader->unread = 0;
}

static e2b_status read_block(e2b__manifest_reader *reader, e2b_bytes *contents, e2b_error *error) {
    const char *path = reader->manifest->entries[reader->next - 1].path;
    size_t wanted = reader->unread < E2B__BLOCK_SIZE ? (size_t)reader->unread : E2B__BLOCK_SIZE;
    ssize_t count;
    do {
        count = read(reader->file, reader->block, wanted);
    } while (count < 0 && errno == EINTR);
    if (count <= 0) {
        return count < 0 ? e2b__local_failure(error, "read", path)
                         : E2B__FAIL(error, E2B_ERROR_INCOMPLETE, "%s shrank as it was read", path);
    }
    reader->unread -= count;
    *contents = (e2b_bytes){reader->block, (size_t)count};
    return E2B_OK;
}

e2b_status e2b__manifest_read(e2b__manifest_reader *reader, e2b__manifest_piece *piece,
                              e2b_error *error) {
    const e2b__manifest *manifest = reader->manifest;
    *piece = (e2b__manifest_piece){0};
    if (reader->unread > 0) {
        return read_block(reader, &piece->contents, error);
    }
    e2b__local_close(&reader->file);
    if (reader->next == manifest->count) {
        return E2B_OK;
    }
    const e2b__manifest_entry *entry = piece->entry = &manifest->entries[reader->next++];
    if (!S_ISREG(entry->mode) || entry->size == 0) {
        return E2B_OK;
    }
    /* It may have become a link or a pipe since it was listed. */
    int caution = O_NONBLOCK | (manifest->follows_links ? 0 : O_NOFOLLOW);
    reader->file = openat(manifest->top, entry->path, O_RDONLY | O_CLOEXEC | caution);
    reader->unread = entry->size;
    return reader->file < 0 ? e2b__local_failure(error, "open", entry->path) : E2B_OK;
}
