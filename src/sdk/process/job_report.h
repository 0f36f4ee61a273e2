/* Reading what guest/job.sh prints. */
#ifndef E2B_SDK_PROCESS_JOB_REPORT_H
#define E2B_SDK_PROCESS_JOB_REPORT_H

#include "base/arena.h"

#include <e2b/job.h>

/* In a job's id, this comes before the user that it was started as, if one was named. */
#define E2B__JOB_USER_MARK '@'

typedef struct e2b__job_records {
    e2b_bytes text; /* With a NUL after it. */
    const char *user;
    e2b__arena *arena;
} e2b__job_records;

/* The report's offsets must be set to those that were asked for. */
e2b_status e2b__job_parse_report(e2b__job_records records, e2b_job_report *report,
                                 e2b_error *error);
e2b_status e2b__job_parse_list(e2b__job_records records, e2b_job_info_list *list, e2b_error *error);

#endif
