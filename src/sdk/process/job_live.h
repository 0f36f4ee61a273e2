/* Reading what guest/live.sh sends while it sends it, and making a report of that. */
#ifndef E2B_SDK_PROCESS_JOB_LIVE_H
#define E2B_SDK_PROCESS_JOB_LIVE_H

#include "sdk/process/job_report.h"
#include "sdk/process/job_until.h"
#include "sdk/task/task.h"

typedef struct e2b__live_channel {
    uint64_t position; /* Of the next byte, from which another attempt goes on. */
    uint64_t offset;   /* Of the head. */
    uint64_t dropped;  /* Before the head. */
    uint64_t new_from; /* What comes before this cannot match. */
    uint64_t lead_end;
    e2b__until *until;
    e2b__buffer lead;
    e2b__buffer head;
    e2b__buffer tail; /* It may hold more than was asked for. */
} e2b__live_channel;

typedef struct e2b__job_live {
    e2b__task *task; /* Whose child is the script. */
    e2b_job_read_options options;
    e2b__live_channel channels[2];
    bool has_job;
    bool has_advanced; /* In this attempt. */
    e2b_error failure; /* Why we hung up, unless it was to succeed. */

    /* The rest is for job_live.c. */
    e2b__buffer pending;
    e2b__buffer summary;
    e2b__timer timer;
    e2b__live_channel *current;
    size_t remaining; /* Of the piece of output that is coming for `current`. */
    e2b__instant wait_until;
    int64_t slices; /* That the search has used up. */
    bool is_searching;
    bool has_matched;
    bool is_quiet;
    bool is_running;
    bool is_paused; /* By the caller. */
    bool is_stopped;
} e2b__job_live;

/* It fails if `until` is not a pattern. */
e2b_status e2b__job_live_init(e2b__job_live *live, e2b__task *task,
                              const e2b_job_read_options *options);
/* Has a script with these options send its output here. */
void e2b__job_live_listen(e2b__job_live *live, e2b_command_options *script);
/* Forgets what has come and was not passed on, which the next attempt sends again. */
void e2b__job_live_end_attempt(e2b__job_live *live);
void e2b__job_live_resume(e2b__job_live *live);

/* If so, `failure` is the attempt's outcome, whatever the script's was. */
static inline bool e2b__job_live_has_hung_up(const e2b__job_live *live) {
    return live->is_stopped || live->failure.kind != E2B_OK;
}

/* Whether there is anything left to wait for, after a script that ended well. */
bool e2b__job_live_has_more(const e2b__job_live *live);
/* The records need no text. */
e2b_status e2b__job_live_report(e2b__job_live *live, e2b__job_records records,
                                e2b_job_report *report, e2b_error *error);
void e2b__job_live_release(e2b__job_live *live);

#endif
