#include "common/loop/input.h"

#include "base/system.h"

static const char ACTION[] = "read standard input";

static void make_space(uv_handle_t *handle, size_t suggested, uv_buf_t *space) {
    (void)suggested;
    standard_input *self = handle->data;
    char *start = e2b__buffer_extend(&self->data, self->room);
    *space = uv_buf_init(start, start ? (unsigned)self->room : 0);
}

static void take(standard_input *self, ssize_t count, const uv_buf_t *space) {
    size_t size = count > 0 ? (size_t)count : 0;
    e2b__buffer_truncate(&self->data, self->data.size - space->len + size);
    self->end = count < 0 ? (int)count : 0;
    /* After a full read this stops libuv, which would read again from a stream that may block. */
    input_allow(self, self->room - size);
}

static void on_read(uv_stream_t *stream, ssize_t count, const uv_buf_t *space) {
    take(stream->data, count, space);
}

static void lend_typed(uv_handle_t *handle, size_t suggested, uv_buf_t *space) {
    (void)suggested;
    standard_input *self = handle->data;
    size_t size = self->room < sizeof self->typed ? self->room : sizeof self->typed;
    *space = uv_buf_init(self->typed, (unsigned)size);
}

/* A console ends a line with CR LF, and its input with a line of Ctrl-Z. A raw one does neither. */
static ssize_t as_from_terminal(char *line, ssize_t count) {
    if (count < 2 || memcmp(line + count - 2, "\r\n", 2) != 0) {
        return count;
    }
    line[count - 2] = '\n';
    return *line == '\x1A' ? UV_EOF : count - 1;
}

static void on_typed(uv_stream_t *stream, ssize_t count, const uv_buf_t *space) {
    standard_input *self = stream->data;
    count = E2B__IS_WINDOWS ? as_from_terminal(space->base, count) : count;
    size_t size = count > 0 ? (size_t)count : 0;
    e2b__buffer_add(&self->data, self->typed, size);
    self->end = self->data.failed ? UV_ENOMEM : count < 0 ? (int)count : 0;
    input_allow(self, self->room > size ? self->room - size : 0);
}

static void read_file(uv_idle_t *reader) {
    uv_buf_t space;
    uv_fs_t request;
    int count = UV_ENOMEM;
    make_space((uv_handle_t *)reader, 0, &space);
    if (space.base) {
        count = uv_fs_read(reader->loop, &request, STREAM_INPUT, &space, 1, -1, NULL);
        uv_fs_req_cleanup(&request);
    }
    take(reader->data, count == 0 ? UV_EOF : count, &space);
    uv_stop(reader->loop);
}

e2b_status input_open(standard_input *input, event_loop *loop, e2b_error *error) {
    input->is_file = !stream_is_channel(STREAM_INPUT) && !stream_is_terminal(STREAM_INPUT);
    input->handle.any.data = input->file_reader.data = input;
    return loop_check(input->is_file ? uv_idle_init(&loop->uv, &input->file_reader)
                                     : stream_open(&loop->uv, STREAM_INPUT, &input->handle),
                      ACTION, error);
}

static int start_reading(standard_input *self) {
    if (self->is_file) {
        return uv_idle_start(&self->file_reader, read_file);
    }
    return self->handle.any.type == UV_TTY
               ? uv_read_start(&self->handle.stream, lend_typed, on_typed)
               : uv_read_start(&self->handle.stream, make_space, on_read);
}

void input_allow(standard_input *input, size_t room) {
    bool was_reading = input->room > 0;
    input->room = input->end == 0 ? room : 0;
    if (input->room > 0 && !was_reading) {
        input->end = start_reading(input);
        if (input->end != 0) { /* It is not open for reading, so there is nothing to wait for. */
            uv_stop(input->handle.any.loop);
        }
    } else if (input->room == 0 && was_reading && input->is_file) {
        uv_idle_stop(&input->file_reader);
    } else if (input->room == 0 && was_reading) {
        uv_read_stop(&input->handle.stream);
    }
}

e2b_status input_check(const standard_input *input, e2b_error *error) {
    return input->data.failed ? E2B__FAIL_MEMORY(error)
                              : loop_check(input->end == UV_EOF ? 0 : input->end, ACTION, error);
}

void input_release(standard_input *input) {
    e2b__buffer_release(&input->data);
}
