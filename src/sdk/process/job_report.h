/* Reading what guest/job.sh prints. */
#ifndef E2B_SDK_PROCESS_JOB_REPORT_H
#define E2B_SDK_PROCESS_JOB_REPORT_H

#include "base/arena.h"

#include <e2b/job.h>

/* In a job's id, this comes before the user that it was started as, if one was named. */
#define E2B__JOB_USER_MARK '@'

/* The number in a job's `command` record. */
enum {
    E2B__JOB_PLAIN,
    E2B__JOB_ON_PIPE,
    E2B__JOB_ON_TERMINAL
};

typedef struct e2b__job_records {
    e2b_bytes text; /* With a NUL after it. */
    const char *user;
    e2b__arena *arena;
} e2b__job_records;

typedef struct e2b__job_record {
    e2b_bytes name;
    int64_t number;
    e2b_bytes bytes;
} e2b__job_record;

static inline bool e2b__job_record_is(const e2b__job_record *item, const char *name) {
    return item->name.size == strlen(name) && memcmp(item->name.data, name, item->name.size) == 0;
}

/* Takes a record's first line from a text with a NUL after it. Its bytes may not have come yet. */
bool e2b__job_parse_header(e2b_bytes *text, e2b__job_record *next);
e2b_status e2b__job_malformed(e2b_error *error);

/* All of a report but its output. */
e2b_status e2b__job_parse_summary(e2b__job_records records, e2b_job_report *report,
                                  e2b_error *error);
/* The report's offsets must be set to those that were asked for. */
e2b_status e2b__job_parse_report(e2b__job_records records, e2b_job_report *report,
                                 e2b_error *error);
e2b_status e2b__job_parse_list(e2b__job_records records, e2b_job_info_list *list, e2b_error *error);

#endif
