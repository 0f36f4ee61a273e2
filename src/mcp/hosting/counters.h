/* What has been counted of one link's calls. */
#ifndef E2B_MCP_HOSTING_COUNTERS_H
#define E2B_MCP_HOSTING_COUNTERS_H

#include "mcp/server.h"

enum {
    MCP_DURATION_BUCKETS = 10
};

/* Its texts are constants. */
typedef struct mcp_call_count {
    const char *tool;
    const char *decision;
    const char *outcome;
    uint64_t count;
} mcp_call_count;

/* A zeroed one is empty. */
typedef struct mcp_counters {
    e2b__buffer kinds; /* Of mcp_call_count. */
    uint64_t calls;
    int64_t duration_ns;
    /* The calls that took no longer than each of mcp_duration_bounds. */
    uint64_t within[MCP_DURATION_BUCKETS];
    uint64_t rate_limited;
} mcp_counters;

/* In seconds. */
extern const double mcp_duration_bounds[MCP_DURATION_BUCKETS];

void mcp_counters_add(mcp_counters *counters, const mcp_call_record *record);

#endif
