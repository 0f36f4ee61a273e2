/* Getting the sandbox that has a label, by creating or forking it if need be. */
#include "base/utf8.h"
#include "sdk/sandbox/clone.h"
#include "sdk/sandbox/create.h"
#include "sdk/sandbox/inherit.h"
#include "sdk/sandbox/known.h"
#include "sdk/sandbox/marks.h"
#include "sdk/sandbox/ready.h"
#include "sdk/sandbox/seed.h"
#include "sdk/task/export.h"

#include <inttypes.h>
#include <time.h>

/* The task's sandbox, if it has one, is the one to fork. */
typedef struct labelling {
    e2b__task task;
    e2b__search search;
    /* A random mark, which its forks will have too. NULL if it has no label. */
    const char *origin;
    e2b_sandboxes_create_request *request;
    /* For a fork: its parent's details, and the name of the snapshot between the two. */
    const e2b_api_sandbox_detail *parent;
    const char *seed;
} labelling;

static void release(e2b__task *task) {
    e2b__label_unclaim(&((labelling *)task)->search.label);
}

static e2b_status check(labelling *self) {
    const char *cwd = self->search.options.cwd;
    E2B__TRY(e2b_label_check(self->search.name, self->request->body.metadata, &self->task.error));
    if (self->task.sandbox && e2b__text_is_set(self->request->body.template_id)) {
        return E2B__FAIL(&self->task.error, E2B_ERROR_INVALID_ARGUMENT,
                         "a fork starts from its parent, and takes no template");
    }
    return !cwd || *cwd == '/' ? E2B_OK
                               : E2B__FAIL_AT(&self->task.error, E2B_ERROR_INVALID_ARGUMENT,
                                              &(e2b__path){.name = "cwd"}, "must begin with /");
}

static e2b_status take_parent(labelling *self) {
    e2b__task *task = &self->task;
    const e2b_sandboxes_get_result *reply = e2b__task_keep_reply(task, task);
    self->parent = &reply->body;
    if (!self->search.options.cwd) {
        self->search.options.cwd = e2b_string_map_get(self->parent->metadata, E2B__KEY_CWD);
    }
    E2B__TRY(e2b__seed_name(task, &self->seed));
    self->request->body.template_id = self->seed;
    return e2b__inherit_settings(task, &self->request->body, self->parent);
}

static e2b_string_map with_marks(labelling *self, e2b_string_map given, int32_t lifetime) {
    e2b_string_entry marks[] = {
        {E2B__KEY_FORMAT, E2B__MARKS_FORMAT},
        {E2B_OWNER_KEY, self->search.options.owner},
        {E2B__KEY_LIFETIME, e2b__task_format(&self->task, "%" PRId32, lifetime)},
        {E2B__KEY_LABEL, self->search.name},
        {E2B__KEY_ORIGIN, self->origin},
        {E2B__KEY_CWD, self->search.options.cwd},
        {E2B__KEY_KEEP_ALIVE, self->search.options.keep_alive ? "1" : NULL},
        {E2B__KEY_PARENT, self->parent ? self->parent->sandbox_id : NULL},
        {E2B__KEY_SNAPSHOT, self->seed},
    };
    size_t count = 0;
    for (size_t i = 0; i < E2B__COUNT(marks); i++) {
        if (marks[i].value) {
            marks[count++] = marks[i];
        }
    }
    return e2b__task_overlay(&self->task, given, (e2b_string_map){marks, count});
}

static const char *copy_into_result(e2b__task *task, const char *text) {
    const char *copy = text ? e2b__arena_text(e2b__owner_arena(task->result), text) : NULL;
    task->out_of_memory = task->out_of_memory || (text && !copy);
    return copy;
}

static e2b_status give_empty(labelling *self, int32_t lifetime) {
    e2b__task *task = &self->task;
    const e2b_api_sandbox_auto_resume_config_params *resumption = self->request->body.auto_resume;
    e2b_lookup_result empty = {
        .seconds_left = lifetime, .created = true, .keep_alive = self->search.options.keep_alive};
    E2B__TRY(e2b__task_give(task, &empty, sizeof empty));
    e2b_lookup_result *made = task->result;
    made->cwd = copy_into_result(task, self->search.options.cwd);
    made->parent = copy_into_result(task, self->parent ? self->parent->sandbox_id : NULL);
    made->owner = copy_into_result(task, self->search.options.owner);
    made->wakes_on_traffic = resumption && resumption->enabled.value;
    self->seed = copy_into_result(task, self->seed);
    return task->out_of_memory ? E2B__FAIL_MEMORY(&task->error) : E2B_OK;
}

/* The result is made first, so that nothing can fail once the sandbox exists. */
static e2b_status create(labelling *self) {
    e2b__task *task = &self->task;
    e2b_sandbox_options *options = &self->request->body;
    if (!options->timeout.present && options->timeout.value == 0) {
        E2B_SET(options->timeout, E2B__USUAL_LIFETIME_SECONDS);
    }
    if (!options->auto_pause.present && !options->auto_pause.value) {
        E2B_SET(options->auto_pause, self->search.name != NULL);
    }
    options->metadata = with_marks(self, options->metadata, options->timeout.value);
    E2B__TRY(give_empty(self, options->timeout.value));
    return self->parent ? e2b__await_clone(task, self->parent, self->request)
                        : e2b__sandbox_create(task->call.client, self->request, e2b__child(task),
                                              &task->error);
}

/* It is stored before the request is sent, in case this process ends before the reply. */
static void set_doubt(labelling *self, bool is_in_doubt) {
    if (self->origin) {
        self->search.label.record.is_in_doubt = is_in_doubt;
        e2b__label_store(&self->search.label);
    }
}

static void take_sandbox(labelling *self) {
    e2b_lookup_result *made = self->task.result;
    e2b_sandbox *sandbox = e2b__task_keep_reply(&self->task, made);
    sandbox->seed = self->seed ? self->seed : "";
    sandbox->idle_seconds = made->keep_alive ? made->seconds_left : 0;
    made->sandbox = sandbox;
    made->is_private = *e2b_sandbox_get_access(made->sandbox)->traffic_token != '\0';
    e2b__known_store(made, self->search.name, time(NULL));
    if (self->origin) {
        e2b__record_add_original(&self->search.label.record, self->origin,
                                 e2b_sandbox_id(made->sandbox));
    }
}

static e2b_status step(e2b__task *task) {
    labelling *self = (labelling *)task;
    e2b__search *search = &self->search;
    const e2b__holders *found = task->reply;
    E2B__BEGIN(task);
    E2B__TRY(check(self));
    while (search->name && !self->origin) {
        E2B__AWAIT(task, e2b__await_search(task, search));
        if (found->count > 0) {
            E2B__AWAIT(task, e2b__await_readiness(task, search, found));
            return e2b__task_give(task, task->reply, sizeof(e2b_lookup_result));
        }
        if (search->label.record.is_in_doubt && !search->is_second_look) {
            search->since = e2b__wall_ms();
            E2B__AWAIT(task, e2b__await_second_look(task, search));
        } else {
            E2B__TRY(e2b__task_token(task, &self->origin));
        }
    }
    if (task->sandbox) {
        E2B__ATTEMPT(task, e2b__await_sweep(task));
        E2B__TRY(task->error.kind == E2B_ERROR_NO_MEMORY ? E2B_ERROR_NO_MEMORY : E2B_OK);
        E2B__AWAIT(task, e2b__await_info(task, task->sandbox->access.id));
        E2B__TRY(take_parent(self));
    }
    set_doubt(self, true);
    E2B__ATTEMPT(task, create(self));
    if (task->error.kind == E2B_OK) {
        take_sandbox(self);
    }
    set_doubt(self, task->error.may_have_taken_effect);
    e2b__label_unclaim(&search->label);
    E2B__TRY(task->error.kind);
    E2B__END(task);
}

static e2b_status start(labelling *self, const char *label, const e2b_lookup_options *lookup,
                        const e2b_sandbox_options *options, e2b_error *error) {
    self->task.release = release;
    e2b__search_init(&self->search, &self->task, label, lookup);
    self->search.would_create = true;
    self->request =
        e2b__task_request(&self->task, &e2b__sandboxes_create_operation,
                          &(e2b_sandboxes_create_request){.body = E2B__OR_DEFAULTS(options)});
    return e2b__task_start(&self->task, step, error);
}

static e2b_status create_labelled(e2b_client *client, const char *label,
                                  const e2b_lookup_options *lookup,
                                  const e2b_sandbox_options *options, e2b__listener listener,
                                  e2b_error *error) {
    labelling *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, client, listener, error));
    return start(self, label, lookup, options, error);
}

E2B__EXPORT_GIVING(e2b_lookup_result, e2b_sandbox_create_labelled,
                   (e2b_client * client, const char *label, const e2b_lookup_options *lookup,
                    const e2b_sandbox_options *options),
                   create_labelled, (client, label, lookup, options))

static e2b_status fork_labelled(const e2b_sandbox *parent, const char *label,
                                const e2b_lookup_options *lookup,
                                const e2b_sandbox_options *options, e2b__listener listener,
                                e2b_error *error) {
    labelling *self;
    E2B__TRY(e2b__task_new_in(&self, sizeof *self, parent, listener, error));
    return start(self, label, lookup, options, error);
}

E2B__EXPORT_GIVING(e2b_lookup_result, e2b_sandbox_fork_labelled,
                   (const e2b_sandbox *parent, const char *label, const e2b_lookup_options *lookup,
                    const e2b_sandbox_options *options),
                   fork_labelled, (parent, label, lookup, options))
