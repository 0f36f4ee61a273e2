#include "sdk/tree/spool.h"

#include "base/local_file.h"
#include "base/posix.h"
#include "sdk/task/slice.h"

enum {
    MOST_FREED_AT_ONCE = 16 * 1024 * 1024
};

typedef struct shrinking {
    e2b__task task;
    int fd;
    off_t size;
    bool is_small;
} shrinking;

e2b_status e2b__spool_open(e2b__spool *spool, e2b__task *task) {
    *spool = (e2b__spool){task->call.client, -1, task->listener.is_blocking};
    return e2b__local_spool(&spool->fd, &task->error);
}

e2b_status e2b__spool_write(e2b__spool *spool, const char *data, size_t size, e2b_error *error) {
    return e2b__local_write(spool->fd, data, size)
               ? E2B_OK
               : E2B__FAIL_ERRNO(error, "write a temporary file (see TMPDIR)");
}

static e2b_status shrink(e2b__task *task) {
    shrinking *self = (shrinking *)task;
    self->size -= MOST_FREED_AT_ONCE;
    self->is_small = self->size <= 0 || ftruncate(self->fd, self->size) != 0;
    return E2B_OK;
}

static e2b_status step(e2b__task *task) {
    shrinking *self = (shrinking *)task;
    E2B__BEGIN(task);
    E2B__AWAIT_SLICES(task, shrink, &self->is_small);
    E2B__END(task);
}

static void release(e2b__task *task) {
    e2b__local_close(&((shrinking *)task)->fd);
}

void e2b__spool_close(e2b__spool *spool) {
    if (!spool->client) {
        return;
    }
    off_t size = spool->is_for_blocking_call ? 0 : lseek(spool->fd, 0, SEEK_END);
    shrinking *self;
    if (size > MOST_FREED_AT_ONCE &&
        e2b__task_new(&self, sizeof *self, spool->client, e2b__clean_up(), NULL) == E2B_OK) {
        self->task.release = release;
        self->fd = spool->fd;
        self->size = size;
        e2b__task_start(&self->task, step, NULL);
    } else {
        e2b__local_close(&spool->fd);
    }
    spool->client = NULL;
}
