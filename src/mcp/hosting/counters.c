#include "mcp/hosting/counters.h"

#include "base/utf8.h"

const double mcp_duration_bounds[] = {0.01, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 30, 60};

static void count_kind(mcp_counters *counters, mcp_call_count kind) {
    mcp_call_count *kinds = (void *)counters->kinds.data;
    for (size_t i = 0; i < counters->kinds.size / sizeof kind; i++) {
        if (e2b__text_equals(kinds[i].tool, kind.tool) &&
            strcmp(kinds[i].decision, kind.decision) == 0 &&
            strcmp(kinds[i].outcome, kind.outcome) == 0) {
            kinds[i].count++;
            return;
        }
    }
    e2b__buffer_add(&counters->kinds, &kind, sizeof kind);
}

void mcp_counters_add(mcp_counters *counters, const mcp_call_record *record) {
    count_kind(counters, (mcp_call_count){record->tool, record->decision, record->outcome, 1});
    counters->calls++;
    counters->duration_ns += record->duration_ns;
    for (size_t i = 0; i < MCP_DURATION_BUCKETS; i++) {
        counters->within[i] += (double)record->duration_ns <= mcp_duration_bounds[i] * 1e9;
    }
}
