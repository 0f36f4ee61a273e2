#include "verbs.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

typedef struct pulling {
    e2b_call *call;
    e2b_error *error;
    int64_t received;
} pulling;

static void on_progress(void *context, int64_t done, int64_t total) {
    (void)total;
    ((pulling *)context)->received = done;
}

static void on_done(void *context, e2b_workspace_pull_result *result, const e2b_error *error) {
    static const char *const statuses[] = {"added", "changed", "deleted"};
    pulling *self = context;
    self->call = NULL;
    *self->error = *error;
    if (!result) {
        return;
    }
    for (size_t i = 0; i < result->applied.count; i++) {
        const e2b_workspace_change *change = &result->applied.items[i];
        print_record("applied",
                     (e2b_string_list)E2B_STRINGS(change->path, statuses[change->status]));
    }
    print_record("conflicts", result->conflicts);
    print_record("note", (e2b_string_list)E2B_STRINGS(result->note ? result->note : ""));
    e2b_free(result);
}

static void await_leave(const pulling *self) {
    print_number("turn", 1);
    (void)fflush(stdout);
    if (getchar() == 'c') {
        e2b_call_cancel(self->call);
    }
}

e2b_status pull_workspace(e2b_client *client, char **arguments, e2b_error *error) {
    pulling self = {.error = error};
    const char *option = arguments[3] ? arguments[3] : "0";
    bool is_stepwise = strcmp(option, "--stepwise") == 0;
    e2b_workspace_pull_options options = {
        .max_size = strtoll(option, NULL, 10), .on_progress = on_progress, .context = &self};
    e2b_sandbox *sandbox;
    if (e2b_sandbox_connect(client, arguments[0], NULL, &sandbox, error) == E2B_OK) {
        e2b_workspace_pull_async(sandbox, arguments[1], arguments[2], &options, on_done, &self,
                                 &self.call, error);
    }
    e2b_free(sandbox);
    while (e2b_client_pending(client) > 0) {
        e2b_client_process(client, -1, NULL);
        if (is_stepwise) {
            await_leave(&self);
        }
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    print_number("received", self.received);
    print_number("peak_kib", usage.ru_maxrss);
    return error->kind;
}
