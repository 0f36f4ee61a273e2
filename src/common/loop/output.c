#include "common/loop/output.h"

#include "common/system/descriptors.h"

enum {
    /* An emptied buffer that has grown past this gives its memory back. */
    LARGEST_IDLE_BUFFER = 256 * 1024
};

static const char ACTION[] = "write to standard output";

e2b_status output_open(standard_output *output, event_loop *loop, e2b_error *error) {
    output->is_channel = stream_is_channel(STREAM_OUTPUT);
    if (output->is_channel) {
        E2B__TRY(loop_check(stream_open(&loop->uv, STREAM_OUTPUT, &output->handle), ACTION, error));
        output->did_block = descriptor_set_blocking(STREAM_OUTPUT, false);
    }
    output->write.data = output;
    reader_watch_start(&output->reader, loop);
    return E2B_OK;
}

static void finish_write(standard_output *self, int outcome) {
    self->failure = outcome;
    if (self->sending.capacity > LARGEST_IDLE_BUFFER) {
        e2b__buffer_release(&self->sending);
    }
    e2b__buffer_truncate(&self->sending, 0);
}

static void on_written(uv_write_t *write, int outcome) {
    finish_write(write->data, outcome);
}

/* Most fit at once, which spares the turn that a write's callback costs. */
static void send_on_channel(standard_output *self) {
    uv_buf_t rest = {.base = self->sending.data, .len = self->sending.size};
    int count = uv_try_write(&self->handle.stream, &rest, 1);
    rest.base += count > 0 ? count : 0;
    rest.len -= count > 0 ? (size_t)count : 0;
    int outcome =
        rest.len > 0 ? uv_write(&self->write, &self->handle.stream, &rest, 1, on_written) : 0;
    if (rest.len == 0 || outcome < 0) {
        finish_write(self, outcome);
    }
}

e2b_status output_flush(standard_output *output, e2b_error *error) {
    if (output->queued.failed) {
        return E2B__FAIL_MEMORY(error);
    }
    if (output->queued.size > 0 && output->sending.size == 0 && output->failure == 0) {
        e2b__buffer spare = output->sending;
        output->sending = output->queued;
        output->queued = spare;
        if (output->is_channel) {
            send_on_channel(output);
        } else {
            finish_write(output, stream_write_all(STREAM_OUTPUT, output->sending.data,
                                                  output->sending.size));
        }
    }
    return output_has_reader(output) ? loop_check(output->failure, ACTION, error) : E2B_OK;
}

size_t output_backlog(const standard_output *output) {
    return output->queued.size + output->sending.size;
}

bool output_has_reader(const standard_output *output) {
    /* UV_EOF is what older versions of libuv call it on Windows. */
    return !output->reader.has_gone && output->failure != UV_EPIPE &&
           output->failure != UV_ECONNRESET && output->failure != UV_EOF;
}

void output_close(standard_output *output) {
    reader_watch_stop(&output->reader);
    if (output->is_channel) {
        uv_close(&output->handle.any, NULL);
        descriptor_set_blocking(STREAM_OUTPUT, output->did_block);
    }
}

void output_release(standard_output *output) {
    e2b__buffer_release(&output->queued);
    e2b__buffer_release(&output->sending);
}
