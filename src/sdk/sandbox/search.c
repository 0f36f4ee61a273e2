#include "sdk/sandbox/search.h"

#include "base/utf8.h"
#include "sdk/sandbox/marks.h"
#include "sdk/task/plain_call.h"

enum {
    /* How long a list is good for, since a duplicate may arise on another machine: for a client
     * that is new to the label, and for one that has met it. */
    FRESH_MS = 1000,
    FAMILIAR_MS = 60000,
    /* Between one client's lists, after a burst; and between any processes' for one label. */
    LIST_INTERVAL_MS = 170,
    LIST_BURST = 5,
    LABEL_INTERVAL_MS = 250,
    /* For the list to catch up. E2B does not say how long that takes. */
    SECOND_LOOK_MS = 1200,
    /* For another process's claim. */
    LOOKUP_PATIENCE_MS = 3000,
    CREATION_PATIENCE_MS = 30000
};

typedef struct searching {
    e2b__task task;
    e2b__search *search;
    /* With `any_owner`: what is remembered for the one owner that we know of. */
    e2b__label own;
    /* The time of the record whose holders turned out to be gone, or were not tried. */
    int64_t passed_over;
    int64_t listed_at;
    e2b_error list_failure;
} searching;

void e2b__search_init(e2b__search *search, e2b__task *task, const char *name,
                      const e2b_lookup_options *options) {
    e2b_lookup_options copy = E2B__OR_DEFAULTS(options);
    copy.owner = e2b__text_is_set(copy.owner) ? e2b__task_text(task, copy.owner) : E2B_LOCAL_OWNER;
    copy.cwd = e2b__text_is_set(copy.cwd) ? e2b__task_text(task, copy.cwd) : NULL;
    *search =
        (e2b__search){.name = e2b__task_text(task, name), .options = copy, .since = e2b__wall_ms()};
}

bool e2b__may_be_label(const e2b__search *search) {
    return search->options.by != E2B_LOOKUP_BY_ID && !e2b_label_looks_like_id(search->name);
}

bool e2b__may_be_id(const e2b__search *search) {
    return search->options.by != E2B_LOOKUP_BY_LABEL;
}

const char *e2b__owner_sought(const e2b__search *search) {
    return search->options.any_owner ? NULL : search->options.owner;
}

static e2b_status recall(searching *self) {
    e2b__search *search = self->search;
    if (search->options.any_owner) {
        E2B__TRY(e2b__label_open(&self->own, &self->task, search->options.owner, search->name));
        e2b__label_load(&self->own);
    }
    e2b__label_load(&search->label);
    /* To go on with half a record could be to create the label twice. */
    return search->label.task->out_of_memory ? E2B__FAIL_MEMORY(&self->task.error) : E2B_OK;
}

bool e2b__label_is_trusted(const e2b__label *label) {
    int64_t age = e2b__wall_ms() - label->record.listed_at;
    return label->record.holder_count > 0 && age < (label->is_familiar ? FAMILIAR_MS : FRESH_MS);
}

static bool is_known_to_be_free(const e2b__search *search) {
    const e2b__label_record *record = &search->label.record;
    return search->would_create && search->options.from_memory && !record->is_in_doubt &&
           record->holder_count == 0 && record->listed_at > search->since - FRESH_MS;
}

/* Whether another search has done our work while we waited for the claim. */
static bool is_answered(const searching *self) {
    const e2b__label_record *record = &self->search->label.record;
    return record->listed_at > self->search->since || is_known_to_be_free(self->search) ||
           (record->holder_count > 0 && record->listed_at != self->passed_over);
}

static void add_once(e2b__buffer *ids, const char *id) {
    const char *const *items = (const char *const *)(const void *)ids->data;
    for (size_t i = 0; i < ids->size / sizeof id; i++) {
        if (strcmp(items[i], id) == 0) {
            return;
        }
    }
    e2b__buffer_add(ids, &id, sizeof id);
}

/* Its label is checked again, since a compatible host may ignore the filter. */
static bool is_candidate(const searching *self, const e2b_api_listed_sandbox *listed) {
    const e2b__search *search = self->search;
    return e2b__has_label(listed->metadata, e2b__owner_sought(search), search->name) &&
           !e2b__record_shows_fork(&search->label.record, listed->sandbox_id, listed->metadata) &&
           !e2b__record_shows_fork(&self->own.record, listed->sandbox_id, listed->metadata);
}

/* With no list, what is remembered keeps its order. */
static e2b_status check(searching *self, const e2b_api_listed_sandbox_list *listed) {
    const e2b__label_record *const records[] = {&self->own.record, &self->search->label.record};
    e2b__buffer ids = {0};
    for (size_t each = 0; each < E2B__COUNT(records); each++) {
        for (size_t i = 0; i < records[each]->holder_count; i++) {
            add_once(&ids, records[each]->holders[i]);
        }
    }
    for (size_t i = 0; listed && i < listed->count; i++) {
        if (is_candidate(self, &listed->items[i])) {
            add_once(&ids, listed->items[i].sandbox_id);
        }
    }
    e2b__holders_query query = {self->search->name, e2b__owner_sought(self->search),
                                .ids.count = ids.size / sizeof(char *), .ranks = listed != NULL};
    query.ids.items = (const char *const *)(const void *)e2b__task_take(&self->task, &ids);
    return e2b__await_holders(&self->task, query);
}

/* Books the next list, and gives the milliseconds until its turn. */
static int64_t book_list(e2b__label *label) {
    e2b__client_state *state = label->state;
    e2b__instant now = e2b__now();
    state->lists_paid_at =
        e2b__after(state->lists_paid_at > now ? state->lists_paid_at : now, LIST_INTERVAL_MS);
    int64_t for_client =
        e2b__ms_until(state->lists_paid_at) - (int64_t)LIST_BURST * LIST_INTERVAL_MS;
    int64_t for_label = label->record.listed_at + LABEL_INTERVAL_MS - e2b__wall_ms();
    int64_t wait = for_client > for_label ? for_client : for_label;
    return wait > 0 ? wait : 0;
}

static e2b_status list(searching *self) {
    const e2b__search *search = self->search;
    const e2b_string_entry marks[] = {{E2B__KEY_LABEL, search->name},
                                      {E2B_OWNER_KEY, search->options.owner}};
    e2b_sandboxes_list_request filter = {.metadata = {marks, e2b__owner_sought(search) ? 2 : 1}};
    self->listed_at = e2b__wall_ms();
    return e2b__plain_call_pages(self->task.call.client,
                                 (e2b__plain_call){E2B__SEND(sandboxes_list, &filter)},
                                 e2b__child(&self->task), &self->task.error);
}

static void note_holders(searching *self, const e2b__holders *found) {
    e2b__label *label = &self->search->label;
    e2b__label_record *record = &label->record;
    record->listed_at = self->listed_at;
    record->is_in_doubt = record->is_in_doubt && found->count == 0;
    record->holder_count =
        found->count < E2B__RECORDED_HOLDERS ? found->count : E2B__RECORDED_HOLDERS;
    for (size_t i = 0; i < record->holder_count; i++) {
        record->holders[i] = found->items[i].info->sandbox_id;
    }
    e2b__label_store(label);
}

static const char *owner_at(const e2b__holders *found, size_t index) {
    const char *owner = e2b_string_map_get(found->items[index].info->metadata, E2B_OWNER_KEY);
    return owner ? owner : "none";
}

/* Two owners' labels are no duplicates, so neither is the one to pick. */
static e2b_status refuse_several_owners(searching *self, const e2b__holders *found) {
    e2b__buffer each = {0};
    bool differ = false;
    for (size_t i = 0; found->count > 1 && i < found->count; i++) {
        const e2b_api_sandbox_detail *info = found->items[i].info;
        differ = differ || strcmp(owner_at(found, i), owner_at(found, 0)) != 0;
        e2b__buffer_format(&each, "%s%s (%s, owner %s)", i > 0 ? ", " : "", info->sandbox_id,
                           info->state_text, owner_at(found, i));
    }
    const char *ids = e2b__task_take(&self->task, &each);
    return differ ? E2B__FAIL(&self->task.error, E2B_ERROR_INVALID_ARGUMENT,
                              "%zu sandboxes have the label %s, so name one by its id: %s",
                              found->count, self->search->name, ids)
                  : E2B_OK;
}

static e2b_status give(searching *self, const e2b__holders *found) {
    if (found->count > 0 || !self->search->would_create) {
        e2b__label_unclaim(&self->search->label);
    }
    E2B__TRY(refuse_several_owners(self, found));
    return e2b__task_give(&self->task, found, sizeof *found);
}

static e2b_status step(e2b__task *task) {
    searching *self = (searching *)task;
    e2b__label *label = &self->search->label;
    const e2b__holders *found = task->reply;
    E2B__BEGIN(task);
    E2B__TRY(recall(self));
    if (e2b__label_is_trusted(label)) {
        E2B__AWAIT(task, check(self, NULL));
        if (found->count > 0) {
            e2b__label_store(label);
            return give(self, found);
        }
    }
    self->passed_over = label->record.listed_at;
    E2B__AWAIT(task, e2b__await_claim(task, label,
                                      self->search->would_create ? CREATION_PATIENCE_MS
                                                                 : LOOKUP_PATIENCE_MS));
    E2B__TRY(recall(self));
    if (is_answered(self)) {
        if (!self->search->would_create) {
            e2b__label_unclaim(label);
        }
        E2B__AWAIT(task, check(self, NULL));
        return give(self, found);
    }
    E2B__AWAIT(task, e2b__task_sleep(task, book_list(label)));
    E2B__ATTEMPT(task, list(self));
    self->list_failure = task->error;
    E2B__AWAIT(task,
               check(self, task->error.kind == E2B_OK ? e2b__task_keep_reply(task, task) : NULL));
    if (found->count == 0 && self->list_failure.kind != E2B_OK) {
        task->error = self->list_failure;
        return task->error.kind;
    }
    note_holders(self, found);
    E2B__TRY(give(self, found));
    E2B__END(task);
}

e2b_status e2b__await_search(e2b__task *task, e2b__search *search) {
    searching *self;
    E2B__TRY(e2b__label_open(&search->label, task, e2b__owner_sought(search), search->name));
    E2B__TRY(e2b__task_new(&self, sizeof *self, task->call.client, e2b__child(task), &task->error));
    self->search = search;
    return e2b__task_start(&self->task, step, &task->error);
}

e2b_status e2b__await_second_look(e2b__task *task, e2b__search *search) {
    e2b__label_unclaim(&search->label);
    search->is_second_look = true;
    search->since += SECOND_LOOK_MS;
    int64_t wait = search->since - e2b__wall_ms() + 1;
    return e2b__task_sleep(task, wait < 0 ? 0 : wait < SECOND_LOOK_MS ? wait : SECOND_LOOK_MS);
}
