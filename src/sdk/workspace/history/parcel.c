#include "sdk/workspace/history/parcel.h"

#include "base/posix.h"
#include "sdk/process/script.h"
#include "sdk/task/slice.h"
#include "sdk/workspace/history/description.h"

#define ZLIB_CONST
#include <zlib.h>

enum {
    BLOCK_SIZE = 16 * 1024,
    GZIP_WINDOW_BITS = 16 + MAX_WBITS,
    MEMORY_LEVEL = 8
};

typedef struct packing {
    e2b__task task;
    e2b__spool *spool;
    const e2b__survey *survey;
    const e2b__repository *repository;
    e2b__parcel_part *part;
    z_stream stream;
    bool is_compressed;
} packing;

static e2b_status run(packing *self, const char *const *arguments, e2b_bytes input, int output) {
    return e2b__history_git(
        &self->task, self->survey, self->repository,
        (e2b__git){.arguments = arguments, .input = input, .output_file = output});
}

static e2b_status judge(e2b__task *task) {
    const e2b__git_result *result = task->reply;
    return result->exit_code == 0 ? E2B_OK : e2b__git_failed(result, &task->error);
}

static e2b_bytes output_of(const e2b__task *task) {
    return ((const e2b__git_result *)task->reply)->out;
}

/* The tips, and each name that is alone on its line in `held` as one to stop at. */
static e2b_bytes revisions(packing *self, e2b_bytes held) {
    e2b__buffer text = {0};
    e2b__buffer_add(&text, self->repository->tips.data, self->repository->tips.size);
    while (held.size > 0) {
        e2b_bytes line = e2b__field_take(&held, '\n');
        if (e2b__is_object_name(line)) {
            e2b__buffer_format(&text, "^%.*s\n", (int)line.size, line.data);
        }
    }
    return e2b__field_of(e2b__task_take(&self->task, &text));
}

/* pack-objects fails on a name that it does not know, such as a commit made in the sandbox. */
static e2b_status sift_held(packing *self) {
    return run(self, E2B__ARGUMENTS("cat-file", "--buffer", "--batch-check=%(objectname)"),
               self->part->held, 0);
}

static e2b_status pack_revisions(packing *self, e2b_bytes held) {
    const char *thin = self->part->is_held_in_part ? NULL : "--thin";
    return run(
        self,
        E2B__ARGUMENTS("pack-objects", "-q", "--stdout", "--delta-base-offset", "--revs", thin),
        revisions(self, held), self->spool->fd);
}

/* Unlike pack-objects, rev-list passes over a missing tree. */
static e2b_status list_present(packing *self) {
    return run(self,
               E2B__ARGUMENTS("rev-list", "--objects", "--missing=allow-any", "--ignore-missing",
                              "--stdin"),
               revisions(self, self->part->held), 0);
}

static e2b_status pack_listed(packing *self) {
    return run(self, E2B__ARGUMENTS("pack-objects", "-q", "--stdout", "--delta-base-offset"),
               output_of(&self->task), self->spool->fd);
}

static e2b_status mark(packing *self, int64_t *offset) {
    *offset = lseek(self->spool->fd, 0, SEEK_END);
    return *offset >= 0 ? E2B_OK : E2B__FAIL_ERRNO(&self->task.error, "measure a temporary file");
}

static e2b_status compress_block(e2b__task *task) {
    packing *self = (packing *)task;
    z_stream *stream = &self->stream;
    e2b_bytes facts = self->repository->facts;
    size_t left = facts.size - stream->total_in;
    unsigned char block[BLOCK_SIZE];
    stream->next_in = (const unsigned char *)facts.data + stream->total_in;
    stream->avail_in = left < BLOCK_SIZE ? (unsigned)left : BLOCK_SIZE;
    stream->next_out = block;
    stream->avail_out = sizeof block;
    self->is_compressed =
        deflate(stream, stream->avail_in == left ? Z_FINISH : Z_NO_FLUSH) == Z_STREAM_END;
    return e2b__spool_write(self->spool, (const char *)block, sizeof block - stream->avail_out,
                            &task->error);
}

static e2b_status step(e2b__task *task) {
    packing *self = (packing *)task;
    E2B__BEGIN(task);
    E2B__TRY(mark(self, &self->part->offsets[0]));
    if (self->repository->is_partial) {
        E2B__AWAIT(task, list_present(self));
        E2B__TRY(judge(task));
        E2B__AWAIT(task, pack_listed(self));
    } else if (self->part->held.size > 0) {
        E2B__AWAIT(task, sift_held(self));
        E2B__TRY(judge(task));
        E2B__AWAIT(task, pack_revisions(self, output_of(task)));
    } else {
        E2B__AWAIT(task, pack_revisions(self, self->part->held));
    }
    E2B__TRY(judge(task));
    E2B__TRY(mark(self, &self->part->offsets[1]));
    if (deflateInit2(&self->stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP_WINDOW_BITS,
                     MEMORY_LEVEL, Z_DEFAULT_STRATEGY) != Z_OK) {
        return E2B__FAIL_MEMORY(&task->error);
    }
    E2B__AWAIT_SLICES(task, compress_block, &self->is_compressed);
    E2B__TRY(mark(self, &self->part->offsets[2]));
    E2B__END(task);
}

static void release(e2b__task *task) {
    deflateEnd(&((packing *)task)->stream);
}

e2b_status e2b__parcel_add(e2b__task *parent, e2b__spool *spool, const e2b__survey *survey,
                           const e2b__repository *repository, e2b__parcel_part *part) {
    packing *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, parent->call.client, e2b__child(parent),
                           &parent->error));
    self->task.release = release;
    self->spool = spool;
    self->survey = survey;
    self->repository = repository;
    self->part = part;
    return e2b__task_start(&self->task, step, &parent->error);
}
