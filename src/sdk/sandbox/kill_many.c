/* Killing all the sandboxes that match a filter, or that a client has made. */
#include "sdk/sandbox/kill.h"

#include "base/utf8.h"
#include "sdk/sandbox/marks.h"
#include "sdk/sandbox/seed.h"
#include "sdk/sandbox/tracker.h"
#include "sdk/task/plain_call.h"

enum {
    POLL_MS = 10,
    /* A sandbox may take a moment to be listed, and nothing shows which find is a lost one. */
    SEARCHES_FOR_LOST = 3,
    BETWEEN_SEARCHES_MS = 1000
};

typedef struct sweep {
    e2b__task task;
    const e2b_sandboxes_list_request *filter;
    const e2b_api_listed_sandbox_list *listed;
    e2b__tracker *tracker;
    e2b__kill_batch batch;
    int searches; /* Since the last creation ended. */
    e2b__instant next_search;
    e2b_error search_failure;
} sweep;

static bool has_state(const e2b_api_listed_sandbox *sandbox, e2b_api_sandbox_state_list states) {
    for (size_t i = 0; i < states.count; i++) {
        if (sandbox->state == states.items[i]) {
            return true;
        }
    }
    return states.count == 0;
}

static bool has_metadata(const e2b_api_listed_sandbox *sandbox, e2b_string_map wanted) {
    for (size_t i = 0; i < wanted.count; i++) {
        const char *value = e2b_string_map_get(sandbox->metadata, wanted.items[i].key);
        if (!value || strcmp(value, wanted.items[i].value) != 0) {
            return false;
        }
    }
    return true;
}

/* A template's name may or may not have its team's before it. */
static bool has_template(const e2b_api_listed_sandbox *sandbox, const char *wanted) {
    const char *slash = strrchr(sandbox->alias, '/');
    return !e2b__text_is_set(wanted) || strcmp(sandbox->template_id, wanted) == 0 ||
           strcmp(sandbox->alias, wanted) == 0 || (slash && strcmp(slash + 1, wanted) == 0);
}

static bool has_start(const e2b_sandboxes_list_request *filter) {
    return filter->started_after.present || filter->started_after.value.seconds != 0;
}

/* A compatible host may ignore a filter, and that must not kill everything. */
static bool matches(const e2b_api_listed_sandbox *sandbox,
                    const e2b_sandboxes_list_request *filter) {
    e2b_time since = filter->started_after.value;
    e2b_time start = sandbox->started_at;
    return has_state(sandbox, filter->state) && has_metadata(sandbox, filter->metadata) &&
           has_template(sandbox, filter->template_) &&
           (!has_start(filter) || start.seconds > since.seconds ||
            (start.seconds == since.seconds && start.nanoseconds >= since.nanoseconds));
}

/* The result is their ids, and takes the list over. */
static e2b_status choose_matches(sweep *self) {
    e2b__task *task = &self->task;
    const e2b_api_listed_sandbox_list *listed = self->listed = task->reply;
    const char **ids = e2b__arena_array(e2b__owner_arena(task->reply), listed->count, sizeof *ids);
    size_t count = 0;
    for (size_t i = 0; ids && i < listed->count; i++) {
        if (matches(&listed->items[i], self->filter)) {
            ids[count++] = listed->items[i].sandbox_id;
        }
    }
    self->batch = (e2b__kill_batch){.ids = {ids, count}};
    return ids ? e2b__task_give(task, &self->batch.ids, sizeof self->batch.ids)
               : E2B__FAIL_MEMORY(&task->error);
}

static void delete_seeds(const sweep *self) {
    for (size_t i = 0; i < self->listed->count; i++) {
        const char *seed = e2b__marked_seed(self->listed->items[i].metadata);
        if (seed && matches(&self->listed->items[i], self->filter)) {
            e2b__seed_delete(self->task.call.client, seed, e2b__clean_up(), NULL);
        }
    }
}

static e2b_status list(sweep *self) {
    e2b__task *task = &self->task;
    e2b__plain_call call = {E2B__SEND(sandboxes_list, self->filter)};
    return e2b__plain_call_pages(task->call.client, call, e2b__child(task), &task->error);
}

static e2b_status matching_step(e2b__task *task) {
    sweep *self = (sweep *)task;
    const e2b_sandboxes_list_request *filter = self->filter;
    E2B__BEGIN(task);
    /* As from a variable that was never set. It must not come to mean every sandbox. */
    if (filter->metadata.count == 0 && filter->state.count == 0 && !has_start(filter) &&
        !e2b__text_is_set(filter->template_)) {
        return E2B__FAIL(&task->error, E2B_ERROR_INVALID_ARGUMENT,
                         "the filter is empty: to kill every sandbox, name both states");
    }
    E2B__AWAIT(task, list(self));
    E2B__TRY(choose_matches(self));
    E2B__AWAIT(task, e2b__kill_each(task, &self->batch));
    E2B__TRY(e2b__kill_batch_judge(&self->batch, &task->error));
    delete_seeds(self);
    E2B__END(task);
}

static e2b_status kill_matching(e2b_client *client, const e2b_sandboxes_list_request *filter,
                                e2b__listener listener, e2b_error *error) {
    sweep *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, client, e2b__kill_listener(client, listener, false),
                           error));
    /* Someone who sees that the filter was wrong has to be able to stop it. */
    self->task.outlasts_wait = false;
    self->filter = e2b__task_request(&self->task, &e2b__sandboxes_list_operation, filter);
    return e2b__task_start(&self->task, matching_step, error);
}

E2B__EXPORT_GIVING(e2b_string_list, e2b_sandbox_kill_matching,
                   (e2b_client * client, const e2b_sandboxes_list_request *filter), kill_matching,
                   (client, filter))

/* Copies, since the tracker forgets each as it is killed. */
static e2b_status choose_known(sweep *self) {
    const e2b__buffer *known = &self->tracker->ids.texts;
    const char *copy = e2b__arena_copy(self->task.arena, known->data, known->size);
    e2b__buffer ids = {0};
    for (const char *id = copy; copy && id < copy + known->size; id += strlen(id) + 1) {
        e2b__buffer_add(&ids, &id, sizeof id);
    }
    self->batch = (e2b__kill_batch){.ids.count = ids.size / sizeof(const char *)};
    self->batch.ids.items = (const void *)e2b__arena_take(self->task.arena, &ids);
    return copy && self->batch.ids.items ? E2B_OK : E2B__FAIL_MEMORY(&self->task.error);
}

/* Whatever is found is remembered, so that it is not lost again if its kill fails. */
static void recover_lost(sweep *self, const e2b_api_listed_sandbox_list *listed) {
    e2b__tracker *tracker = self->tracker;
    for (size_t i = 0; i < listed->count; i++) {
        if (matches(&listed->items[i], self->filter)) {
            e2b__tracker_add(tracker, listed->items[i].sandbox_id);
        }
    }
}

static e2b_status find_tracker(sweep *self) {
    e2b__task *task = &self->task;
    E2B__TRY(e2b__tracker_of(task->call.client, &self->tracker, &task->error));
    if (!self->tracker) {
        return E2B__FAIL(&task->error, E2B_ERROR_MISUSE,
                         "the client was made without the option track_sandboxes");
    }
    e2b_sandboxes_list_request filter = {
        .metadata = E2B_STRING_MAP({E2B__KEY_CLIENT, self->tracker->mark})};
    self->filter = e2b__task_request(task, &e2b__sandboxes_list_operation, &filter);
    return self->filter ? E2B_OK : E2B__FAIL_MEMORY(&task->error);
}

static void cancel_makings(e2b__tracker *tracker) {
    E2B__FOR_EACH(e2b__making, making, &tracker->makings, node) {
        making->is_given_up = true;
        e2b_call_cancel(making->call);
    }
}

/* They are in the order in which they began, and later ones are not ours to wait for. */
static bool awaits_makings(const e2b__tracker *tracker) {
    return !e2b__ring_is_empty(&tracker->makings) &&
           E2B__CONTAINER_OF(tracker->makings.next, e2b__making, node)->is_given_up;
}

static bool should_search(const sweep *self) {
    const e2b__tracker *tracker = self->tracker;
    return awaits_makings(tracker) ||
           (tracker->has_lost_some && self->searches < SEARCHES_FOR_LOST) ||
           (tracker->has_doubts && self->searches == 0);
}

static e2b_status kill_known(sweep *self) {
    E2B__TRY(choose_known(self));
    return e2b__kill_each(&self->task, &self->batch);
}

static void note_search(sweep *self) {
    self->search_failure = self->task.error;
    self->searches = awaits_makings(self->tracker) ? 0 : self->searches + 1;
    self->next_search = e2b__after(e2b__now(), BETWEEN_SEARCHES_MS);
    if (self->task.error.kind == E2B_OK) {
        recover_lost(self, self->task.reply);
    }
}

static e2b_status judge_sweep(sweep *self) {
    E2B__TRY(e2b__kill_batch_judge(&self->batch, &self->task.error));
    self->task.error = self->search_failure;
    E2B__TRY(e2b__error_in("cannot look for sandboxes whose replies were lost",
                           self->task.error.kind, &self->task.error));
    self->tracker->has_doubts = self->tracker->has_doubts || self->tracker->has_lost_some;
    self->tracker->has_lost_some = false;
    return E2B_OK;
}

/* A creation that has stalled keeps neither the known ones alive, nor its own. */
static e2b_status tracked_step(e2b__task *task) {
    sweep *self = (sweep *)task;
    E2B__BEGIN(task);
    E2B__TRY(find_tracker(self));
    cancel_makings(self->tracker);
    self->next_search =
        e2b__after(e2b__now(), awaits_makings(self->tracker) ? BETWEEN_SEARCHES_MS : 0);
    E2B__AWAIT(task, kill_known(self));
    while (should_search(self)) {
        if (e2b__now() < self->next_search) {
            E2B__AWAIT(task, e2b__task_sleep(task, POLL_MS));
            continue;
        }
        E2B__ATTEMPT(task, list(self));
        note_search(self);
        E2B__AWAIT(task, kill_known(self));
    }
    /* For those whose replies came meanwhile. */
    E2B__AWAIT(task, kill_known(self));
    E2B__TRY(judge_sweep(self));
    E2B__END(task);
}

static e2b_status kill_tracked(e2b_client *client, e2b__listener listener, e2b_error *error) {
    sweep *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, client, e2b__kill_listener(client, listener, true),
                           error));
    self->task.adds_up_effects = true;
    return e2b__task_start(&self->task, tracked_step, error);
}

E2B__EXPORT(e2b_sandbox_kill_tracked, (e2b_client * client), kill_tracked, (client))
