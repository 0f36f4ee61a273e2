#include "sdk/workspace/push/cache.h"

#include "base/cache_file.h"
#include "base/local_file.h"
#include "base/posix.h"
#include "sdk/task/slice.h"

#include <zlib.h>

#include <inttypes.h>
#include <stdio.h>

#define FOLDER "workspaces-v1"
#define SUM_FORMAT "%08lx"

enum {
    SUM_SIZE = sizeof "01234567",
    PIECE_SIZE = 64 * 1024,
    LARGEST_FILE = 1 << 30
};

typedef struct transfer {
    e2b__task task;
    e2b__task *parent;
    e2b__cache *cache;
    int file;
    unsigned long sum;
    bool is_finished;
    bool is_spoilt;
    /* For a load, these count bytes of `text`, which is the parent's. For a save, entries. */
    size_t done;
    size_t size;
    char *text;
    e2b__buffer piece;
} transfer;

static int open_file(const e2b_sandbox *sandbox, const char *top, const char *target,
                     bool may_create) {
    e2b__buffer key = {0};
    char name[E2B__ID_SIZE];
    e2b_error error;
    e2b__buffer_format(&key, "%s%c%s%c%s", e2b_sandbox_id(sandbox), 0, top, 0, target);
    bool is_named = !key.failed && e2b__base_hash("cache", (e2b_bytes){key.data, key.size}, name,
                                                  &error) == E2B_OK;
    e2b__buffer_release(&key);
    return is_named ? e2b__cache_file_open(FOLDER, name, may_create) : -1;
}

/* The file for no target marks the doubt, unless it is empty. */
void e2b__cache_doubt(const e2b_sandbox *sandbox, const char *top) {
    int file = open_file(sandbox, top, "", true);
    if (file >= 0) {
        (void)e2b__local_write(file, "?", 1);
    }
    e2b__local_close(&file);
}

static bool take_doubt(const e2b_sandbox *sandbox, const char *top) {
    int file = open_file(sandbox, top, "", false);
    bool is_doubted = file >= 0 && lseek(file, 0, SEEK_END) > 0 && ftruncate(file, 0) == 0;
    e2b__local_close(&file);
    return is_doubted;
}

static void release(e2b__task *task) {
    transfer *self = (transfer *)task;
    e2b__local_close(&self->file);
    e2b__buffer_release(&self->piece);
}

static e2b_status give_up(transfer *self) {
    self->is_finished = self->is_spoilt = true;
    return E2B_OK;
}

static e2b_status begin_load(transfer *self) {
    struct stat status;
    if (self->file < 0 || fstat(self->file, &status) != 0 || status.st_size <= SUM_SIZE ||
        status.st_size > LARGEST_FILE) {
        return give_up(self);
    }
    self->size = (size_t)status.st_size - SUM_SIZE;
    self->text = e2b__arena_alloc(self->parent->arena, self->size);
    return self->text ? E2B_OK : E2B__FAIL_MEMORY(&self->task.error);
}

static bool is_whole(const transfer *self) {
    char stored[SUM_SIZE];
    char computed[SUM_SIZE];
    snprintf(computed, sizeof computed, SUM_FORMAT, self->sum & UINT32_MAX);
    return read(self->file, stored, SUM_SIZE) == SUM_SIZE &&
           memcmp(stored, computed, SUM_SIZE) == 0 && self->text[self->size - 1] == '\0';
}

static e2b_status read_piece(e2b__task *task) {
    transfer *self = (transfer *)task;
    size_t left = self->size - self->done;
    ssize_t count =
        read(self->file, self->text + self->done, left < PIECE_SIZE ? left : PIECE_SIZE);
    if (count <= 0) {
        return give_up(self);
    }
    self->sum = crc32(self->sum, (const Bytef *)self->text + self->done, (uInt)count);
    self->done += (size_t)count;
    self->is_finished = self->done == self->size;
    return self->is_finished && !is_whole(self) ? give_up(self) : E2B_OK;
}

static const char *next_record(transfer *self) {
    const char *record = self->done < self->size ? self->text + self->done : "";
    self->done += strlen(record) + 1;
    self->is_finished = self->done >= self->size;
    return record;
}

static e2b_status read_entry(e2b__task *task) {
    transfer *self = (transfer *)task;
    const char *record = next_record(self);
    e2b__agreed_entry entry = {.file.mode = (mode_t)e2b__record_number(&record, 8)};
    e2b__record_id(&record, entry.id);
    entry.file.size = (int64_t)e2b__record_number(&record, 16);
    entry.file.modified_ns = (int64_t)e2b__record_number(&record, 16);
    entry.file.changed_ns = (int64_t)e2b__record_number(&record, 16);
    entry.file.inode = e2b__record_number(&record, 16);
    e2b_bytes source = e2b__record_word(&record);
    if (!record) {
        return give_up(self);
    }
    entry.file.path = record;
    entry.source = source.data[0] == '-'
                       ? self->cache->source
                       : e2b__arena_copy(self->parent->arena, source.data, source.size);
    e2b__buffer *entries = &self->cache->agreed->entries;
    e2b__buffer_add(entries, &entry, sizeof entry);
    return entry.source && !entries->failed ? E2B_OK : E2B__FAIL_MEMORY(&task->error);
}

static void read_heading(transfer *self) {
    self->done = 0;
    self->cache->directory = next_record(self);
    self->cache->agreed->version = next_record(self);
    self->cache->agreed->settings = next_record(self);
}

static e2b_status load_step(e2b__task *task) {
    transfer *self = (transfer *)task;
    E2B__BEGIN(task);
    E2B__AWAIT(task, e2b__task_sleep(task, 0));
    self->cache->is_doubted = take_doubt(task->sandbox, self->cache->top);
    self->file = open_file(task->sandbox, self->cache->top, self->cache->target, false);
    E2B__TRY(begin_load(self));
    E2B__AWAIT_SLICES(task, read_piece, &self->is_finished);
    if (!self->is_spoilt) {
        read_heading(self);
    }
    E2B__AWAIT_SLICES(task, read_entry, &self->is_finished);
    if (self->is_spoilt) {
        self->cache->directory = NULL;
        e2b__agreed_clear(self->cache->agreed);
    }
    E2B__END(task);
}

static void write_entry(transfer *self, const e2b__agreed_entry *entry) {
    const e2b__selected *file = &entry->file;
    bool is_ours = strcmp(entry->source, self->cache->source) == 0;
    e2b__buffer_format(
        &self->piece, "%o %s %" PRIx64 " %" PRIx64 " %" PRIx64 " %" PRIx64 " %s %s%c",
        (unsigned)file->mode, entry->id, (uint64_t)file->size, (uint64_t)file->modified_ns,
        (uint64_t)file->changed_ns, file->inode, is_ours ? "-" : entry->source, file->path, 0);
}

/* In place: the sum at the end gives away a file that is half written, or that two wrote at once.
 */
static e2b_status write_piece(e2b__task *task) {
    transfer *self = (transfer *)task;
    e2b__buffer *piece = &self->piece;
    while (self->done < self->size && piece->size < PIECE_SIZE && !piece->failed) {
        const e2b__agreed_entry *entry = e2b__agreed_at(self->cache->agreed, self->done++);
        if (entry->file.mode != 0) {
            write_entry(self, entry);
        }
    }
    self->sum = crc32(self->sum, (const Bytef *)e2b__buffer_text(piece), (uInt)piece->size);
    self->is_finished = self->done == self->size;
    if (self->is_finished) {
        e2b__buffer_format(piece, SUM_FORMAT "%c", self->sum, 0);
    }
    if (piece->failed || !e2b__local_write(self->file, piece->data, piece->size)) {
        return give_up(self);
    }
    e2b__buffer_truncate(piece, 0);
    return E2B_OK;
}

static e2b_status save_step(e2b__task *task) {
    transfer *self = (transfer *)task;
    const e2b__cache *cache = self->cache;
    E2B__BEGIN(task);
    E2B__AWAIT(task, e2b__task_sleep(task, 0));
    self->file = open_file(task->sandbox, cache->top, cache->target, true);
    self->is_finished = self->file < 0 || ftruncate(self->file, 0) != 0;
    self->size = e2b__agreed_count(cache->agreed);
    e2b__buffer_format(&self->piece, "%s%c%s%c%s%c", cache->directory, 0, cache->agreed->version, 0,
                       cache->agreed->settings, 0);
    E2B__AWAIT_SLICES(task, write_piece, &self->is_finished);
    E2B__END(task);
}

static e2b_status start(e2b__task *parent, e2b__cache *cache, e2b__step_fn *step) {
    transfer *self;
    E2B__TRY(
        e2b__task_new_in(&self, sizeof *self, parent->sandbox, e2b__child(parent), &parent->error));
    self->task.release = release;
    self->parent = parent;
    self->cache = cache;
    self->file = -1;
    return e2b__task_start(&self->task, step, &parent->error);
}

e2b_status e2b__cache_load(e2b__task *parent, e2b__cache *cache) {
    return start(parent, cache, load_step);
}

e2b_status e2b__cache_save(e2b__task *parent, e2b__cache *cache) {
    return start(parent, cache, save_step);
}
