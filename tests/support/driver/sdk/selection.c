#include "verbs.h"

#include "sdk/workspace/selection.h"

#include <poll.h>
#include <sys/stat.h>
#include <sys/wait.h>

enum {
    MOST_PATTERNS = 16
};

typedef struct choosing {
    e2b__task task;
    char **arguments;
    const char *exclude[MOST_PATTERNS];
    const char *ignore[MOST_PATTERNS];
    e2b_workspace_push_options options;
    e2b__selection selection;
} choosing;

static void add_pattern(e2b_string_list *list, const char **items, const char *option) {
    list->items = items;
    if (strchr(option, '=') && list->count < MOST_PATTERNS) {
        items[list->count++] = strchr(option, '=') + 1;
    }
}

static void print_selection(const e2b__selection *selection) {
    print_record("top", (e2b_string_list)E2B_STRINGS(selection->top));
    for (size_t i = 0; i < selection->count; i++) {
        const e2b__selected *entry = &selection->entries[i];
        print_record(S_ISDIR(entry->mode) ? "directory" : "file",
                     (e2b_string_list)E2B_STRINGS(entry->path));
    }
    print_number("ignored", (int64_t)selection->ignored);
    print_record("repositories", selection->repositories);
    print_record("rules", (e2b_string_list)E2B_STRINGS(selection->rules));
    print_record("note", (e2b_string_list)E2B_STRINGS(selection->note));
}

static e2b_status step(e2b__task *task) {
    choosing *self = (choosing *)task;
    E2B__BEGIN(task);
    for (; *self->arguments; self->arguments++) {
        if (strncmp(*self->arguments, "--exclude", strlen("--exclude")) == 0) {
            add_pattern(&self->options.exclude, self->exclude, *self->arguments);
        } else if (strncmp(*self->arguments, "--ignore", strlen("--ignore")) == 0) {
            add_pattern(&self->options.ignore, self->ignore, *self->arguments);
        } else {
            E2B__AWAIT(task, e2b__workspace_select(task, *self->arguments, &self->options,
                                                   &self->selection));
            print_selection(&self->selection);
        }
    }
    E2B__END(task);
}

static void on_done(void *context, const e2b_error *error) {
    *(e2b_error *)context = *error;
    print_number("has_children", waitpid(-1, NULL, WNOHANG) >= 0);
}

e2b_status select_files(e2b_client *client, char **arguments, e2b_error *error) {
    bool cancels = strcmp(arguments[1], "--cancel") == 0;
    e2b_sandbox *sandbox;
    e2b_call *call;
    choosing *self;
    E2B__TRY(e2b_sandbox_connect(client, arguments[0], NULL, &sandbox, error));
    if (e2b__task_new_in(&self, sizeof *self, sandbox,
                         E2B__ASYNC(e2b__notify_done, on_done, error, &call), error) == E2B_OK) {
        self->arguments = arguments + 1 + cancels;
        e2b__task_start(&self->task, step, error);
    }
    e2b_free(sandbox);
    while (e2b_client_pending(client) > 0) {
        if (cancels && poll(&(struct pollfd){.events = POLLIN}, 1, 0) > 0) {
            e2b_call_cancel(call);
        }
        e2b_client_process(client, cancels ? 5 : -1, NULL);
    }
    return error->kind;
}
