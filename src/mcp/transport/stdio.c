#include "mcp/transport/stdio.h"

#include "base/fail.h"
#include "mcp/policy/approval.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    READ_SIZE = 64 * 1024,
    /* With this much output unread, we take no more requests until the client catches up. */
    OUTPUT_BACKLOG = 8 << 20,
    /* An emptied buffer that has grown past this gives its memory back. */
    LARGEST_IDLE_BUFFER = 256 * 1024
};

typedef struct server {
    mcp_channel channel;
    mcp_server shared;
    mcp_session session;
    e2b__buffer input;
    size_t input_taken;
    size_t input_searched; /* Bytes past those taken that hold no line break. */
    bool is_skipping;      /* The rest of a message that is too large. */
    bool input_ended;
    e2b__buffer output;
    size_t output_sent;
    bool output_closed;
} server;

static void queue_message(mcp_channel *channel, const char *message, size_t size) {
    server *self = (server *)channel;
    e2b__buffer_add(&self->output, message, size);
    e2b__buffer_add_char(&self->output, '\n');
}

static void queue_reply(mcp_channel *channel, const char *reply, size_t size, int error_code) {
    (void)error_code;
    if (size > 0) {
        queue_message(channel, reply, size);
    }
}

static size_t backlog(const server *self) {
    return self->output.size - self->output_sent;
}

/* Drops the bytes that are done with, if that is cheap beside their number. */
static void compact(e2b__buffer *buffer, size_t *done) {
    if (*done == buffer->size && buffer->capacity > LARGEST_IDLE_BUFFER) {
        e2b__buffer_release(buffer);
        *done = 0;
    } else if (*done >= buffer->size - *done) {
        e2b__buffer_consume(buffer, *done);
        *done = 0;
    }
}

static void take_line(server *self, const char *line, size_t size, bool is_whole) {
    if (size > self->shared.options->max_message_size && !self->is_skipping) {
        mcp_refuse_size(self->shared.options, &self->channel);
        self->is_skipping = true;
    }
    if (is_whole && !self->is_skipping && strspn(line, " \t\r") < size) {
        mcp_session_receive(&self->session, &self->channel, line, size);
    }
    bool is_done = is_whole || self->is_skipping;
    self->input_taken += is_done ? size + is_whole : 0;
    self->input_searched = is_done ? 0 : size;
    self->is_skipping = self->is_skipping && !is_whole;
}

static bool has_unread_lines(const server *self) {
    return self->input_taken + self->input_searched < self->input.size;
}

static void take_lines(server *self) {
    while (has_unread_lines(self) && backlog(self) < OUTPUT_BACKLOG) {
        const char *line = self->input.data + self->input_taken;
        size_t available = self->input.size - self->input_taken;
        const char *end =
            memchr(line + self->input_searched, '\n', available - self->input_searched);
        take_line(self, line, end ? (size_t)(end - line) : available, end != NULL);
    }
    compact(&self->input, &self->input_taken);
}

static e2b_status read_input(server *self, e2b_error *error) {
    char *space = e2b__buffer_extend(&self->input, READ_SIZE);
    if (!space) {
        return E2B__FAIL_MEMORY(error);
    }
    ssize_t count = read(STDIN_FILENO, space, READ_SIZE);
    e2b__buffer_truncate(&self->input,
                         self->input.size - READ_SIZE + (count > 0 ? (size_t)count : 0));
    if (count < 0 && errno != EINTR && errno != EAGAIN && errno != ECONNRESET) {
        return E2B__FAIL_ERRNO(error, "read standard input");
    }
    if (count == 0 || (count < 0 && errno == ECONNRESET)) {
        self->input_ended = true;
        e2b__buffer_add_char(&self->input, '\n'); /* The last line may have had none. */
    }
    return E2B_OK;
}

static e2b_status write_output(server *self, e2b_error *error) {
    if (self->output.failed) {
        return E2B__FAIL_MEMORY(error);
    }
    ssize_t count = backlog(self) > 0
                        ? write(STDOUT_FILENO, self->output.data + self->output_sent, backlog(self))
                        : 0;
    if (count < 0 && (errno == EPIPE || errno == ECONNRESET)) {
        self->output_closed = true;
    } else if (count < 0 && errno != EINTR && errno != EAGAIN) {
        return E2B__FAIL_ERRNO(error, "write to standard output");
    }
    self->output_sent += count > 0 ? (size_t)count : 0;
    compact(&self->output, &self->output_sent);
    return E2B_OK;
}

static e2b_status take_turn(server *self, e2b_error *error) {
    bool has_room = backlog(self) < OUTPUT_BACKLOG;
    bool wants_input = has_room && !self->input_ended && !has_unread_lines(self);
    struct pollfd watched[] = {
        {.fd = wants_input ? STDIN_FILENO : -1, .events = POLLIN},
        {.fd = STDOUT_FILENO, .events = backlog(self) > 0 ? POLLOUT : 0},
        mcp_server_watch(&self->shared),
    };
    int wait_ms = mcp_server_wait_ms(&self->shared, has_room && has_unread_lines(self) ? 0 : -1);
    if (poll(watched, E2B__COUNT(watched), wait_ms) < 0 && errno != EINTR) {
        return E2B__FAIL_ERRNO(error, "wait for input");
    }
    self->output_closed = watched[1].revents & (POLLERR | POLLHUP | POLLNVAL);
    if (watched[0].revents) {
        E2B__TRY(read_input(self, error));
    }
    take_lines(self);
    if (self->input_ended && !has_unread_lines(self)) {
        mcp_approval_give_up(&self->session);
    }
    E2B__TRY(mcp_server_process(&self->shared, error));
    return self->output_closed ? E2B_OK : write_output(self, error);
}

static bool has_work(const server *self) {
    return !self->output_closed && (!self->input_ended || has_unread_lines(self) ||
                                    self->shared.call_count > 0 || backlog(self) > 0);
}

/* A slow reader must not hold up the calls. A terminal is left alone, since others share it. */
static int unblock_output(void) {
    struct stat output;
    bool is_channel = fstat(STDOUT_FILENO, &output) == 0 &&
                      (S_ISFIFO(output.st_mode) || S_ISSOCK(output.st_mode));
    int flags = is_channel ? fcntl(STDOUT_FILENO, F_GETFL) : -1;
    return flags >= 0 && fcntl(STDOUT_FILENO, F_SETFL, flags | O_NONBLOCK) == 0 ? flags : -1;
}

e2b_status mcp_serve_stdio(const mcp_options *options, e2b_error *error) {
    server self = {.channel = {.send = queue_message, .finish = queue_reply}};
    int old_flags = unblock_output();
    mcp_server_open(&self.shared, options);
    mcp_session_open(&self.session, &self.shared);
    e2b_status status = E2B_OK;
    while (status == E2B_OK && has_work(&self)) {
        status = take_turn(&self, error);
    }
    mcp_session_end(&self.session);
    mcp_server_close(&self.shared);
    e2b__buffer_release(&self.input);
    e2b__buffer_release(&self.output);
    if (old_flags >= 0) {
        (void)fcntl(STDOUT_FILENO, F_SETFL, old_flags);
    }
    return status;
}
