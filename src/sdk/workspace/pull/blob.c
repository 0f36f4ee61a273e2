#include "sdk/workspace/pull/blob.h"

#include "base/local_file.h"
#include "base/posix.h"

#include <errno.h>

e2b_status e2b__span_read(e2b__span *span, char *block, size_t capacity, size_t *size,
                          e2b_error *error) {
    size_t wanted = span->size < (int64_t)capacity ? (size_t)span->size : capacity;
    ssize_t count = 0;
    while (wanted > 0 && (count = pread(span->fd, block, wanted, span->offset)) < 0) {
        if (errno != EINTR) {
            return E2B__FAIL_ERRNO(error, "read a file");
        }
    }
    *size = (size_t)count;
    span->offset += count;
    span->size -= count;
    return E2B_OK;
}

void e2b__blob_read_begin(e2b__blob_reader *reader, e2b__span span, int copy) {
    reader->is_busy = true;
    reader->left = span;
    reader->copy = copy;
    e2b__hasher_start(&reader->hasher, "blob", (uint64_t)span.size);
}

e2b_status e2b__blob_read(e2b__blob_reader *reader, e2b_error *error) {
    size_t size;
    E2B__TRY(e2b__span_read(&reader->left, reader->block, sizeof reader->block, &size, error));
    if (reader->copy >= 0 && !e2b__local_write(reader->copy, reader->block, size)) {
        return E2B__FAIL_ERRNO(error, "write a temporary file (see TMPDIR)");
    }
    e2b__hasher_add(&reader->hasher, (e2b_bytes){reader->block, size});
    reader->is_busy = size > 0;
    return reader->is_busy ? E2B_OK : e2b__hasher_finish(&reader->hasher, reader->id.text, error);
}
