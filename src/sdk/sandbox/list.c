/* Listing sandboxes across pages. */
#include "sdk/task/export.h"

#include <string.h>

typedef struct listing {
    e2b__task task;
    e2b_sandboxes_list_request request;
    e2b__buffer items;
} listing;

static void release(e2b__task *task) {
    e2b__buffer_release(&((listing *)task)->items);
}

/* The result takes the page over, since the items point into it. */
static e2b_status take_page(listing *self) {
    e2b__task *task = &self->task;
    const e2b_sandboxes_list_result *page = task->reply;
    const char *previous = self->request.next_token;
    if (*page->next_token && previous && strcmp(previous, page->next_token) == 0) {
        return E2B__FAIL(&task->error, E2B_ERROR_MALFORMED,
                         "malformed reply: a page names itself as the next one");
    }
    e2b__buffer_add(&self->items, page->body.items, page->body.count * sizeof *page->body.items);
    self->request.next_token = page->next_token;
    e2b__owner_adopt(task->result, task->reply);
    task->reply = NULL;
    return E2B_OK;
}

static e2b_status gather(listing *self) {
    e2b_api_listed_sandbox_list *list = self->task.result;
    list->count = self->items.size / sizeof *list->items;
    list->items = (const void *)e2b__arena_take(e2b__owner_arena(list), &self->items);
    return list->items ? E2B_OK : E2B__FAIL_MEMORY(&self->task.error);
}

static e2b_status step(e2b__task *task) {
    listing *self = (listing *)task;
    E2B__BEGIN(task);
    E2B__TRY(e2b__task_give(task, &(e2b_api_listed_sandbox_list){0},
                            sizeof(e2b_api_listed_sandbox_list)));
    do {
        E2B__AWAIT(task, E2B__CALL(task, sandboxes_list, &self->request));
        E2B__TRY(take_page(self));
    } while (*self->request.next_token);
    E2B__TRY(gather(self));
    E2B__END(task);
}

static void copy_filter(listing *self, const e2b_sandboxes_list_request *filter) {
    e2b__task *task = &self->task;
    e2b_bytes states = {(const char *)filter->state.items,
                        filter->state.count * sizeof *filter->state.items};
    self->request = *filter;
    self->request.options.headers = e2b__task_map(task, filter->options.headers);
    self->request.metadata = e2b__task_map(task, filter->metadata);
    self->request.state.items = (const void *)e2b__task_bytes(task, states).data;
    self->request.template_ = e2b__task_text(task, filter->template_);
    self->request.next_token = e2b__task_text(task, filter->next_token);
}

static e2b_status list(e2b_client *client, const e2b_sandboxes_list_request *filter,
                       e2b__listener listener, e2b_error *error) {
    listing *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, client, listener, error));
    self->task.release = release;
    if (filter) {
        copy_filter(self, filter);
    }
    return e2b__task_start(&self->task, step, error);
}

E2B__EXPORT_GIVING(e2b_api_listed_sandbox_list, e2b_sandbox_list,
                   (e2b_client * client, const e2b_sandboxes_list_request *filter), list,
                   (client, filter))
