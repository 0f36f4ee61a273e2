#include "sdk/sandbox/holders.h"

#include <e2b/label.h>

#include <stdlib.h>

typedef struct checking {
    e2b__task task;
    e2b__holders_query query;
    size_t next;
} checking;

bool e2b__has_label(e2b_string_map metadata, const char *owner, const char *label) {
    const char *marked = e2b_label_get(metadata, owner);
    return marked && strcmp(marked, label) == 0;
}

/* E2B calls a name that could not be an id a bad request. */
bool e2b__is_absent(const e2b_error *error) {
    return error->kind == E2B_ERROR_NOT_FOUND || error->kind == E2B_ERROR_INVALID_ARGUMENT;
}

static int64_t in_ms(e2b_time time) {
    return time.seconds * 1000 + time.nanoseconds / 1000000;
}

static e2b_status give_room(checking *self) {
    E2B__TRY(e2b__task_give(&self->task, &(e2b__holders){0}, sizeof(e2b__holders)));
    e2b__holders *found = self->task.result;
    found->items =
        e2b__arena_array(e2b__owner_arena(found), self->query.ids.count, sizeof *found->items);
    return found->items ? E2B_OK : E2B__FAIL_MEMORY(&self->task.error);
}

static e2b_status take_details(checking *self, const e2b_sandboxes_get_result *reply) {
    e2b__task *task = &self->task;
    e2b__holders *found = task->result;
    if (e2b__is_absent(&task->error)) {
        e2b_sandbox_forget(task->call.client, self->query.ids.items[self->next]);
        return E2B_OK;
    }
    E2B__TRY(task->error.kind);
    if (e2b__has_label(reply->body.metadata, self->query.owner, self->query.label)) {
        e2b__task_keep_reply(task, found);
        found->items[found->count++] = (e2b__holder){&reply->body, in_ms(reply->body.started_at)};
    }
    return E2B_OK;
}

/* Each wake renews a sandbox's own start time, so its first event says more. */
static e2b_status request_first_event(e2b__task *task, const e2b__holder *holder) {
    e2b_events_list_by_sandbox_request request = {
        .sandbox_id = holder->info->sandbox_id, .limit = E2B_SOME(1), .order_asc = E2B_SOME(true)};
    return E2B__CALL(task, events_list_by_sandbox, &request);
}

/* A host that keeps no events does so for everyone. But to go on after a passing failure would be
 * to pick another sandbox than other processes do. */
static e2b_status take_first_event(e2b__task *task, e2b__holder *holder) {
    const e2b_events_list_by_sandbox_result *reply = task->reply;
    e2b_status kind = task->error.kind;
    if (kind != E2B_OK) {
        bool has_none = e2b__is_absent(&task->error) || kind == E2B_ERROR_UNSUPPORTED ||
                        kind == E2B_ERROR_PERMISSION || kind == E2B_ERROR_AUTHENTICATION;
        return has_none ? E2B_OK : kind;
    }
    if (reply->body.count > 0 && in_ms(reply->body.items[0].timestamp) < holder->since) {
        holder->since = in_ms(reply->body.items[0].timestamp);
    }
    return E2B_OK;
}

static int compare_ages(const void *first, const void *second) {
    const e2b__holder *one = first, *other = second;
    return one->since != other->since ? (one->since < other->since ? -1 : 1)
                                      : strcmp(one->info->sandbox_id, other->info->sandbox_id);
}

static e2b_status step(e2b__task *task) {
    checking *self = (checking *)task;
    e2b__holders *found = task->result;
    E2B__BEGIN(task);
    E2B__TRY(give_room(self));
    for (; self->next < self->query.ids.count; self->next++) {
        E2B__ATTEMPT(task, e2b__await_info(task, self->query.ids.items[self->next]));
        E2B__TRY(take_details(self, task->reply));
    }
    found = task->result;
    if (self->query.ranks && found->count > 1) {
        for (self->next = 0; self->next < found->count; self->next++) {
            E2B__ATTEMPT(task, request_first_event(task, &found->items[self->next]));
            E2B__TRY(take_first_event(task, &found->items[self->next]));
        }
        qsort(found->items, found->count, sizeof *found->items, compare_ages);
    }
    E2B__END(task);
}

e2b_status e2b__await_holders(e2b__task *task, e2b__holders_query query) {
    checking *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, task->call.client, e2b__child(task), &task->error));
    self->query = query;
    self->task.out_of_memory = task->out_of_memory;
    return e2b__task_start(&self->task, step, &task->error);
}
