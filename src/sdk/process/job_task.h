/* What job.c, which sees a call through, shares with job_script.c, which says what to run. */
#ifndef E2B_SDK_PROCESS_JOB_TASK_H
#define E2B_SDK_PROCESS_JOB_TASK_H

#include "sdk/process/job_live.h"
#include "sdk/sandbox/stream.h"

typedef struct e2b__job {
    e2b__task task;
    const char *verb;
    const char *id;   /* With its user. */
    const char *name; /* Without. */
    const char *line;
    const char *input;    /* As the script takes it. */
    const char *uploaded; /* The path of a large input, once its upload has begun. */
    const char *token;    /* Names the call in the sandbox, if it is part of a conversation. */
    const char *signal;
    bool eof;
    uint64_t attempts;
    e2b_job_options options;
    e2b__instant wait_until;
    e2b__instant attempt_began;
    e2b__stream stream;
    e2b__job_live live;
    bool is_live;      /* Output comes as it is printed, and the report is made here. */
    bool is_lap;       /* The script will end before the wait does. */
    bool is_preparing; /* Nothing that has been sent so far can start the job. */
    bool may_have_started;
    /* The default directory is missing, which for a user with no home is no fault. */
    bool starts_at_top;
} e2b__job;

static inline bool e2b__job_is(const e2b__job *self, const char *verb) {
    return strcmp(self->verb, verb) == 0;
}

/* Once the job has been seen, a repeat must not start it: it may have been removed since. */
static inline bool e2b__job_is_starting(const e2b__job *self) {
    return e2b__job_is(self, "start") && !self->live.has_job;
}

static inline e2b_status e2b__job_reject(e2b__job *self, const char *problem) {
    return E2B__FAIL(&self->task.error, E2B_ERROR_INVALID_ARGUMENT, "%s", problem);
}

/* `subject` is the line for a start, and otherwise the job's id. Start it with e2b__job_step. */
e2b_status e2b__job_new(e2b__job **made, const e2b_sandbox *sandbox, const char *verb,
                        const char *subject, e2b_job_options options, e2b__listener listener,
                        e2b_error *error);
e2b__step_fn e2b__job_step;

/* All but `until`, which is checked as it is compiled. */
e2b_status e2b__job_check_read(const e2b_job_read_options *read, e2b_error *error);
/* Checks the caller's inputs, and keeps what is needed of them. */
e2b_status e2b__job_prepare(e2b__job *self);
/* A wait for one attempt. */
e2b_status e2b__job_run_script(e2b__job *self);

#endif
