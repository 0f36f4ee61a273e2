/* What the runs of our own scripts in a sandbox have in common. */
#include "sdk/process/process.h"

#include <inttypes.h>

enum {
    EXIT_NO_PROGRAM = 127
};

e2b_status e2b__script_failed(const e2b_command_result *result, e2b_error *error) {
    if (result->exit_code == EXIT_NO_PROGRAM) {
        return E2B__FAIL(error, E2B_ERROR_UNSUPPORTED,
                         "this is unsupported without bash, coreutils and util-linux in the "
                         "sandbox: %s",
                         result->err.data);
    }
    return E2B__FAIL(error, E2B_ERROR_SERVER, "our script in the sandbox ended with %s: %s",
                     result->status, result->err.data);
}

const char *e2b__script_seconds(e2b__task *task, int64_t milliseconds) {
    /* Thirty years is as good as for ever, and no tool's arithmetic overflows on it. */
    if (milliseconds < 0 || milliseconds / 1000 > INT32_MAX / 2) {
        return "";
    }
    return e2b__task_format(task, "%" PRId64 ".%03d", milliseconds / 1000,
                            (int)(milliseconds % 1000));
}
