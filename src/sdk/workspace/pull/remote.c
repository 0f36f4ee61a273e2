/* Output is spooled as it comes, and a slice of it is inflated each time, so that a bad stream is
 * refused early and a dense one never holds up the loop. */
#include "sdk/workspace/pull/remote.h"

#include "sdk/task/slice.h"

#include <zlib.h>

enum {
    LONGEST_COMPLAINT = 1024,
    GZIP_WINDOW = 16 + MAX_WBITS,
    TIME_LIMIT_MS = 60 * 60 * 1000,
    /* No gzip adds this much to each block, beside a part in a thousand. */
    SLACK = 1024 * 1024
};

typedef struct running {
    e2b__task task;
    e2b__pull_remote *remote;
    e2b__script script; /* Only for the first step. */
    e2b__incoming *incoming;
    e2b_error failure;
    int64_t heard;

    e2b__spool spool;
    e2b__span unread;
    z_stream stream;
    bool is_drained, is_ended;
    char input[E2B__BLOB_BLOCK_SIZE];
    char output[E2B__BLOB_BLOCK_SIZE];
} running;

static void release(e2b__task *task) {
    running *self = (running *)task;
    inflateEnd(&self->stream);
    e2b__spool_close(&self->spool);
}

static e2b_status inflate_block(running *self, e2b_error *error) {
    z_stream *stream = &self->stream;
    if (stream->avail_in == 0) {
        size_t size;
        E2B__TRY(e2b__span_read(&self->unread, self->input, sizeof self->input, &size, error));
        stream->next_in = (Bytef *)self->input;
        stream->avail_in = (uInt)size;
    }
    stream->next_out = (Bytef *)self->output;
    stream->avail_out = sizeof self->output;
    int outcome = inflate(stream, Z_NO_FLUSH);
    if (outcome == Z_MEM_ERROR) {
        return E2B__FAIL_MEMORY(error);
    }
    bool has_more = stream->avail_in > 0 || self->unread.size > 0;
    self->is_ended = outcome == Z_STREAM_END;
    self->is_drained = !has_more && (self->is_ended || stream->avail_out > 0);
    if (self->is_ended ? has_more : outcome != Z_OK && outcome != Z_BUF_ERROR) {
        return E2B__REFUSE_INCOMING(error, "is damaged: %s",
                                    stream->msg ? stream->msg : "it goes on past its end");
    }
    e2b_bytes bytes = {self->output, sizeof self->output - stream->avail_out};
    return e2b__incoming_take(self->incoming, bytes, error);
}

static e2b_status inflate_piece(e2b__task *task) {
    return inflate_block((running *)task, &task->error);
}

static e2b_status take(running *self, e2b_channel channel, e2b_bytes bytes, e2b_error *error) {
    /* An honest script says little more than what it compresses, so this ends any endless one. */
    int64_t inflated = (int64_t)self->stream.total_out;
    self->heard += (int64_t)bytes.size;
    if (self->heard - self->unread.size > inflated + inflated / 100 + SLACK ||
        (self->incoming &&
         self->unread.size / 2 - E2B__LONGEST_PULLED_LIST > self->incoming->limit)) {
        return E2B__REFUSE_INCOMING(error, "is far longer than what it holds");
    }
    if (channel != E2B_STDOUT || !self->incoming) {
        return E2B_OK;
    }
    E2B__TRY(e2b__spool_write(&self->spool, bytes.data, bytes.size, error));
    self->unread.size += (int64_t)bytes.size;
    self->is_drained = false;
    e2b__instant until = e2b__after(e2b__now(), E2B__SLICE_MS);
    do {
        E2B__TRY(inflate_block(self, error));
    } while (!self->is_drained && e2b__now() < until);
    const e2b_workspace_pull_options *options = &self->remote->options;
    self->remote->received += (int64_t)bytes.size;
    if (options->on_progress) {
        options->on_progress(options->context, self->remote->received, -1);
    }
    return E2B_OK;
}

static e2b_flow take_output(void *context, e2b_channel channel, const char *data, size_t size) {
    running *self = context;
    e2b_status status = take(self, channel, (e2b_bytes){data, size}, &self->failure);
    return status == E2B_OK ? E2B_CONTINUE : E2B_ABORT;
}

static e2b_status start_script(running *self) {
    e2b__task *task = &self->task;
    self->is_drained = true;
    if (self->incoming) {
        E2B__TRY(e2b__spool_open(&self->spool, task));
        E2B__TRY(e2b__spool_open(&self->incoming->contents, task));
        self->unread.fd = self->spool.fd;
        if (inflateInit2(&self->stream, GZIP_WINDOW) != Z_OK) {
            return E2B__FAIL_MEMORY(&task->error);
        }
    }
    self->script.options = (e2b_command_options){.cwd = self->remote->place.cwd,
                                                 .user = self->remote->options.user,
                                                 .timeout_ms = TIME_LIMIT_MS,
                                                 .max_output = LONGEST_COMPLAINT,
                                                 .may_pause = self->incoming != NULL,
                                                 .on_output = take_output,
                                                 .context = self};
    return e2b__script_run(task, &self->script);
}

static e2b_status step(e2b__task *task) {
    running *self = (running *)task;
    E2B__BEGIN(task);
    E2B__ATTEMPT(task, start_script(self));
    task->error = self->failure.kind != E2B_OK ? self->failure : task->error;
    E2B__TRY(task->error.kind);
    E2B__TRY(e2b__base_judge(task->reply, self->remote->path, &task->error));
    E2B__AWAIT_SLICES(task, inflate_piece, &self->is_drained);
    if (self->incoming) {
        E2B__TRY(self->is_ended ? e2b__incoming_end(self->incoming, &task->error)
                                : E2B__REFUSE_INCOMING(&task->error, "is cut short"));
    }
    E2B__END(task);
}

e2b_status e2b__pull_run(e2b__task *parent, e2b__pull_remote *remote, const char *script,
                         const char *const *arguments, e2b__incoming *incoming) {
    running *self;
    if (parent->out_of_memory) {
        return E2B__FAIL_MEMORY(&parent->error);
    }
    E2B__TRY(
        e2b__task_new_in(&self, sizeof *self, parent->sandbox, e2b__child(parent), &parent->error));
    self->task.release = release;
    self->remote = remote;
    self->script = (e2b__script){e2b__script_compress(&self->task, script), .arguments = arguments};
    self->incoming = incoming;
    return e2b__task_start(&self->task, step, &parent->error);
}
