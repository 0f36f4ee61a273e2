/* Watching a directory, through dropped streams. */
#include "sdk/sandbox/stream.h"

#include "sdk/task/export.h"

#include <e2b/file.h>

typedef struct watcher {
    e2b__task task;
    const char *path;
    e2b_file_watch_options options;
    e2b__stream stream;
    bool has_started;
    bool was_stopped;
} watcher;

static e2b_flow on_event(void *context, const e2b_filesystem_watch_dir_response *response) {
    watcher *self = context;
    const e2b_file_watch_options *options = &self->options;
    if (response->has_start) {
        void (*tell)(void *) = self->has_started ? options->on_gap : options->on_start;
        self->has_started = true;
        self->stream.drops = 0;
        if (tell) {
            tell(options->context);
        }
    }
    e2b_flow flow = response->has_filesystem
                        ? options->on_event(options->context, &response->filesystem)
                        : E2B_CONTINUE;
    self->was_stopped = flow == E2B_STOP;
    return flow;
}

static e2b_status prepare(watcher *self) {
    const e2b_file_watch_options *options = &self->options;
    const e2b_sandbox *sandbox = self->task.sandbox;
    e2b_error *error = &self->task.error;
    if (!options->on_event) {
        return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT, "a watch needs on_event");
    }
    if (options->recursive) {
        E2B__TRY(e2b_sandbox_require(sandbox, E2B_FEATURE_RECURSIVE_WATCH, error));
    }
    if (options->include_entry) {
        E2B__TRY(e2b_sandbox_require(sandbox, E2B_FEATURE_WATCH_ENTRIES, error));
    }
    if (options->allow_network_mounts) {
        E2B__TRY(e2b_sandbox_require(sandbox, E2B_FEATURE_WATCH_NETWORK_MOUNTS, error));
    }
    return e2b__stream_init(&self->stream, options->keepalive_seconds, options->timeout_ms, error);
}

static e2b_status open_stream(watcher *self) {
    const e2b_file_watch_options *options = &self->options;
    e2b_filesystem_watch_dir_request request = {
        .options = e2b__stream_options(&self->stream),
        .sandbox = self->task.sandbox->access,
        .user = e2b__sandbox_user(self->task.sandbox, options->user),
        .keepalive_ping_interval = E2B_SOME(self->stream.keepalive_seconds),
        .body = {.path = self->path,
                 .recursive = options->recursive,
                 .include_entry = options->include_entry,
                 .allow_network_mounts = options->allow_network_mounts},
        .on_event = on_event,
        .context = self,
    };
    return e2b__stream_open(&self->task, &e2b__filesystem_watch_dir_operation, &request);
}

static bool should_rejoin(watcher *self) {
    if (self->task.error.kind == E2B_OK && !self->was_stopped) {
        e2b__error_set(&self->task.error, E2B_ERROR_INCOMPLETE, NULL, "the server ended the watch");
    }
    return self->has_started && e2b__stream_should_rejoin(&self->stream, &self->task);
}

static e2b_status step(e2b__task *task) {
    watcher *self = (watcher *)task;
    E2B__BEGIN(task);
    E2B__TRY(prepare(self));
    E2B__ATTEMPT(task, open_stream(self));
    while (should_rejoin(self)) {
        E2B__AWAIT(task, e2b__stream_recover(&self->stream, task));
        E2B__ATTEMPT(task, open_stream(self));
    }
    E2B__TRY(task->error.kind);
    E2B__END(task);
}

static e2b_status watch(const e2b_sandbox *sandbox, const char *path,
                        const e2b_file_watch_options *options, e2b__listener listener,
                        e2b_error *error) {
    watcher *self;
    E2B__TRY(e2b__task_new_in(&self, sizeof *self, sandbox, listener, error));
    self->path = e2b__task_text(&self->task, path);
    self->options = E2B__OR_DEFAULTS(options);
    self->options.user = e2b__task_text(&self->task, self->options.user);
    return e2b__task_start(&self->task, step, error);
}

E2B__EXPORT(e2b_file_watch,
            (const e2b_sandbox *sandbox, const char *path, const e2b_file_watch_options *options),
            watch, (sandbox, path, options))
