#include "sdk/tree/manifest.h"

#include "base/fail.h"
#include "base/local_file.h"
#include "base/posix.h"

#include <errno.h>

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
    const e2b__manifest_entry *entry = &reader->entry;
    const char *path = entry->path;
    size_t wanted = reader->unread < E2B__BLOCK_SIZE ? (size_t)reader->unread : E2B__BLOCK_SIZE;
    if (entry->contents) {
        *contents = (e2b_bytes){entry->contents + entry->size - reader->unread, wanted};
        reader->unread -= (int64_t)wanted;
        return E2B_OK;
    }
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

/* Sent at the size that was listed, a file that has been saved since would lose its end. */
static e2b_status open_entry(e2b__manifest_reader *reader, e2b_error *error) {
    const e2b__manifest *manifest = reader->manifest;
    e2b__manifest_entry *entry = &reader->entry;
    struct stat status;
    /* It may have become a link or a pipe since it was listed. */
    int caution = O_NONBLOCK | (manifest->follows_links ? 0 : O_NOFOLLOW);
    reader->file = openat(manifest->top, entry->path, O_RDONLY | O_CLOEXEC | caution);
    if (reader->file < 0 || fstat(reader->file, &status) != 0) {
        return e2b__local_failure(error, "open", entry->path);
    }
    if (status.st_size > entry->size && !manifest->has_fixed_sizes) {
        entry->size = status.st_size;
    }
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
    reader->entry = manifest->entries[reader->next++];
    const e2b__manifest_entry *entry = piece->entry = &reader->entry;
    if (!S_ISREG(entry->mode) || entry->size == 0) {
        return E2B_OK;
    }
    E2B__TRY(entry->contents ? E2B_OK : open_entry(reader, error));
    reader->unread = entry->size;
    return E2B_OK;
}
