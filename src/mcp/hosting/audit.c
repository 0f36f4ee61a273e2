#include "mcp/hosting/audit.h"

#include "codec/json_model.h"
#include "codec/json_write.h"
#include "mcp/log.h"
#include "mcp/state/record.h"

#include "base/posix.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static void put_text_or_null(e2b__buffer *out, const char *name, const char *text) {
    if (text) {
        e2b__json_put_string(out, name, text);
    } else {
        e2b__json_put_raw(out, name, "null");
    }
}

static void write_line(e2b__buffer *out, const char *link, const mcp_call_record *record) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    e2b__json_open(out, '{');
    e2b__json_key(out, "time");
    e2b__json_encode(out, E2B__DIALECT_TOOL, &e2b__time_schema,
                     &(e2b_time){now.tv_sec, (int32_t)(now.tv_nsec - now.tv_nsec % 1000000)});
    e2b__json_put_string(out, "link", link);
    put_text_or_null(out, "subject", record->caller);
    put_text_or_null(out, "tool", record->tool);
    put_text_or_null(out, "via", record->is_via_api_call ? "api_call" : NULL);
    mcp_record_put(out, MCP_PAIRS({"sandbox", record->sandbox}, {"approver", record->approver}));
    e2b__json_put_string(out, "decision", record->decision);
    e2b__json_put_string(out, "outcome", record->outcome);
    e2b__json_put_int(out, "durationMs", record->duration_ns / 1000000);
    e2b__json_close(out, '}');
}

void mcp_audit(const char *link, const mcp_call_record *record) {
    e2b__buffer line = {0};
    write_line(&line, link, record);
    bool had_failed = ferror(stdout);
    clearerr(stdout);
    if ((line.failed || puts(line.data) < 0 || fflush(stdout) != 0) && !had_failed) {
        mcp_log("cannot write the audit log to standard output: %s", strerror(errno));
    }
    e2b__buffer_release(&line);
}
