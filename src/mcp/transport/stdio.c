#include "mcp/transport/stdio.h"

#include "common/loop/ending.h"
#include "common/loop/input.h"
#include "common/loop/output.h"
#include "mcp/policy/approval.h"
#include "mcp/policy/waiting.h"
#include "mcp/transport/http.h"

#include <string.h>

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
    mcp_http_server *pages; /* It may be NULL. */
    event_loop *loop;       /* That of the pages, or else our own. */
    event_loop own_loop;
    standard_input input;
    size_t input_taken;
    size_t input_searched; /* Bytes past those taken that hold no line break. */
    bool is_skipping;      /* The rest of a message that is too large. */
    bool input_ended;
    standard_output output;
} server;

static void queue_message(mcp_channel *channel, const char *message, size_t size) {
    server *self = (server *)channel;
    e2b__buffer_add(&self->output.queued, message, size);
    e2b__buffer_add_char(&self->output.queued, '\n');
}

static void queue_reply(mcp_channel *channel, const char *reply, size_t size, int error_code) {
    (void)error_code;
    if (size > 0) {
        queue_message(channel, reply, size);
    }
}

static bool has_room(const server *self) {
    return output_backlog(&self->output) < OUTPUT_BACKLOG;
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
    return self->input_taken + self->input_searched < self->input.data.size;
}

static void take_lines(server *self) {
    while (has_unread_lines(self) && has_room(self)) {
        const char *line = self->input.data.data + self->input_taken;
        size_t available = self->input.data.size - self->input_taken;
        const char *end =
            memchr(line + self->input_searched, '\n', available - self->input_searched);
        take_line(self, line, end ? (size_t)(end - line) : available, end != NULL);
    }
    compact(&self->input.data, &self->input_taken);
}

static e2b_status note_end_of_input(server *self, e2b_error *error) {
    if (self->input.end == 0 || self->input_ended) {
        return E2B_OK;
    }
    self->input_ended = true;
    e2b__buffer_add_char(&self->input.data, '\n'); /* The last line may have had none. */
    return self->input.end == UV_ECONNRESET ? E2B_OK : input_check(&self->input, error);
}

static e2b_status take_turn(server *self, e2b_error *error) {
    bool is_behind = has_unread_lines(self);
    input_allow(&self->input, has_room(self) && !is_behind ? READ_SIZE : 0);
    e2b__instant due = has_room(self) && is_behind ? 0 : E2B__NEVER;
    if (self->pages) {
        mcp_http_turn(self->pages, due);
    } else {
        loop_turn(self->loop, due);
    }
    E2B__TRY(note_end_of_input(self, error));
    take_lines(self);
    if (self->input_ended && !has_unread_lines(self)) {
        mcp_approval_give_up(&self->session);
        mcp_stop_waiting(&self->shared, "the client left while it waited for approval");
    }
    driver_catch_up(self->shared.driver);
    return output_flush(&self->output, error);
}

static bool has_work(const server *self) {
    return ending_signal() == 0 && output_has_reader(&self->output) &&
           (!self->input_ended || has_unread_lines(self) || self->shared.call_count > 0 ||
            output_backlog(&self->output) > 0);
}

static e2b_status serve(server *self, const mcp_options *options, e2b_error *error) {
    E2B__TRY(input_open(&self->input, self->loop, error));
    E2B__TRY(output_open(&self->output, self->loop, error));
    mcp_server_open(&self->shared, options, self->loop);
    if (self->pages) {
        const mcp_tenants *tenants = &mcp_http_site(self->pages)->tenants;
        self->shared.store = tenants->store;
        self->shared.pages_url = tenants->pages_url;
    }
    mcp_session_open(&self->session, &self->shared);
    e2b_status status = E2B_OK;
    while (status == E2B_OK && has_work(self)) {
        status = take_turn(self, error);
    }
    /* First, since a second signal may cut the rest short. */
    output_close(&self->output);
    mcp_session_end(&self->session);
    mcp_server_close(&self->shared);
    return status;
}

e2b_status mcp_serve_stdio(const mcp_options *options, e2b_error *error) {
    server self = {.channel = {.send = queue_message, .finish = queue_reply}};
    E2B__TRY(mcp_has_pages(options) ? mcp_http_open_pages(options, &self.pages, error)
                                    : loop_open(&self.own_loop, error));
    self.loop = self.pages ? &mcp_http_site(self.pages)->loop : &self.own_loop;
    ending_catch(ENDING_SECOND_CTRL_C);
    e2b_status status = serve(&self, options, error);
    if (self.pages) {
        mcp_http_close(self.pages);
    } else {
        loop_close(self.loop);
    }
    input_release(&self.input);
    output_release(&self.output);
    ending_finish();
    return status;
}
