/* Making, finding and deleting volumes. */
#include "sdk/storage/volume.h"

#include "sdk/task/plain_call.h"

#include <string.h>

#define FEATURE "volumes"

typedef struct search {
    e2b__task task;
    const char *wanted;
} search;

static e2b_status create_volume(e2b_client *client, const char *name, e2b__listener listener,
                                e2b_error *error) {
    e2b_volumes_create_request request = {.body.name = name};
    e2b__plain_call call = {E2B__SEND(volumes_create, &request), E2B__GIVE(volumes_create, body),
                            .optional_feature = FEATURE};
    return e2b__plain_call_to(client, call, listener, error);
}

E2B__EXPORT_GIVING(e2b_api_volume_and_token, e2b_volume_create,
                   (e2b_client * client, const char *name), create_volume, (client, name))

static e2b_status list_volumes(e2b_client *client, e2b__listener listener, e2b_error *error) {
    e2b__plain_call call = {E2B__SEND(volumes_list, NULL), E2B__GIVE(volumes_list, body),
                            .optional_feature = FEATURE};
    return e2b__plain_call_to(client, call, listener, error);
}

E2B__EXPORT_GIVING(e2b_api_volume_list, e2b_volume_list, (e2b_client * client), list_volumes,
                   (client))

static e2b_status get_by_id(e2b__task *task, const char *id) {
    return E2B__CALL(task, volumes_get, &(e2b_volumes_get_request){.volume_id = id});
}

static e2b_status get_by_name(e2b__task *task, const char *name) {
    const e2b_api_volume_list *volumes = task->reply;
    for (size_t i = 0; i < volumes->count; i++) {
        if (strcmp(volumes->items[i].name, name) == 0) {
            return get_by_id(task, volumes->items[i].volume_id);
        }
    }
    return E2B__FAIL(&task->error, E2B_ERROR_NOT_FOUND, "no volume has the id or name %s", name);
}

static bool was_not_an_id(const e2b_error *error) {
    return error->http_status != 0 &&
           (error->kind == E2B_ERROR_NOT_FOUND || error->kind == E2B_ERROR_INVALID_ARGUMENT ||
            error->kind == E2B_ERROR_UNSUPPORTED);
}

static e2b_status find_step(e2b__task *task) {
    search *self = (search *)task;
    E2B__BEGIN(task);
    E2B__ATTEMPT(task, get_by_id(task, self->wanted));
    if (was_not_an_id(&task->error)) {
        /* The list also shows whether this host has volumes at all. */
        E2B__AWAIT(task, list_volumes(task->call.client, e2b__child(task), &task->error));
        E2B__ATTEMPT(task, get_by_name(task, self->wanted));
    }
    E2B__TRY(task->error.kind);
    E2B__TRY(e2b__task_give(task, &((e2b_volumes_get_result *)task->reply)->body,
                            sizeof(e2b_api_volume_and_token)));
    E2B__END(task);
}

static e2b_status delete_step(e2b__task *task) {
    const e2b_api_volume_and_token *found = task->reply;
    E2B__BEGIN(task);
    E2B__AWAIT(task, e2b__volume_find(task->call.client, ((search *)task)->wanted, e2b__child(task),
                                      &task->error));
    E2B__ATTEMPT(task, E2B__CALL(task, volumes_delete,
                                 &(e2b_volumes_delete_request){.volume_id = found->volume_id}));
    e2b__forgive_repeated_removal(&task->error);
    E2B__TRY(task->error.kind);
    E2B__END(task);
}

static e2b_status start_search(e2b_client *client, const char *volume, e2b__step_fn *step,
                               e2b__listener listener, e2b_error *error) {
    search *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, client, listener, error));
    self->wanted = e2b__task_text(&self->task, volume);
    return e2b__task_start(&self->task, step, error);
}

e2b_status e2b__volume_find(e2b_client *client, const char *volume, e2b__listener listener,
                            e2b_error *error) {
    return start_search(client, volume, find_step, listener, error);
}

E2B__EXPORT_GIVING(e2b_api_volume_and_token, e2b_volume_get_info,
                   (e2b_client * client, const char *volume), e2b__volume_find, (client, volume))

static e2b_status delete_volume(e2b_client *client, const char *volume, e2b__listener listener,
                                e2b_error *error) {
    return start_search(client, volume, delete_step, listener, error);
}

E2B__EXPORT(e2b_volume_delete, (e2b_client * client, const char *volume), delete_volume,
            (client, volume))
