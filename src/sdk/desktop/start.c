/* Starting a desktop, in a sandbox that runs or in a new one. */
#include "sdk/desktop/run.h"

#include "base/utf8.h"
#include "sdk/sandbox/create.h"
#include "sdk/sandbox/kill.h"
#include "sdk/task/export.h"

#include <inttypes.h>

extern const char e2b__guest_desktop_start[];

enum {
    LONGEST_SIDE = 8192,
    HIGHEST_DPI = 1000,
    MOST_DISPLAY_DIGITS = 4
};

typedef struct creation {
    e2b__task task;
    const e2b_sandbox_options *options; /* Only for the first step. */
    e2b_desktop_options desktop;
    e2b_error failure;
} creation;

static bool is_display(const char *name) {
    size_t digits = *name == ':' ? strspn(name + 1, "0123456789") : 0;
    return digits > 0 && digits <= MOST_DISPLAY_DIGITS && name[1 + digits] == '\0';
}

static e2b_status check(const e2b_desktop_options *options, e2b_error *error) {
    int32_t least = options->width != 0 || options->height != 0;
    if (options->width < least || options->width > LONGEST_SIDE || options->height < least ||
        options->height > LONGEST_SIDE) {
        return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT,
                         "width and height must both be from 1 to %d, or both 0", LONGEST_SIDE);
    }
    if (options->dpi < 0 || options->dpi > HIGHEST_DPI) {
        return E2B__FAIL_AT(error, E2B_ERROR_INVALID_ARGUMENT, &(e2b__path){.name = "dpi"},
                            "must be from 1 to %d", HIGHEST_DPI);
    }
    if (e2b__text_is_set(options->display) && !is_display(options->display)) {
        return E2B__FAIL_AT(error, E2B_ERROR_INVALID_ARGUMENT, &(e2b__path){.name = "display"},
                            "must be from :0 to :9999");
    }
    return E2B_OK;
}

static e2b_status prepare(e2b__desktop_run *run, const void *input) {
    e2b_desktop_options options = E2B__OR_DEFAULTS((const e2b_desktop_options *)input);
    e2b__task *task = &run->task;
    E2B__TRY(check(&options, &task->error));
    const char *size =
        e2b__task_format(task, "%" PRId32 "x%" PRId32, options.width, options.height);
    run->script = e2b__guest_desktop_start;
    e2b__desktop_add(run, options.display);
    e2b__desktop_add(run, options.width > 0 ? size : "");
    e2b__desktop_add(run, options.dpi > 0 ? e2b__task_format(task, "%" PRId32, options.dpi) : "");
    return E2B_OK;
}

E2B__EXPORT(e2b_desktop_start, (const e2b_sandbox *sandbox, const e2b_desktop_options *options),
            e2b__desktop_start_run, (sandbox, prepare, options))

static e2b_status create_sandbox(creation *self) {
    e2b__task *task = &self->task;
    e2b_sandboxes_create_request request = {.body = E2B__OR_DEFAULTS(self->options)};
    const char *display = self->desktop.display;
    if (!e2b__text_is_set(display)) {
        display = e2b_string_map_get(request.body.env_vars, "DISPLAY");
    }
    self->desktop.display = e2b__task_text(task, e2b__text_is_set(display) ? display : ":0");
    E2B__TRY(check(&self->desktop, &task->error));
    if (task->out_of_memory) {
        return E2B__FAIL_MEMORY(&task->error);
    }
    if (!e2b__text_is_set(request.body.template_id)) {
        request.body.template_id = "desktop";
    }
    e2b_string_entry entry = {"DISPLAY", self->desktop.display};
    request.body.env_vars =
        e2b__task_overlay(task, request.body.env_vars, (e2b_string_map){&entry, 1});
    return e2b__sandbox_create(task->call.client, &request, e2b__child(task), &task->error);
}

/* Nobody else has heard of the sandbox. It is still the reply if the cancel came along with it. */
static void kill_unwanted(e2b__task *task) {
    const e2b_sandbox *sandbox = task->result ? task->result : task->reply;
    if (sandbox) {
        e2b__send_kill(sandbox, e2b__clean_up(), NULL);
    }
}

static e2b_status create_step(e2b__task *task) {
    creation *self = (creation *)task;
    E2B__BEGIN(task);
    E2B__AWAIT(task, create_sandbox(self));
    task->result = task->reply;
    task->reply = NULL;
    E2B__ATTEMPT(task, e2b__desktop_start_run(task->result, prepare, &self->desktop,
                                              e2b__child(task), &task->error));
    if (task->error.kind != E2B_OK) {
        self->failure = task->error;
        E2B__ATTEMPT(task, e2b__send_kill(task->result, e2b__child(task), &task->error));
        e2b__error_set_effect(&self->failure, task->error.kind != E2B_OK &&
                                                  task->error.kind != E2B_ERROR_NOT_FOUND);
        task->error = self->failure;
        return task->error.kind;
    }
    E2B__END(task);
}

static e2b_status create(e2b_client *client, const e2b_sandbox_options *options,
                         const e2b_desktop_options *desktop, e2b__listener listener,
                         e2b_error *error) {
    creation *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, client, listener, error));
    self->task.on_cancel = kill_unwanted;
    self->options = options;
    self->desktop = E2B__OR_DEFAULTS(desktop);
    return e2b__task_start(&self->task, create_step, error);
}

E2B__EXPORT_GIVING(e2b_sandbox, e2b_desktop_create,
                   (e2b_client * client, const e2b_sandbox_options *options,
                    const e2b_desktop_options *desktop),
                   create, (client, options, desktop))
