/* Every item of a paged list, as one result. */
#include "sdk/task/plain_call.h"

#include "call/pager.h"

typedef struct gathering {
    e2b__task task;
    e2b__plain_call call;
    e2b__pager pager;
    e2b__buffer items;
} gathering;

static void release(e2b__task *task) {
    e2b__buffer_release(&((gathering *)task)->items);
    e2b__buffer_release(&((gathering *)task)->pager.cursors);
}

/* The result takes the page over, since the items point into it. */
static e2b_status take_page(gathering *self) {
    e2b__task *task = &self->task;
    const e2b__payload *body = &self->call.operation->receives;
    E2B__TRY(e2b__pager_turn(&self->pager, task->reply, &task->error));
    e2b__items page = e2b__items_get((const char *)task->reply + body->offset);
    e2b__buffer_add(&self->items, page.items, page.count * body->schema->item->size);
    ((e2b__items *)task->result)->count += page.count;
    e2b__task_keep_reply(task, task->result);
    return E2B_OK;
}

static e2b_status step(e2b__task *task) {
    gathering *self = (gathering *)task;
    E2B__BEGIN(task);
    E2B__TRY(e2b__task_give(task, &(e2b__items){0}, sizeof(e2b__items)));
    do {
        E2B__AWAIT(task, e2b__plain_call_to(task->call.client, self->call, e2b__child(task),
                                            &task->error));
        E2B__TRY(take_page(self));
    } while (self->pager.has_more);
    e2b__items *all = task->result;
    all->items = e2b__arena_take(e2b__owner_arena(all), &self->items);
    E2B__TRY(all->items ? E2B_OK : E2B__FAIL_MEMORY(&task->error));
    E2B__END(task);
}

e2b_status e2b__plain_call_pages(e2b_client *client, e2b__plain_call call, e2b__listener listener,
                                 e2b_error *error) {
    gathering *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, client, listener, error));
    self->task.release = release;
    self->pager.operation = call.operation;
    self->pager.request = e2b__task_request(&self->task, call.operation, call.request);
    self->call = call;
    self->call.request = self->pager.request;
    self->call.size = call.operation->result->size;
    return e2b__task_start(&self->task, step, error);
}
