/* One channel of a job's output, as a model is to read it. */
#ifndef E2B_MCP_TOOLS_JOB_TEXT_H
#define E2B_MCP_TOOLS_JOB_TEXT_H

#include "sdk/task/task.h"

#include <e2b/job.h>

/* The most bytes of text from each end. */
typedef struct mcp_job_budget {
    size_t head, tail;
} mcp_job_budget;

/* The counts are of the job's own bytes, though a terminal's text is shorter. */
typedef struct mcp_job_text {
    const char *text;
    uint64_t omitted;
    uint64_t next;
} mcp_job_text;

/* If memory runs out, the task knows. */
mcp_job_text mcp_job_text_of(e2b__task *task, const e2b_job_info *job, e2b_job_output output,
                             mcp_job_budget budget);

#endif
