/* Turning a comparison into the archive that guest/push.sh takes. */
#include "sdk/workspace/push/delta.h"

#include "base/local_file.h"
#include "base/posix.h"
#include "sdk/task/slice.h"

#include <archive_entry.h>

#include <limits.h>

#define NS_PER_SECOND 1000000000

typedef struct listing {
    e2b__task task;
    e2b__delta *delta;
    e2b__arena *arena;
    size_t done;
    bool is_finished;
    e2b__buffer entries;
    e2b__buffer plan;
    e2b__buffer others;
} listing;

static void release(e2b__task *task) {
    listing *self = (listing *)task;
    e2b__buffer_release(&self->entries);
    e2b__buffer_release(&self->plan);
    e2b__buffer_release(&self->others);
}

e2b_status e2b__delta_read_link(e2b__delta *delta, const e2b__selected *link, e2b__arena *arena,
                                const char **target, e2b_error *error) {
    char text[PATH_MAX];
    ssize_t size = readlinkat(delta->manifest->top, link->path, text, sizeof text);
    if (size < 0) {
        delta->has_failed_to_read = true;
        return e2b__local_failure(error, "read the link", link->path);
    }
    *target = e2b__arena_copy(arena, text, (size_t)size);
    return *target ? E2B_OK : E2B__FAIL_MEMORY(error);
}

static e2b_status list_file(listing *self, e2b__agreed_entry *entry) {
    const e2b__selected *file = &entry->file;
    e2b_tree_totals *totals = &self->delta->manifest->totals;
    e2b__manifest_entry listed = {file->path, file->path, .mode = file->mode,
                                  .size = S_ISREG(file->mode) ? file->size : 0,
                                  .modified = (time_t)(file->modified_ns / NS_PER_SECOND)};
    if (S_ISLNK(file->mode)) {
        E2B__TRY(e2b__delta_read_link(self->delta, file, self->arena, &listed.link_target,
                                      &self->task.error));
    }
    e2b__buffer_add(&self->entries, &listed, sizeof listed);
    entry->is_listed = true;
    totals->files += !S_ISDIR(file->mode);
    totals->bytes += (uint64_t)listed.size;
    return E2B_OK;
}

/* Its parents go first, in case the sandbox has lost them. */
static e2b_status list_with_parents(listing *self, e2b__agreed_entry *entry) {
    const char *path = entry->file.path;
    for (const char *slash = path; (slash = strchr(slash, '/')); slash++) {
        e2b__agreed_entry *parent =
            e2b__agreed_find(&self->delta->next, (e2b_bytes){path, (size_t)(slash - path)});
        E2B__TRY(parent && !parent->is_listed ? list_file(self, parent) : E2B_OK);
    }
    return list_file(self, entry);
}

static e2b_status list_one(e2b__task *task) {
    listing *self = (listing *)task;
    const e2b__delta *delta = self->delta;
    self->is_finished = self->done == e2b__agreed_count(&delta->next);
    if (self->is_finished) {
        return E2B_OK;
    }
    e2b__agreed_entry *entry = e2b__agreed_at(&delta->next, self->done++);
    const char *path = entry->file.path;
    if (entry->file.mode == 0) {
        e2b__buffer_format(&self->plan, "-%s%c", path, 0);
    } else if (entry->is_left_out) {
        e2b__buffer_format(&self->others, "%s %s%c", entry->source, path, 0);
    } else if (entry->is_sent) {
        const e2b__agreed_entry *old =
            e2b__agreed_find(delta->agreed, (e2b_bytes){path, strlen(path)});
        if (old && old->file.mode != 0) {
            e2b__buffer_format(&self->plan, "=%s%c", path, 0);
        }
        return list_with_parents(self, entry);
    }
    return E2B_OK;
}

/* No chosen path holds ".git", so ours can go there. */
static void list_ours(listing *self, const char *name, e2b_bytes contents) {
    e2b__manifest_entry entry = {name,
                                 name,
                                 .mode = AE_IFREG | 0644,
                                 .size = (int64_t)contents.size,
                                 .modified = 1,
                                 .contents =
                                     e2b__arena_copy(self->arena, contents.data, contents.size)};
    self->entries.failed |= !entry.contents;
    e2b__buffer_add(&self->entries, &entry, sizeof entry);
}

static e2b_bytes bytes_of(const e2b__buffer *buffer) {
    return (e2b_bytes){e2b__buffer_text(buffer), buffer->size};
}

/* They go only when one of them has changed. */
static e2b_status list_settings(listing *self) {
    e2b__task *task = &self->task;
    const e2b__selection *selection = self->delta->selection;
    e2b__buffer text = {0};
    for (size_t i = 0; i < selection->repositories.count; i++) {
        e2b__buffer_format(&text, "%s%c", selection->repositories.items[i], 0);
    }
    size_t size = text.size;
    const char *repositories = e2b__task_take(task, &text);
    const char *rules = selection->rules ? selection->rules : "";
    const e2b_bytes parts[] = {{repositories, task->out_of_memory ? 0 : size},
                               {rules, strlen(rules)},
                               bytes_of(&self->others)};
    static const char *const NAMES[] = {".git/repositories", ".git/rules", ".git/others"};
    char hash[E2B__ID_SIZE];
    memcpy(hash, self->delta->source, sizeof hash);
    for (size_t i = 0; i < E2B__COUNT(parts); i++) {
        E2B__TRY(e2b__base_hash(hash, parts[i], hash, &task->error));
    }
    if (strcmp(hash, self->delta->agreed->settings) != 0) {
        for (size_t i = 0; i < E2B__COUNT(parts); i++) {
            list_ours(self, NAMES[i], parts[i]);
        }
        list_ours(self, ".git/settings", (e2b_bytes){hash, strlen(hash)});
    }
    return E2B_OK;
}

static e2b_status finish(listing *self) {
    e2b__manifest *manifest = self->delta->manifest;
    E2B__TRY(list_settings(self));
    if (self->entries.size + self->plan.size > 0) {
        list_ours(self, ".git/plan", bytes_of(&self->plan));
    }
    manifest->count = self->entries.size / sizeof *manifest->entries;
    manifest->entries = (void *)e2b__arena_take(self->arena, &self->entries);
    return manifest->entries && !self->plan.failed && !self->others.failed
               ? E2B_OK
               : E2B__FAIL_MEMORY(&self->task.error);
}

static e2b_status step(e2b__task *task) {
    listing *self = (listing *)task;
    E2B__BEGIN(task);
    E2B__AWAIT(task, e2b__task_sleep(task, 0));
    E2B__AWAIT_SLICES(task, list_one, &self->is_finished);
    E2B__TRY(finish(self));
    E2B__END(task);
}

e2b_status e2b__delta_list(e2b__task *parent, e2b__delta *delta, e2b__arena *arena) {
    listing *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, parent->call.client, e2b__child(parent),
                           &parent->error));
    *delta->manifest = (e2b__manifest){.top = delta->manifest->top};
    self->task.release = release;
    self->delta = delta;
    self->arena = arena;
    return e2b__task_start(&self->task, step, &parent->error);
}
