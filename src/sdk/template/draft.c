#include "sdk/template/draft.h"

#include "call/client.h"
#include "sdk/task/undo.h"

#include <string.h>

enum {
    RECHECK_MS = 20,
    /* Between the times that E2B gives a template and the build that it was made for. */
    MOST_SECONDS_APART = 2
};

typedef struct drafting {
    e2b__task task;
    /* The parent's, and only until it has been sent. NULL if there is only discarding to do. */
    const e2b_templates_create_request *create;
    const char *template_id;
    const char *build_id;
} drafting;

static e2b__step_fn step;

/* A build that is tried again at once must not join a template that we are about to delete. */
static bool is_any_being_discarded(const e2b__task *task) {
    E2B__FOR_EACH(e2b_call, call, &task->call.client->calls, node) {
        const drafting *other = (const drafting *)call;
        if (call->methods == task->call.methods && other->task.step == step &&
            (!other->create || e2b__task_has_lost_caller(&other->task))) {
            return true;
        }
    }
    return false;
}

static void note_draft(drafting *self, const e2b_template_build_info *draft) {
    self->template_id = e2b__task_text(&self->task, draft->template_id);
    self->build_id = e2b__task_text(&self->task, draft->build_id);
}

/* Its age counts too, since an old template's builds may no longer be listed. */
static bool was_made_for_draft(const drafting *self, const e2b_api_template_with_builds *found) {
    const e2b_api_template_build *build = found->builds.items;
    int64_t apart;
    return found->builds.count == 1 && strcmp(build->build_id, self->build_id) == 0 &&
           build->status == E2B_API_TEMPLATE_BUILD_STATUS_WAITING && build->has_created_at &&
           !__builtin_sub_overflow(build->created_at.seconds, found->created_at.seconds, &apart) &&
           apart <= MOST_SECONDS_APART;
}

static e2b_status look_at_template(drafting *self) {
    e2b_templates_get_request request = {.options = E2B__UNDO_OPTIONS,
                                         .template_id = self->template_id};
    return E2B__CALL(&self->task, templates_get, &request);
}

static e2b_status delete_template(drafting *self) {
    e2b_templates_delete_request request = {.options = E2B__UNDO_OPTIONS,
                                            .template_id = self->template_id};
    return E2B__CALL(&self->task, templates_delete, &request);
}

static e2b_status step(e2b__task *task) {
    drafting *self = (drafting *)task;
    E2B__BEGIN(task);
    if (self->create) {
        while (is_any_being_discarded(task)) {
            E2B__AWAIT(task, e2b__task_sleep(task, RECHECK_MS));
        }
        E2B__AWAIT(task,
                   e2b__task_call_through(task, &e2b__templates_create_operation, self->create));
        const e2b_templates_create_result *reply = task->reply;
        if (!e2b__task_has_lost_caller(task)) {
            return e2b__task_give(task, &reply->body, sizeof reply->body);
        }
        note_draft(self, &reply->body);
    }
    E2B__AWAIT(task, look_at_template(self));
    if (was_made_for_draft(self, &((const e2b_templates_get_result *)task->reply)->body)) {
        E2B__AWAIT(task, delete_template(self));
    }
    E2B__END(task);
}

/* The reply may have come in the same turn as the cancel. */
static void on_create_cancelled(e2b__task *task) {
    const e2b_templates_create_result *reply = task->reply;
    if (reply && !((drafting *)task)->template_id) {
        e2b__draft_discard(task->call.client, &reply->body, e2b__clean_up(), NULL);
    }
}

e2b_status e2b__draft_create(e2b__task *parent, const e2b_templates_create_request *request) {
    drafting *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, parent->call.client, e2b__child(parent),
                           &parent->error));
    self->task.on_cancel = on_create_cancelled;
    self->create = request;
    return e2b__task_start(&self->task, step, &parent->error);
}

e2b_status e2b__draft_discard(e2b_client *client, const e2b_template_build_info *draft,
                              e2b__listener listener, e2b_error *error) {
    drafting *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, client, listener, error));
    note_draft(self, draft);
    return e2b__task_start(&self->task, step, error);
}
