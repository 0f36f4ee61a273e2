/* Finding a sandbox by its label or id. */
#include "sdk/sandbox/lookup.h"

#include "base/utf8.h"
#include "call/warm_up.h"
#include "sdk/sandbox/ready.h"
#include "sdk/sandbox/recall.h"
#include "sdk/task/export.h"

typedef struct looking {
    e2b__task task;
    e2b__search search;
    /* It gives the id alone, and does not check a name that it takes for one. */
    bool wants_id;
    /* These point into the task's reply. */
    e2b__holders found;
    e2b__holder by_id;
} looking;

static void release(e2b__task *task) {
    e2b__label_unclaim(&((looking *)task)->search.label);
}

static e2b_status give_id(e2b__task *task, const char *id) {
    return e2b__task_give(task, id, strlen(id) + 1);
}

static e2b_status give_absence(looking *self) {
    const char *name = self->search.name;
    if (self->wants_id && e2b__may_be_id(&self->search)) {
        return give_id(&self->task, name);
    }
    return E2B__FAIL(&self->task.error, E2B_ERROR_NOT_FOUND,
                     "no sandbox has the label or id %s; it may have been killed or have timed out",
                     name);
}

/* An id of an unusual form is asked about even if only the id is wanted, to save a second look. */
static bool must_try_as_id(const looking *self) {
    return e2b__may_be_id(&self->search) && !self->search.is_second_look &&
           (!self->wants_id || e2b__may_be_label(&self->search));
}

static e2b_status take_as_id(looking *self, const e2b_sandboxes_get_result *reply) {
    const e2b_error *error = &self->task.error;
    if (error->kind == E2B_ERROR_NOT_FOUND) {
        e2b_sandbox_forget(self->task.call.client, self->search.name);
    } else if (error->kind == E2B_OK) {
        self->by_id.info = &reply->body;
        self->found = (e2b__holders){&self->by_id, 1};
    }
    return self->search.options.by != E2B_LOOKUP_BY_ID && e2b__is_absent(error) ? E2B_OK
                                                                                : error->kind;
}

static e2b_status step(e2b__task *task) {
    looking *self = (looking *)task;
    E2B__BEGIN(task);
    if (!e2b__text_is_set(self->search.name)) {
        return E2B__FAIL(&task->error, E2B_ERROR_INVALID_ARGUMENT,
                         "the sandbox's label or id is missing");
    }
    if (self->search.options.wake || self->search.options.from_memory) {
        e2b__warm_up(task->call.client, &e2b__envd_health_operation);
    }
    if (self->search.options.from_memory && !self->wants_id) {
        E2B__AWAIT(task, e2b__await_recall(task, &self->search));
        if (task->reply) {
            return e2b__task_give(task, task->reply, sizeof(e2b_lookup_result));
        }
    }
    for (;;) {
        if (e2b__may_be_label(&self->search)) {
            E2B__AWAIT(task, e2b__await_search(task, &self->search));
            self->found = *(const e2b__holders *)task->reply;
        }
        if (self->found.count == 0 && must_try_as_id(self)) {
            E2B__ATTEMPT(task, e2b__await_info(task, self->search.name));
            E2B__TRY(take_as_id(self, task->reply));
        }
        if (self->found.count > 0) {
            break;
        }
        if (!e2b__may_be_label(&self->search) || self->search.is_second_look) {
            return give_absence(self);
        }
        E2B__AWAIT(task, e2b__await_second_look(task, &self->search));
    }
    if (self->wants_id) {
        return give_id(task, self->found.items[0].info->sandbox_id);
    }
    E2B__AWAIT(task, e2b__await_readiness(task, &self->search, &self->found));
    E2B__TRY(e2b__task_give(task, task->reply, sizeof(e2b_lookup_result)));
    E2B__END(task);
}

static e2b_status start(bool wants_id, e2b_client *client, const char *name,
                        const e2b_lookup_options *options, e2b__listener listener,
                        e2b_error *error) {
    looking *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, client, listener, error));
    self->task.release = release;
    self->wants_id = wants_id;
    e2b__search_init(&self->search, &self->task, name, options);
    return e2b__task_start(&self->task, step, error);
}

e2b_status e2b__await_lookup(e2b__task *task, const char *name, const e2b_lookup_options *options) {
    return start(false, task->call.client, name, options, e2b__child(task), &task->error);
}

E2B__EXPORT_GIVING(char, e2b_sandbox_resolve,
                   (e2b_client * client, const char *name, const e2b_lookup_options *options),
                   start, (true, client, name, options))
E2B__EXPORT_GIVING(e2b_lookup_result, e2b_sandbox_lookup,
                   (e2b_client * client, const char *name, const e2b_lookup_options *options),
                   start, (false, client, name, options))
