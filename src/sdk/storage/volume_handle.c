#include "sdk/storage/volume_handle.h"

#include "sdk/storage/volume.h"
#include "sdk/task/export.h"

typedef struct connecting {
    e2b__task task;
    const char *volume; /* The caller's, and only for the first step. */
} connecting;

static void let_go(void *owner) {
    e2b_volume_handle *handle = owner;
    if (--handle->holders == 0) {
        e2b_free(handle->found);
        e2b__owner_release(handle);
    }
}

static e2b_status give_handle(e2b__task *task) {
    e2b_volume_handle *handle = task->result = e2b__owner_new(sizeof *handle);
    if (!handle) {
        return E2B__FAIL_MEMORY(&task->error);
    }
    e2b_api_volume_and_token *found = task->reply;
    task->reply = NULL;
    *handle = (e2b_volume_handle){.client = task->call.client,
                                  .id = e2b__arena_text(e2b__owner_arena(handle), found->volume_id),
                                  .name = e2b__arena_text(e2b__owner_arena(handle), found->name),
                                  .found = found,
                                  .holders = 1};
    e2b__owner_on_free(handle, let_go);
    return handle->id && handle->name ? E2B_OK : E2B__FAIL_MEMORY(&task->error);
}

static e2b_status step(e2b__task *task) {
    E2B__BEGIN(task);
    E2B__AWAIT(task, e2b__volume_find(task->call.client, ((connecting *)task)->volume,
                                      e2b__child(task), &task->error));
    E2B__TRY(give_handle(task));
    E2B__END(task);
}

static e2b_status connect_to(e2b_client *client, const char *volume, e2b__listener listener,
                             e2b_error *error) {
    connecting *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, client, listener, error));
    self->volume = volume;
    return e2b__task_start(&self->task, step, error);
}

E2B__EXPORT_GIVING(e2b_volume_handle, e2b_volume_connect, (e2b_client * client, const char *volume),
                   connect_to, (client, volume))

const char *e2b_volume_handle_id(const e2b_volume_handle *volume) {
    return volume->id;
}

const char *e2b_volume_handle_name(const e2b_volume_handle *volume) {
    return volume->name;
}
