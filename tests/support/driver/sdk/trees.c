#include "verbs.h"

#include <string.h>
#include <sys/resource.h>

typedef struct copying {
    e2b_call *call;
    bool cancels;
    int64_t progress;
    e2b_error *error;
} copying;

static void on_progress(void *context, int64_t done, int64_t total) {
    (void)total;
    copying *self = context;
    self->progress = done;
    if (self->cancels) {
        e2b_call_cancel(self->call);
    }
}

static void on_done(void *context, e2b_tree_totals *totals, const e2b_error *error) {
    copying *self = context;
    self->call = NULL;
    *self->error = *error;
    if (totals) {
        print_number("files", (int64_t)totals->files);
        print_number("bytes", (int64_t)totals->bytes);
    }
    e2b_free(totals);
}

static bool take_flag(char ***arguments, const char *flag) {
    bool is_next = **arguments && strcmp(**arguments, flag) == 0;
    *arguments += is_next;
    return is_next;
}

e2b_status copy_tree(e2b_client *client, bool is_upload, char **arguments, e2b_error *error) {
    copying self = {.error = error};
    e2b_tree_options options = {
        .ignore_file = ".dockerignore", .on_progress = on_progress, .context = &self};
    char **rest = arguments + 3;
    options.keep_existing = take_flag(&rest, "--keep-existing");
    options.refuse_hidden = take_flag(&rest, "--refuse-hidden");
    self.cancels = take_flag(&rest, "--cancel");
    options.ignore.items = (const char *const *)rest;
    while (rest[options.ignore.count]) {
        options.ignore.count++;
    }
    e2b_sandbox *sandbox;
    if (e2b_sandbox_connect(client, arguments[0], NULL, &sandbox, error) == E2B_OK) {
        (is_upload ? e2b_tree_upload_async : e2b_tree_download_async)(
            sandbox, arguments[1], arguments[2], &options, on_done, &self, &self.call, error);
    }
    e2b_free(sandbox);
    while (e2b_client_pending(client) > 0) {
        e2b_client_process(client, -1, NULL);
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    print_number("peak_kib", usage.ru_maxrss);
    print_number("progress", self.progress);
    return error->kind;
}
