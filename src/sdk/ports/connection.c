/* Neither way has a queue. The socket is not read while a block is on its way to the sandbox, and
 * the relay's stream is paused while the socket is full. guest/relay.sh is the other end. */
#include "sdk/ports/connection.h"

#include "call/client.h"
#include "loop/socket.h"
#include "sdk/process/script.h"
#include "sdk/sandbox/stream.h"

#include <inttypes.h>
#include <stdlib.h>

extern const char e2b__guest_relay[];

enum {
    EXIT_REFUSED = 3,
    EXIT_NO_LEASE = 4,
    EXIT_RESET = 5,
    /* What may be on its way to the sandbox is shared among those that send, down to this much
     * each. */
    SHARED_WINDOW = 1 << 20,
    SMALLEST_WINDOW = 32 * 1024,
    /* Near a proxy's limit on streams a request may be dropped, and a block cannot be sent again.
     */
    MOST_HTTP2_SENDERS = 32,
    LONGEST_NOTICES = 512
};

typedef struct connection {
    e2b__task task;
    e2b__ring node;
    e2b__connections *all; /* NULL once the socket is closed. */
    e2b_port_pair ports;
    int socket;
    e2b__alarm alarm;
    e2b__connection_stage stage;
    e2b__stream attempts;
    uint32_t lease_pid;
    uint32_t relay_pid;
    e2b__buffer notices;

    bool has_local_end;
    /* The relay has gone, and its stream has yet to say why. */
    bool is_relay_deaf;

    e2b__buffer unwritten;
    uint64_t received;
    /* How much the server sent before its end, once that is known. */
    e2b_optional_uint64 total;
    bool has_remote_end;
} connection;

static e2b__loop *loop_of(const connection *self) {
    return &self->task.call.client->loop;
}

/* The task ends soon after. */
static void hang_up(connection *self, void (*close_socket)(e2b__loop *loop, int fd)) {
    e2b__loop_clear_alarm(loop_of(self), &self->alarm);
    close_socket(loop_of(self), self->socket);
    e2b__ring_remove(&self->node);
    self->all = NULL;
    e2b_call_cancel(self->task.child);
    e2b_call_cancel(self->task.side);
    e2b__task_wake(&self->task);
}

static void end_relay(connection *self, bool may_be_paused) {
    if (self->relay_pid != 0) {
        e2b__lease_end_relay(self->all->lease, self->relay_pid, may_be_paused);
    }
    self->relay_pid = 0;
}

/* A client that goes away is an everyday thing, and only the server is told. */
static void lose_client(connection *self) {
    end_relay(self, false);
    hang_up(self, e2b__socket_reset);
}

static void fail(connection *self, const e2b_error *cause) {
    const e2b_forward_options *options = self->all->options;
    end_relay(self, true);
    hang_up(self, e2b__socket_reset);
    if (options->on_failure) {
        options->on_failure(options->context, self->ports, cause);
    }
}

/* For a failure of the way to the sandbox, whose proxy calls envd's port closed at any break. */
static void fail_as_cut(connection *self, e2b_error error) {
    error.kind = error.kind == E2B_ERROR_PORT_CLOSED ? E2B_ERROR_NETWORK : error.kind;
    e2b__error_set_effect(&error, false);
    e2b__error_prefix(&error, self->stage == E2B__CONNECTION_OPEN ? "a connection was cut"
                                                                  : "a connection was not made");
    fail(self, &error);
}

static bool wants_input(const connection *self) {
    return self->stage == E2B__CONNECTION_OPEN && !self->has_local_end && !self->task.side;
}

static void watch_socket(connection *self) {
    unsigned events =
        (wants_input(self) ? E2B__READABLE : 0) | (self->unwritten.size > 0 ? E2B__WRITABLE : 0);
    e2b_error error;
    e2b__loop_clear_alarm(loop_of(self), &self->alarm);
    if (self->all && events != 0 &&
        e2b__loop_set_alarm(loop_of(self), &self->alarm, self->socket, events, &error) != E2B_OK) {
        fail_as_cut(self, error);
    }
}

/* Nothing says whether a block that failed was delivered, so it cannot be sent again. */
static void on_sent(e2b__task *task, const e2b_error *error) {
    connection *self = (connection *)task;
    if (!self->all) {
        return;
    }
    if (error->kind == E2B_ERROR_NOT_FOUND || e2b__input_is_shut(error)) {
        self->is_relay_deaf = true;
        /* In case it runs on after all, and would wait for ever for what was lost. */
        end_relay(self, false);
    } else if (error->kind != E2B_OK) {
        fail_as_cut(self, *error);
    }
    watch_socket(self);
}

static size_t count_senders(const connection *self) {
    size_t senders = 0;
    E2B__FOR_EACH(connection, each, &self->all->members, node) {
        senders += each->task.side != NULL;
    }
    return senders;
}

static size_t window(size_t senders) {
    size_t share = SHARED_WINDOW / senders;
    return share < SMALLEST_WINDOW         ? SMALLEST_WINDOW
           : share > E2B__INPUT_BLOCK_SIZE ? E2B__INPUT_BLOCK_SIZE
                                           : share;
}

static void carry_input(connection *self) {
    size_t senders = count_senders(self) + 1;
    e2b__buffer block = {0};
    e2b_error error;
    e2b_status status =
        e2b__socket_read(self->socket, &block, window(senders), &self->has_local_end, &error);
    if (status == E2B_OK && !self->is_relay_deaf && (block.size > 0 || self->has_local_end)) {
        e2b__process_feed feed = {self->relay_pid,
                                  {block.data, block.size},
                                  .then_close = self->has_local_end,
                                  .http1 = senders > MOST_HTTP2_SENDERS};
        status =
            e2b__process_send(self->task.sandbox, feed, e2b__side(&self->task, on_sent), &error);
    }
    e2b__buffer_release(&block);
    if (status == E2B_ERROR_SYSTEM) {
        lose_client(self);
    } else if (status != E2B_OK) {
        fail_as_cut(self, error);
    }
}

static void pass_end_on(connection *self) {
    if (self->all && self->total.present && self->received == self->total.value &&
        self->unwritten.size == 0 && !self->has_remote_end) {
        self->has_remote_end = true;
        e2b__socket_end_output(self->socket);
    }
}

static void write_the_rest(connection *self) {
    e2b_bytes left = {self->unwritten.data, self->unwritten.size};
    if (e2b__socket_write(self->socket, &left, NULL) != E2B_OK) {
        lose_client(self);
        return;
    }
    e2b__buffer_consume(&self->unwritten, self->unwritten.size - left.size);
    if (left.size == 0) {
        e2b_call_resume(self->task.child);
        pass_end_on(self);
    }
}

static void on_socket_ready(e2b__alarm *alarm) {
    connection *self = E2B__CONTAINER_OF(alarm, connection, alarm);
    if (self->unwritten.size > 0) {
        write_the_rest(self);
    }
    if (self->all && wants_input(self)) {
        carry_input(self);
    }
    watch_socket(self);
}

static void take_notices(connection *self, e2b_bytes text) {
    size_t room = LONGEST_NOTICES - self->notices.size;
    e2b__buffer_add(&self->notices, text.data, text.size < room ? text.size : room);
    const char *notices = e2b__buffer_text(&self->notices);
    if (self->stage == E2B__CONNECTION_OPENING && strstr(notices, "open\n")) {
        self->stage = E2B__CONNECTION_OPEN;
        watch_socket(self);
    }
    const char *end = strstr(notices, "\nend ");
    char *after = NULL;
    self->total.value = end ? strtoull(end + strlen("\nend "), &after, 10) : 0;
    self->total.present = after && *after == '\n';
}

/* Bytes from the server may overtake the notice that it is connected. */
static void take_data(connection *self, e2b_bytes data) {
    bool is_first = self->stage != E2B__CONNECTION_OPEN;
    self->stage = E2B__CONNECTION_OPEN;
    self->received += data.size;
    if (e2b__socket_write(self->socket, &data, NULL) != E2B_OK) {
        lose_client(self);
        return;
    }
    e2b__buffer_add(&self->unwritten, data.data, data.size);
    if (is_first || data.size > 0) {
        watch_socket(self);
    }
}

static e2b_flow on_output(void *context, e2b_channel channel, const char *data, size_t size) {
    connection *self = context;
    (channel == E2B_STDOUT ? take_data : take_notices)(self, (e2b_bytes){data, size});
    if (self->all && (self->unwritten.failed || self->notices.failed)) {
        e2b_error error;
        (void)E2B__FAIL_MEMORY(&error);
        fail_as_cut(self, error);
    }
    pass_end_on(self);
    return !self->all ? E2B_ABORT : self->unwritten.size > 0 ? E2B_PAUSE : E2B_CONTINUE;
}

static void on_start(void *context, uint32_t pid) {
    ((connection *)context)->relay_pid = pid;
}

static e2b_status run_relay(connection *self) {
    e2b__task *task = &self->task;
    const e2b__lease *lease = self->all->lease;
    self->stage = E2B__CONNECTION_OPENING;
    self->lease_pid = lease->pid;
    e2b__buffer_truncate(&self->notices, 0);
    e2b__script script = {e2b__guest_relay,
                          E2B__ARGUMENTS(e2b__buffer_text(&lease->token),
                                         e2b__task_format(task, "%" PRIu32, lease->pid),
                                         e2b__task_format(task, "%d", self->ports.remote)),
                          .options = {.keep_input_open = true,
                                      .may_pause = true,
                                      .on_start = on_start,
                                      .on_output = on_output,
                                      .context = self}};
    return e2b__script_run(task, &script);
}

/* Until it is open nothing has passed either way, so the client need not know. */
static bool should_try_again(connection *self, const e2b_command_result *result) {
    if (!self->all || self->stage == E2B__CONNECTION_OPEN) {
        return false;
    }
    if (result ? result->exit_code == EXIT_NO_LEASE
               : self->task.error.kind == E2B_ERROR_SANDBOX_NOT_RUNNING) {
        e2b__lease_abandon(self->all->lease, self->lease_pid);
        e2b__error_set(&self->task.error, E2B_ERROR_UNAVAILABLE, NULL,
                       "the sandbox is not taking connections");
    }
    end_relay(self, true);
    return e2b__stream_should_rejoin(&self->attempts, &self->task);
}

static e2b_status judge(const connection *self, const e2b_command_result *result,
                        e2b_error *error) {
    if (result->exit_code == EXIT_REFUSED) {
        return E2B__FAIL(error, E2B_ERROR_PORT_CLOSED,
                         "a connection was refused: nothing listens on port %d in the sandbox",
                         self->ports.remote);
    }
    if (result->exit_code == EXIT_RESET) {
        return E2B__FAIL(error, E2B_ERROR_INCOMPLETE, "a connection was reset in the sandbox");
    }
    if (result->exit_code != 0 || !self->has_remote_end) {
        return E2B__FAIL(error, E2B_ERROR_INCOMPLETE,
                         "a connection was cut: its relay ended early, with %s", result->status);
    }
    return E2B_OK;
}

static void conclude(connection *self, const e2b_command_result *result) {
    e2b_error error;
    if (self->task.error.kind != E2B_OK) {
        fail_as_cut(self, self->task.error);
        return;
    }
    self->relay_pid = 0;
    if (judge(self, result, &error) == E2B_OK) {
        hang_up(self, e2b__socket_close);
    } else {
        fail(self, &error);
    }
}

static e2b_status await_lease(connection *self) {
    self->stage = E2B__CONNECTION_WAITING;
    self->all->on_waiting(self->all);
    return e2b__task_sleep(&self->task, E2B_NO_TIMEOUT);
}

static e2b_status step(e2b__task *task) {
    connection *self = (connection *)task;
    E2B__BEGIN(task);
    do {
        while (self->all && self->all->lease->pid == 0) {
            E2B__AWAIT(task, await_lease(self));
        }
        if (self->all) {
            E2B__ATTEMPT(task, run_relay(self));
        }
    } while (should_try_again(self, task->error.kind == E2B_OK ? task->reply : NULL));
    if (self->all) {
        conclude(self, task->reply);
    }
    E2B__END(task);
}

static void release(e2b__task *task) {
    connection *self = (connection *)task;
    task->is_waiting = false;
    if (self->all) {
        lose_client(self);
    }
    e2b__buffer_release(&self->notices);
    e2b__buffer_release(&self->unwritten);
}

/* It is a clean-up, so that it can outlast the forward by the turn that it takes to end. */
e2b_status e2b__connections_add(e2b__connections *all, const e2b_sandbox *sandbox, int socket,
                                e2b_port_pair ports, e2b_error *error) {
    connection *self;
    e2b_status status = e2b__task_new_in(&self, sizeof *self, sandbox, e2b__clean_up(), error);
    if (status != E2B_OK) {
        e2b__socket_reset(&sandbox->client->loop, socket);
        return status;
    }
    self->task.release = release;
    self->alarm = (e2b__alarm){.fire = on_socket_ready, .is_for_socket = true};
    self->all = all;
    self->socket = socket;
    self->ports = ports;
    e2b__ring_append(&all->members, &self->node);
    return e2b__task_start(&self->task, step, error);
}

bool e2b__connections_are_waiting(const e2b__connections *all) {
    E2B__FOR_EACH(connection, each, &all->members, node) {
        if (each->stage == E2B__CONNECTION_WAITING) {
            return true;
        }
    }
    return false;
}

void e2b__connections_proceed(e2b__connections *all, const e2b_sandbox *sandbox) {
    E2B__FOR_EACH(connection, each, &all->members, node) {
        if (each->stage == E2B__CONNECTION_WAITING) {
            e2b__task_enter(&each->task, sandbox);
            e2b__task_wake(&each->task);
        }
    }
}

void e2b__connections_fail(e2b__connections *all, e2b__connection_stage stage,
                           const e2b_error *error) {
    E2B__FOR_EACH(connection, each, &all->members, node) {
        if (each->stage == stage) {
            fail_as_cut(each, *error);
        }
    }
}

void e2b__connections_release(e2b__connections *all) {
    E2B__FOR_EACH(connection, each, &all->members, node) {
        hang_up(each, e2b__socket_reset);
    }
}
