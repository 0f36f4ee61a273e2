/* A forward's life: it holds a lease, and when that is lost, finds out why and takes another. */
#include "sdk/ports/local_port.h"
#include "sdk/sandbox/handle.h"
#include "sdk/sandbox/lookup.h"
#include "sdk/sandbox/touch.h"
#include "sdk/task/export.h"

enum {
    DEFAULT_LEASE_SECONDS = 30,
    FIRST_RETRY_MS = 50,
    /* New connections wait through this many, which is longer than a snapshot takes. */
    PATIENT_RETRIES = 8
};

typedef struct forwarder {
    e2b__task task;
    e2b_forward_options options;
    e2b__local_port *ports;
    size_t port_count;
    e2b__lease lease;
    e2b__connections connections;
    bool has_begun;
    /* These are since the lease was last held. */
    int retries;
    bool is_paused;
    bool has_told_of_loss;
    /* Connections were waiting when the latest look began. */
    bool was_wanted;
} forwarder;

static void tell(const forwarder *self, const char *note) {
    if (note && self->options.on_note) {
        self->options.on_note(self->options.context, note);
    }
}

static void on_held(e2b__lease *lease) {
    forwarder *self = E2B__CONTAINER_OF(lease, forwarder, lease);
    for (size_t i = 0; !self->has_begun && i < self->port_count; i++) {
        e2b__local_port_serve(&self->ports[i]);
        if (self->options.on_listening) {
            self->options.on_listening(self->options.context, self->ports[i].ports);
        }
    }
    tell(self, self->has_told_of_loss ? "Forwarding again." : NULL);
    self->has_begun = true;
    self->retries = 0;
    self->has_told_of_loss = false;
    e2b__connections_proceed(&self->connections, self->task.sandbox);
}

static void on_waiting(e2b__connections *all) {
    forwarder *self = E2B__CONTAINER_OF(all, forwarder, connections);
    if (self->is_paused || self->retries >= PATIENT_RETRIES) {
        e2b__task_wake(&self->task);
    }
}

/* After a failure to hold the lease, or to look. */
static void note_failure(forwarder *self) {
    e2b_error *error = &self->task.error;
    if (error->kind == E2B_ERROR_CANCELLED) {
        e2b__error_set(error, E2B_ERROR_UNAVAILABLE, NULL, "the sandbox has stopped relaying");
    }
    e2b__connections_fail(&self->connections, E2B__CONNECTION_OPEN, error);
    self->is_paused = false;
    if (self->retries < PATIENT_RETRIES) {
        self->retries++;
        return;
    }
    tell(self, self->has_told_of_loss ? NULL : "The sandbox cannot be reached. Still trying.");
    self->has_told_of_loss = true;
    e2b__connections_fail(&self->connections, E2B__CONNECTION_WAITING, error);
}

static void note_pause(forwarder *self) {
    const char *note = self->options.wake ? "The sandbox is paused. A new connection resumes it."
                                          : "The sandbox is paused.";
    tell(self, self->is_paused ? NULL : note);
    self->is_paused = self->has_told_of_loss = true;
    if (self->was_wanted) {
        e2b_error error;
        e2b__error_set(&error, E2B_ERROR_SANDBOX_NOT_RUNNING, NULL, "the sandbox is paused");
        e2b__connections_fail(&self->connections, E2B__CONNECTION_WAITING, &error);
    }
}

static int64_t delay_ms(const forwarder *self) {
    if (self->is_paused && e2b__connections_are_waiting(&self->connections)) {
        return 0;
    }
    return self->is_paused ? e2b__lease_interval_ms(&self->lease)
                           : (int64_t)FIRST_RETRY_MS << (self->retries - 1);
}

/* Only the API is asked, since a request to envd could wake the sandbox. */
static e2b_status look(forwarder *self) {
    e2b__task *task = &self->task;
    self->was_wanted = e2b__connections_are_waiting(&self->connections);
    e2b_lookup_options options = {.by = E2B_LOOKUP_BY_ID,
                                  .wake = self->options.wake && self->was_wanted};
    return e2b__await_lookup(task, task->sandbox->access.id, &options);
}

static bool was_found_running(forwarder *self, const e2b_lookup_result *found) {
    if (self->task.error.kind != E2B_OK) {
        note_failure(self);
        return false;
    }
    bool was_woken = self->options.wake && self->was_wanted;
    if (found->info->state == E2B_API_SANDBOX_STATE_PAUSED && !was_woken) {
        note_pause(self);
        return false;
    }
    tell(self, found->note);
    self->is_paused = false;
    e2b__task_enter(&self->task, found->sandbox);
    return true;
}

static bool repeats_a_local_port(const forwarder *self, size_t index) {
    int local = self->ports[index].ports.local;
    for (size_t i = 0; local != 0 && i < index; i++) {
        if (self->ports[i].ports.local == local) {
            return true;
        }
    }
    return false;
}

static e2b_status check(const forwarder *self, e2b_error *error) {
    const e2b_forward_options *options = &self->options;
    if (self->port_count == 0) {
        return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT, "there are no ports to forward");
    }
    for (size_t i = 0; i < self->port_count; i++) {
        e2b_port_pair pair = self->ports[i].ports;
        if (pair.local < 0 || pair.local > UINT16_MAX || pair.remote < 1 ||
            pair.remote > UINT16_MAX) {
            return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT,
                             "a port must be from 1 to 65535, or 0 if it is local, unlike %d:%d",
                             pair.local, pair.remote);
        }
        if (repeats_a_local_port(self, i)) {
            return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT, "local port %d is given twice",
                             pair.local);
        }
    }
    if (options->min_seconds < 0 || options->min_seconds > E2B__LONGEST_REFRESH_SECONDS ||
        options->lease_seconds < 0) {
        return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT,
                         "min_seconds must be from 0 to 3600, and lease_seconds not negative");
    }
    return E2B_OK;
}

static e2b_status open_ports(forwarder *self, e2b_error *error) {
    E2B__TRY(check(self, error));
    for (size_t i = 0; i < self->port_count; i++) {
        E2B__TRY(e2b__local_port_open(&self->ports[i], error));
    }
    return E2B_OK;
}

static e2b_status step(e2b__task *task) {
    forwarder *self = (forwarder *)task;
    E2B__BEGIN(task);
    E2B__TRY(open_ports(self, &task->error));
    for (;;) {
        E2B__ATTEMPT(task, e2b__lease_hold(&self->lease, task));
        E2B__TRY(self->has_begun ? E2B_OK : task->error.kind);
        note_failure(self);
        do {
            E2B__AWAIT(task, e2b__task_sleep(task, delay_ms(self)));
            E2B__ATTEMPT(task, look(self));
            if (task->error.kind == E2B_ERROR_NOT_FOUND) {
                return E2B__FAIL(&task->error, E2B_ERROR_NOT_FOUND, "the sandbox %s is gone",
                                 task->sandbox->access.id);
            }
        } while (!was_found_running(self, task->reply));
    }
    E2B__END(task);
}

/* Before the caller hears of the end, so that it can use the ports again at once. */
static void close_ports(e2b__task *task) {
    forwarder *self = (forwarder *)task;
    for (; self->port_count > 0; self->port_count--) {
        e2b__local_port_close(&self->ports[self->port_count - 1]);
    }
    e2b__connections_release(&self->connections);
    e2b__lease_release(&self->lease);
    e2b__error_set_effect(&task->error, false);
}

static e2b_status step_then_close(e2b__task *task) {
    e2b_status status = step(task);
    if (status != E2B_OK) {
        close_ports(task);
    }
    return status;
}

static e2b_status forward(const e2b_sandbox *sandbox, e2b_port_pair_list ports,
                          const e2b_forward_options *options, e2b__listener listener,
                          e2b_error *error) {
    forwarder *self;
    E2B__TRY(e2b__task_new_in(&self, sizeof *self, sandbox, listener, error));
    self->task.on_cancel = close_ports;
    self->options = E2B__OR_DEFAULTS(options);
    int32_t seconds = self->options.lease_seconds;
    self->lease = (e2b__lease){seconds > 0 ? seconds : DEFAULT_LEASE_SECONDS,
                               self->options.min_seconds, .on_held = on_held};
    self->connections = (e2b__connections){&self->options, &self->lease, .on_waiting = on_waiting};
    e2b__ring_init(&self->connections.members);
    self->ports = e2b__arena_array(self->task.arena, ports.count, sizeof *self->ports);
    self->task.out_of_memory |= !self->ports;
    self->port_count = self->ports && ports.items ? ports.count : 0;
    for (size_t i = 0; i < self->port_count; i++) {
        self->ports[i] =
            (e2b__local_port){&self->task, &self->connections, .ports = ports.items[i]};
    }
    return e2b__task_start(&self->task, step_then_close, error);
}

E2B__EXPORT(e2b_sandbox_forward,
            (const e2b_sandbox *sandbox, e2b_port_pair_list ports,
             const e2b_forward_options *options),
            forward, (sandbox, ports, options))
