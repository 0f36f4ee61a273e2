/* Comparing the local folder with the agreed list. */
#include "sdk/workspace/push/delta.h"

#include "base/local_file.h"
#include "base/posix.h"
#include "sdk/task/slice.h"

#include <errno.h>

typedef struct comparison {
    e2b__task task;
    e2b__task *parent;
    e2b__delta *delta;
    size_t local_count;
    size_t agreed_count;
    bool is_finished;
    /* For the last entry in `next`, while it is hashed. */
    bool is_hashing;
    e2b__manifest_entry hashed;
    e2b__manifest manifest;
    e2b__manifest_reader reader;
} comparison;

static void release(e2b__task *task) {
    e2b__manifest_reader_release(&((comparison *)task)->reader);
}

static e2b__agreed_entry *last_entry(const e2b__delta *delta) {
    return e2b__agreed_at(&delta->next, e2b__agreed_count(&delta->next) - 1);
}

static e2b_status add(comparison *self, const e2b__agreed_entry *entry) {
    e2b__buffer *entries = &self->delta->next.entries;
    e2b__buffer_add(entries, entry, sizeof *entry);
    return entries->failed ? E2B__FAIL_MEMORY(&self->task.error) : E2B_OK;
}

static e2b_status hash_piece(comparison *self) {
    e2b__delta *delta = self->delta;
    e2b__manifest_piece piece;
    char id[E2B__ID_SIZE];
    delta->has_failed_to_read =
        e2b__manifest_read(&self->reader, &piece, &self->task.error) != E2B_OK;
    if (delta->has_failed_to_read) {
        return self->task.error.kind;
    }
    if (piece.contents.size > 0) {
        e2b__hasher_add(&delta->hasher, piece.contents);
    } else if (!piece.entry) {
        E2B__TRY(e2b__hasher_finish(&delta->hasher, id, &self->task.error));
        last_entry(delta)->is_sent = strcmp(id, last_entry(delta)->id) != 0;
        self->is_hashing = false;
    }
    return E2B_OK;
}

static e2b_status compare_contents(comparison *self, e2b__agreed_entry *entry) {
    const e2b__selected *file = &entry->file;
    e2b_error *error = &self->task.error;
    if (S_ISLNK(file->mode)) {
        const char *target;
        char id[E2B__ID_SIZE];
        E2B__TRY(e2b__delta_read_link(self->delta, file, self->task.arena, &target, error));
        E2B__TRY(e2b__base_hash("blob", (e2b_bytes){target, strlen(target)}, id, error));
        entry->is_sent = strcmp(id, entry->id) != 0;
        return E2B_OK;
    }
    self->hashed = (e2b__manifest_entry){file->path, .mode = file->mode, .size = file->size};
    self->manifest =
        (e2b__manifest){self->delta->manifest->top, .entries = &self->hashed, .count = 1};
    e2b__manifest_reader_start(&self->reader, &self->manifest);
    e2b__hasher_start(&self->delta->hasher, "blob", (uint64_t)file->size);
    self->is_hashing = true;
    return E2B_OK;
}

static bool is_untouched(const e2b__selected *now, const e2b__selected *then) {
    return then->changed_ns != 0 && now->changed_ns == then->changed_ns &&
           now->modified_ns == then->modified_ns && now->inode == then->inode &&
           now->size == then->size;
}

/* `old` may be NULL. */
static e2b_status take_local(comparison *self, const e2b__selected *file,
                             const e2b__agreed_entry *old) {
    e2b__delta *delta = self->delta;
    e2b__agreed_entry entry = {*file, "-", delta->source,
                               .is_local_directory = S_ISDIR(file->mode)};
    /* A link's own permissions mean nothing, and differ from one system to another. */
    entry.file.mode |= S_ISLNK(file->mode) ? 0777 : 0;
    entry.file.changed_ns = file->changed_ns < delta->settled_ns ? file->changed_ns : 0;
    entry.is_sent = !old || old->file.mode != entry.file.mode ||
                    (old->has_changed_there && !delta->keeps_remote_changes) ||
                    (!S_ISDIR(file->mode) && old->file.size >= 0 && old->file.size != file->size);
    if (entry.is_sent || S_ISDIR(file->mode)) {
        return add(self, &entry);
    }
    memcpy(entry.id, old->id, sizeof entry.id);
    E2B__TRY(add(self, &entry));
    if (is_untouched(file, &old->file)) {
        return E2B_OK;
    }
    delta->has_news = true;
    return compare_contents(self, last_entry(delta));
}

/* Whether what the path leads to has another name by now, such as the same in capitals. */
static bool is_renamed(const e2b__delta *delta, const char *path) {
    e2b__arena arena = {0};
    e2b__split_path split;
    int parent =
        E2B__NAMES_FOLD && e2b__path_split(&arena, path, &split)
            ? openat(delta->manifest->top, split.parent, O_RDONLY | O_DIRECTORY | O_CLOEXEC)
            : -1;
    bool is_alias = parent >= 0 && e2b__is_alias(parent, split.name);
    e2b__local_close(&parent);
    e2b__arena_release(&arena);
    return is_alias;
}

/* What is merely left out now stays in the sandbox, and so does what another folder sent. */
static e2b_status take_unselected(comparison *self, const e2b__agreed_entry *old) {
    const e2b__delta *delta = self->delta;
    const e2b__agreed_entry *parent = e2b__agreed_parent(&delta->next, old->file.path);
    e2b__agreed_entry entry = {old->file, .source = old->source, .is_left_out = true};
    struct stat status;
    bool is_gone = parent && !parent->is_local_directory;
    memcpy(entry.id, old->id, sizeof entry.id);
    if (!is_gone && (parent || !strchr(old->file.path, '/'))) {
        bool exists =
            fstatat(delta->manifest->top, old->file.path, &status, AT_SYMLINK_NOFOLLOW) == 0;
        is_gone = exists ? is_renamed(delta, old->file.path) : errno == ENOENT;
        /* Nothing under what cannot be looked at is known to have gone. */
        entry.is_local_directory = !is_gone && (!exists || S_ISDIR(status.st_mode));
    }
    if (is_gone && strcmp(old->source, delta->source) == 0) {
        entry.file.mode = 0;
    }
    return add(self, &entry);
}

static e2b_status compare_one(e2b__task *task) {
    comparison *self = (comparison *)task;
    const e2b__delta *delta = self->delta;
    if (self->is_hashing) {
        return hash_piece(self);
    }
    const e2b__selected *file = self->local_count < delta->selection->count
                                    ? &delta->selection->entries[self->local_count]
                                    : NULL;
    const e2b__agreed_entry *old = self->agreed_count < e2b__agreed_count(delta->agreed)
                                       ? e2b__agreed_at(delta->agreed, self->agreed_count)
                                       : NULL;
    if (!file && !old) {
        self->is_finished = true;
        return E2B_OK;
    }
    int order = !old ? -1 : !file ? 1 : strcmp(file->path, old->file.path);
    self->local_count += order <= 0;
    self->agreed_count += order >= 0;
    if (order > 0) {
        return old->file.mode == 0 ? E2B_OK : take_unselected(self, old);
    }
    return take_local(self, file, order == 0 ? old : NULL);
}

static e2b_status step(e2b__task *task) {
    comparison *self = (comparison *)task;
    E2B__BEGIN(task);
    E2B__AWAIT(task, e2b__task_sleep(task, 0));
    E2B__AWAIT_SLICES(task, compare_one, &self->is_finished);
    E2B__AWAIT(task, e2b__delta_list(task, self->delta, self->parent->arena));
    E2B__END(task);
}

e2b_status e2b__delta_make(e2b__task *parent, e2b__delta *delta) {
    comparison *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, parent->call.client, e2b__child(parent),
                           &parent->error));
    e2b__agreed_clear(&delta->next);
    delta->has_failed_to_read = false;
    delta->packed = NULL;
    self->task.release = release;
    self->parent = parent;
    self->delta = delta;
    return e2b__task_start(&self->task, step, &parent->error);
}

e2b_status e2b__delta_on_piece(void *context, const e2b__manifest_piece *piece, e2b_error *error) {
    e2b__delta *delta = context;
    const e2b__manifest_entry *entry = piece->entry;
    if (piece->contents.size > 0) {
        e2b__hasher_add(&delta->hasher, piece->contents);
        return E2B_OK;
    }
    E2B__TRY(delta->packed ? e2b__hasher_finish(&delta->hasher, delta->packed->id, error) : E2B_OK);
    delta->packed = NULL;
    if (entry && !S_ISDIR(entry->mode)) {
        e2b_bytes target = {entry->link_target,
                            entry->link_target ? strlen(entry->link_target) : 0};
        delta->packed =
            e2b__agreed_find(&delta->next, (e2b_bytes){entry->name, strlen(entry->name)});
        e2b__hasher_start(&delta->hasher, "blob",
                          target.data ? target.size : (uint64_t)entry->size);
        e2b__hasher_add(&delta->hasher, target);
    }
    return E2B_OK;
}

void e2b__delta_release(e2b__delta *delta) {
    e2b__agreed_clear(&delta->next);
    e2b__hasher_release(&delta->hasher);
}
