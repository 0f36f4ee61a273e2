#include "sdk/tree/tree.h"

#include "base/utf8.h"

#include <string.h>

enum {
    GRACE_MS = 2000
};

/* tar's exit code says only that it failed. The scripts keep its words in English. */
static const struct {
    const char *words;
    e2b_status kind;
} CAUSES[] = {
    {"tar: command not found", E2B_ERROR_UNSUPPORTED},
    {"tar: not found", E2B_ERROR_UNSUPPORTED},
    {"unrecognized option", E2B_ERROR_UNSUPPORTED},
    {"No space left on device", E2B_ERROR_NO_SPACE},
    {"Permission denied", E2B_ERROR_PERMISSION},
    {"Is a directory", E2B_ERROR_CONFLICT},
    {"File exists", E2B_ERROR_CONFLICT},
    {"as we read it", E2B_ERROR_INCOMPLETE},
};

static void hang_up(e2b__timer *timer) {
    e2b_call_cancel(E2B__CONTAINER_OF(timer, e2b__copy_task, grace)->task.child);
}

void e2b__copy_begin_grace(e2b__copy_task *copy) {
    copy->grace.fire = hang_up;
    e2b__timer_set(e2b__client_timers(copy->task.call.client), &copy->grace,
                   e2b__after(e2b__now(), GRACE_MS));
}

void e2b__copy_end_grace(e2b__copy_task *copy) {
    e2b__timer_set(e2b__client_timers(copy->task.call.client), &copy->grace, E2B__NEVER);
}

e2b_status e2b__tree_check_paths(const char *local, const char *remote, e2b_error *error) {
    return e2b__text_is_set(local) && e2b__text_is_set(remote)
               ? E2B_OK
               : E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT,
                           "a copy needs a local and a remote path");
}

e2b_status e2b__tree_judge_script(const e2b_command_result *result, e2b_error *error) {
    if (result->exit_code == 0) {
        return E2B_OK;
    }
    e2b_status kind = E2B_ERROR_SERVER;
    for (size_t i = 0; kind == E2B_ERROR_SERVER && i < E2B__COUNT(CAUSES); i++) {
        kind = strstr(result->err.data, CAUSES[i].words) ? CAUSES[i].kind : kind;
    }
    return E2B__FAIL(error, kind, "%s in the sandbox (%s): %s",
                     kind == E2B_ERROR_UNSUPPORTED ? "this is unsupported without GNU tar"
                                                   : "tar failed",
                     result->status, result->err.data);
}
