#include "sdk/sandbox/recall.h"

#include "sdk/sandbox/known.h"
#include "sdk/sandbox/touch.h"

typedef struct recalling {
    e2b__task task;
    e2b__search *search;
    /* How long it has to have left, or 0. */
    int32_t seconds;
    bool is_due_for_check;
} recalling;

static e2b_status drop(e2b__task *task) {
    e2b_free(task->result);
    task->result = NULL;
    return E2B_OK;
}

static int32_t seconds_wanted(const e2b_lookup_options *options, const e2b_sandbox *sandbox) {
    int32_t idle = options->wake ? sandbox->idle_seconds : 0;
    return idle > options->min_seconds ? idle : options->min_seconds;
}

static e2b_status take(recalling *self, const char *id, const char *label) {
    e2b_lookup_result *found;
    e2b_status status =
        e2b__known_recall(self->task.call.client, id, label, &found, &self->task.error);
    drop(&self->task);
    self->task.result = found;
    if (found) {
        found->is_due_for_check = self->is_due_for_check;
        self->seconds = seconds_wanted(&self->search->options, found->sandbox);
    }
    return status;
}

/* A label with a duplicate is looked up each time, so that the note on it stays true. */
static e2b_status recall(recalling *self) {
    const e2b__search *search = self->search;
    e2b__label label = {0};
    if (e2b__may_be_label(search)) {
        E2B__TRY(e2b__label_open(&label, &self->task, e2b__owner_sought(search), search->name));
        e2b__label_load(&label);
    }
    if (label.record.holder_count == 0) {
        return e2b__may_be_id(search) ? take(self, search->name, NULL) : E2B_OK;
    }
    self->is_due_for_check = !e2b__label_is_trusted(&label) && !e2b__label_is_claimed_here(&label);
    return label.record.holder_count == 1 ? take(self, label.record.holders[0], search->name)
                                          : E2B_OK;
}

/* A second may have begun since it was given. */
static bool has_its_time(const recalling *self, const e2b_lookup_result *found) {
    return found && found->seconds_left >= self->seconds - 1;
}

static const char *id_of(const e2b_lookup_result *found) {
    return found->sandbox->access.id;
}

static bool suffices(const recalling *self, const e2b_lookup_result *found) {
    return self->seconds <= E2B__LONGEST_REFRESH_SECONDS &&
           !(self->search->options.traffic_token && found->is_private &&
             !*found->sandbox->access.traffic_token);
}

/* Anyone may have brought the deadline closer, so time is asked for whatever we remember. That
 * never shortens a life and wakes nothing. */
static e2b_status step(e2b__task *task) {
    recalling *self = (recalling *)task;
    E2B__BEGIN(task);
    E2B__TRY(recall(self));
    if (!task->result || !suffices(self, task->result)) {
        return drop(task);
    }
    if (self->seconds <= 0) {
        return E2B_OK;
    }
    E2B__ATTEMPT(task, e2b__await_refresh(task, id_of(task->result), self->seconds));
    if (task->error.kind != E2B_OK) {
        return task->error.kind == E2B_ERROR_NO_MEMORY ? E2B_ERROR_NO_MEMORY : drop(task);
    }
    e2b__known_lengthen(task->call.client, id_of(task->result), self->seconds);
    E2B__TRY(take(self, id_of(task->result), NULL));
    /* Only the API can say where the plan's limit has put the deadline. */
    if (!has_its_time(self, task->result)) {
        self->search->is_lengthened = true;
        return drop(task);
    }
    E2B__END(task);
}

e2b_status e2b__await_recall(e2b__task *task, e2b__search *search) {
    recalling *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, task->call.client, e2b__child(task), &task->error));
    self->search = search;
    return e2b__task_start(&self->task, step, &task->error);
}
