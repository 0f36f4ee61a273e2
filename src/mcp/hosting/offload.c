#include "mcp/hosting/offload.h"

enum {
    PATIENCE_MS = 30000
};

typedef struct offload_wait {
    e2b__task task;
    event_loop *loop;
    mcp_offload *work;
    bool is_running;
} offload_wait;

const char *mcp_offload_text(mcp_offload *work, const char *text) {
    const char *copy = text ? e2b__arena_text(e2b__owner_arena(work), text) : NULL;
    work->lacks_memory = work->lacks_memory || (text && !copy);
    return copy;
}

static void run(uv_work_t *request) {
    mcp_offload *work = request->data;
    if (work->run(work, &work->error) == E2B_OK) {
        e2b__succeed(&work->error);
    }
}

static void on_done(uv_work_t *request, int outcome) {
    (void)outcome;
    mcp_offload *work = request->data;
    if (work->wait) {
        work->wait->is_running = false;
        e2b__task_wake(&work->wait->task);
    } else {
        e2b_free(work);
    }
}

static void release(e2b__task *task) {
    offload_wait *self = (offload_wait *)task;
    if (self->is_running) {
        self->work->wait = NULL;
        (void)uv_cancel((uv_req_t *)&self->work->request);
    } else {
        e2b_free(self->work);
    }
}

static e2b_status step(e2b__task *task) {
    offload_wait *self = (offload_wait *)task;
    mcp_offload *work = self->work;
    E2B__BEGIN(task);
    work->request.data = work;
    work->wait = self;
    E2B__TRY(loop_check(uv_queue_work(&self->loop->uv, &work->request, run, on_done),
                        "start a thread", &task->error));
    self->is_running = true;
    E2B__AWAIT(task, e2b__task_sleep(task, PATIENCE_MS));
    if (self->is_running) {
        return E2B__FAIL(&task->error, E2B_ERROR_TIMEOUT, "it took too long, and may yet happen");
    }
    task->error = work->error;
    E2B__TRY(task->error.kind);
    task->result = work;
    self->work = NULL;
    E2B__END(task);
}

e2b_status mcp_await_offload(e2b__task *task, event_loop *loop, mcp_offload *work) {
    offload_wait *self;
    e2b_status status =
        work->lacks_memory || task->out_of_memory
            ? E2B__FAIL_MEMORY(&task->error)
            : e2b__task_new(&self, sizeof *self, task->call.client, e2b__child(task), &task->error);
    if (status != E2B_OK) {
        e2b_free(work);
        return status;
    }
    self->loop = loop;
    self->work = work;
    self->task.release = release;
    return e2b__task_start(&self->task, step, &task->error);
}
