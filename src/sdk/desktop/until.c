/* Waiting for a command to succeed on a desktop. */
#include "sdk/desktop/run.h"
#include "sdk/task/export.h"

extern const char e2b__guest_desktop_until[];

typedef struct condition {
    const char *line;
    int64_t timeout_ms;
} condition;

static e2b_status read_answer(e2b__task *task, e2b_bytes printed) {
    return e2b__task_answer(task, printed.size > 0);
}

static e2b_status prepare(e2b__desktop_run *run, const void *input) {
    const condition *wanted = input;
    e2b_error *error = &run->task.error;
    E2B__TRY(e2b__desktop_check_text(wanted->line, &(e2b__path){.name = "line"}, error));
    if (wanted->timeout_ms < E2B_NO_TIMEOUT) {
        return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT, "a timeout must not be negative");
    }
    /* Thirty years are as good as for ever, and bash's arithmetic does not overflow on them. */
    const int64_t for_ever_ms = INT64_C(1) << 40;
    bool is_limited = wanted->timeout_ms >= 0 && wanted->timeout_ms < for_ever_ms;
    run->script = e2b__guest_desktop_until;
    run->read = read_answer;
    e2b__desktop_add(run, wanted->line);
    e2b__desktop_add_number(run, is_limited ? wanted->timeout_ms : for_ever_ms);
    return E2B_OK;
}

E2B__EXPORT_ANSWERING(e2b_desktop_wait_until,
                      (const e2b_sandbox *sandbox, const char *line, int64_t timeout_ms),
                      e2b__desktop_start_run, (sandbox, prepare, &(condition){line, timeout_ms}))
