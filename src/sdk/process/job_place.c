#include "sdk/process/job_place.h"

#include "sdk/process/script.h"

#include <inttypes.h>

extern const char e2b__guest_job_mark[];

enum {
    PATIENCE_MS = 4000
};

typedef struct marker {
    e2b__task task;
    const e2b__job *job; /* Only for the first step. */
    bool was_heard;
} marker;

static const char *offset(marker *self, size_t channel) {
    uint64_t position = self->job->live.channels[channel].position;
    return self->was_heard ? e2b__task_format(&self->task, "%" PRIu64, position) : "";
}

static e2b_status run_script(marker *self) {
    const e2b__job *job = self->job;
    e2b__script script = {e2b__guest_job_mark,
                          E2B__ARGUMENTS(job->name, job->token, offset(self, 0), offset(self, 1)),
                          .options = {.user = job->options.user, .timeout_ms = PATIENCE_MS}};
    return e2b__script_run(&self->task, &script);
}

static e2b_status step(e2b__task *task) {
    E2B__BEGIN(task);
    E2B__AWAIT(task, run_script((marker *)task));
    E2B__END(task);
}

e2b_status e2b__job_mark_place(const e2b__job *job, bool was_heard, e2b__listener listener,
                               e2b_error *error) {
    marker *self;
    E2B__TRY(e2b__task_new_in(&self, sizeof *self, job->task.sandbox, listener, error));
    self->job = job;
    self->was_heard = was_heard;
    return e2b__task_start(&self->task, step, error);
}
