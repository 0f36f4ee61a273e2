#include "sdk/template/wait.h"

#include "sdk/task/export.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    POLL_MS = 200,
    DEFAULT_WAIT_MS = 2 * 60 * 60 * 1000
};

typedef struct following {
    e2b__task task;
    e2b_templates_get_build_status_request request;
    const e2b__recipe *recipe;
    e2b_template_log_fn *on_log;
    void *context;
    int64_t wait_ms;
    e2b__instant deadline;
} following;

static const e2b_api_template_build_info *state_of(const following *self) {
    return &((const e2b_templates_get_build_status_result *)self->task.reply)->body;
}

/* A state that we do not know counts as an end, or else we might wait for ever. */
static bool is_running(const e2b_api_template_build_info *state) {
    return state->status == E2B_API_TEMPLATE_BUILD_STATUS_WAITING ||
           state->status == E2B_API_TEMPLATE_BUILD_STATUS_BUILDING;
}

static e2b_status pass_on_log(following *self) {
    e2b_api_build_log_entry_list entries = state_of(self)->log_entries;
    int32_t offset;
    if (__builtin_add_overflow(self->request.logs_offset.value, entries.count, &offset)) {
        return E2B__FAIL(&self->task.error, E2B_ERROR_LIMIT, "the log has too many lines to count");
    }
    E2B_SET(self->request.logs_offset, offset);
    for (size_t i = 0; self->on_log && i < entries.count && !self->task.is_cancelled; i++) {
        self->on_log(self->context, &entries.items[i]);
    }
    return E2B_OK;
}

/* E2B names a step by its number, or else by a word such as "finalize". */
static const char *place_of(following *self, const char *step) {
    char *end;
    unsigned long number = strtoul(step, &end, 10);
    if (self->recipe && !*end && number >= 1 && number <= self->recipe->body.steps.count) {
        return e2b__recipe_place(&self->task, self->recipe, number - 1);
    }
    return e2b__task_format(&self->task, "step %s", step);
}

static e2b_status report_failure(following *self) {
    const e2b_api_template_build_info *state = state_of(self);
    const e2b_api_build_status_reason *reason = &state->reason;
    e2b_error *error = &self->task.error;
    e2b__error_set(error, E2B_ERROR_SERVER, NULL, "the build failed%s%s: %s",
                   *reason->step ? " at " : "", *reason->step ? place_of(self, reason->step) : "",
                   *reason->message ? reason->message : state->status_text);
    e2b__copy_printable(error->code, sizeof error->code, E2B__BUILD_FAILED);
    return error->kind;
}

static e2b_status ask_for_state(following *self) {
    int64_t usual_ms = e2b_client_get_options(self->task.call.client)->timeout_ms;
    int64_t left_ms = e2b__ms_until(self->deadline);
    self->request.options.timeout_ms =
        left_ms > 0 && (usual_ms < 0 || left_ms < usual_ms) ? left_ms : 0;
    return E2B__CALL(&self->task, templates_get_build_status, &self->request);
}

static e2b_status step(e2b__task *task) {
    following *self = (following *)task;
    E2B__BEGIN(task);
    /* A build may end with many pages of its log unread. */
    do {
        E2B__ATTEMPT(task, ask_for_state(self));
        if (e2b__now() >= self->deadline) {
            return E2B__FAIL(&task->error, E2B_ERROR_TIMEOUT,
                             "the build did not end within %" PRId64 " ms", self->wait_ms);
        }
        E2B__TRY(task->error.kind);
        E2B__TRY(pass_on_log(self));
        if (is_running(state_of(self))) {
            E2B__AWAIT(task, e2b__task_sleep(task, POLL_MS));
        }
    } while (is_running(state_of(self)) || (self->on_log && state_of(self)->log_entries.count > 0));
    if (state_of(self)->status != E2B_API_TEMPLATE_BUILD_STATUS_READY) {
        return report_failure(self);
    }
    E2B__END(task);
}

e2b_status e2b__template_follow(e2b_client *client, const e2b_template_build_info *build,
                                const e2b__recipe *recipe, const e2b_template_options *options,
                                e2b__listener listener, e2b_error *error) {
    following *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, client, listener, error));
    self->request.template_id = e2b__task_text(&self->task, build->template_id);
    self->request.build_id = e2b__task_text(&self->task, build->build_id);
    self->recipe = recipe;
    self->on_log = E2B__OR_DEFAULTS(options).on_log;
    self->context = E2B__OR_DEFAULTS(options).context;
    self->wait_ms = options && options->wait_ms != 0 ? options->wait_ms : DEFAULT_WAIT_MS;
    self->deadline = e2b__after(e2b__now(), self->wait_ms);
    return e2b__task_start(&self->task, step, error);
}

static e2b_status wait_for_build(e2b_client *client, const char *template_id, const char *build_id,
                                 const e2b_template_options *options, e2b__listener listener,
                                 e2b_error *error) {
    e2b_template_build_info build = {.template_id = template_id, .build_id = build_id};
    return e2b__template_follow(client, &build, NULL, options, listener, error);
}

E2B__EXPORT(e2b_template_wait,
            (e2b_client * client, const char *template_id, const char *build_id,
             const e2b_template_options *options),
            wait_for_build, (client, template_id, build_id, options))
