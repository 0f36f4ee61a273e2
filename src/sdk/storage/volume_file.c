/* The files in a volume. A call uses its handle's token, or else finds the volume for one. */
#include "sdk/storage/volume.h"

#include "base/utf8.h"
#include "sdk/storage/volume_handle.h"
#include "sdk/task/plain_call.h"

typedef struct volume_task volume_task;
/* Makes the call on the files, once the volume has been found. */
typedef e2b_status action_fn(volume_task *self, const e2b_api_volume_and_token *volume);

/* What a public function asks for. */
typedef struct volume_call {
    action_fn *action;
    const char *path;
    const e2b_volume_file_options *options;
    const e2b_source *content;
} volume_call;

struct volume_task {
    e2b__task task;
    action_fn *action;
    const char *volume;        /* The caller's, or the handle's id. */
    e2b_volume_handle *handle; /* NULL, or held until the end. */
    const char *path;
    e2b_volume_file_options options;
    e2b_source content;
};

/* The members that all these requests begin with. */
#define IN(self, found)                                                           \
    .options = (self)->options.call, .volume = {(found)->domain, (found)->token}, \
    .volume_id = (found)->volume_id, .path = (self)->path
#define ATTRIBUTES(self) \
    .uid = (self)->options.uid, .gid = (self)->options.gid, .mode = (self)->options.mode

static void release(e2b__task *task) {
    e2b_free(((volume_task *)task)->handle);
}

/* A stream cannot be read again, so it must not meet a token that has expired. */
static bool can_try_held_token(const volume_task *self) {
    const e2b_source *content = &self->content;
    return self->handle && !content->read && !content->fd.present && content->fd.value == 0;
}

static e2b_status act_with_fresh_token(volume_task *self) {
    e2b_api_volume_and_token *found = self->task.reply;
    if (self->handle) {
        e2b_free(self->handle->found);
        self->handle->found = found;
        self->task.reply = NULL;
    }
    return self->action(self, found);
}

static e2b_status step(e2b__task *task) {
    volume_task *self = (volume_task *)task;
    E2B__BEGIN(task);
    if (!e2b__text_is_set(self->path)) {
        return E2B__FAIL(&task->error, E2B_ERROR_INVALID_ARGUMENT, "the path is missing");
    }
    if (can_try_held_token(self)) {
        E2B__ATTEMPT(task, self->action(self, self->handle->found));
    }
    if (!can_try_held_token(self) || task->error.kind == E2B_ERROR_AUTHENTICATION) {
        E2B__AWAIT(task, e2b__volume_find(task->call.client, self->volume, e2b__child(task),
                                          &task->error));
        E2B__ATTEMPT(task, act_with_fresh_token(self));
    }
    E2B__TRY(task->error.kind);
    task->result = task->reply;
    task->reply = NULL;
    E2B__END(task);
}

static e2b_status start(volume_task *self, volume_call wanted, e2b_error *error) {
    e2b__task *task = &self->task;
    self->action = wanted.action;
    self->path = e2b__task_text(task, wanted.path);
    self->options = E2B__OR_DEFAULTS(wanted.options);
    self->options.call.headers = e2b__task_map(task, self->options.call.headers);
    if (!self->options.force.present) {
        E2B_SET(self->options.force, true);
    }
    self->content = E2B__OR_DEFAULTS(wanted.content);
    self->content.bytes = e2b__task_bytes(task, self->content.bytes);
    return e2b__task_start(task, step, error);
}

static e2b_status run(e2b_client *client, const char *volume, volume_call wanted,
                      e2b__listener listener, e2b_error *error) {
    volume_task *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, client, listener, error));
    self->volume = volume;
    return start(self, wanted, error);
}

static e2b_status run_with(e2b_volume_handle *handle, volume_call wanted, e2b__listener listener,
                           e2b_error *error) {
    if (!handle) {
        e2b__listener_clear(listener);
        return E2B__FAIL(error, E2B_ERROR_MISUSE, "the volume's handle is NULL");
    }
    volume_task *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, handle->client, listener, error));
    handle->holders++;
    self->task.release = release;
    self->handle = handle;
    self->volume = handle->id;
    return start(self, wanted, error);
}

static e2b_status call_volume(volume_task *self, e2b__plain_call call) {
    return e2b__plain_call_to(self->task.call.client, call, e2b__child(&self->task),
                              &self->task.error);
}

static e2b_status list_entries(volume_task *self, const e2b_api_volume_and_token *volume) {
    e2b_volume_content_list_dir_request request = {IN(self, volume)};
    if (self->options.depth > 0) {
        E2B_SET(request.depth, self->options.depth);
    }
    e2b__plain_call call = {E2B__SEND(volume_content_list_dir, &request),
                            E2B__GIVE(volume_content_list_dir, body)};
    return call_volume(self, call);
}

E2B__EXPORT_GIVING(e2b_volume_entry_stat_list, e2b_volume_file_list,
                   (e2b_client * client, const char *volume, const char *path,
                    const e2b_volume_file_options *options),
                   run, (client, volume, (volume_call){list_entries, path, options, NULL}))
E2B__EXPORT_GIVING(e2b_volume_entry_stat_list, e2b_volume_handle_list,
                   (e2b_volume_handle * volume, const char *path,
                    const e2b_volume_file_options *options),
                   run_with, (volume, (volume_call){list_entries, path, options, NULL}))

static void review_existence(e2b__task *task) {
    bool exists = task->error.kind == E2B_OK;
    if (exists || task->error.kind == E2B_ERROR_NOT_FOUND) {
        e2b__succeed(&task->error);
        e2b__task_answer(task, exists);
    }
}

static e2b_status check_existence(volume_task *self, const e2b_api_volume_and_token *volume) {
    e2b_volume_content_stat_request request = {IN(self, volume)};
    e2b__plain_call call = {E2B__SEND(volume_content_stat, &request), .review = review_existence};
    return call_volume(self, call);
}

E2B__EXPORT_ANSWERING(e2b_volume_file_exists,
                      (e2b_client * client, const char *volume, const char *path,
                       const e2b_volume_file_options *options),
                      run, (client, volume, (volume_call){check_existence, path, options, NULL}))
E2B__EXPORT_ANSWERING(e2b_volume_handle_exists,
                      (e2b_volume_handle * volume, const char *path,
                       const e2b_volume_file_options *options),
                      run_with, (volume, (volume_call){check_existence, path, options, NULL}))

static e2b_status describe(volume_task *self, const e2b_api_volume_and_token *volume) {
    e2b_volume_content_stat_request request = {IN(self, volume)};
    e2b__plain_call call = {E2B__SEND(volume_content_stat, &request),
                            E2B__GIVE(volume_content_stat, body)};
    return call_volume(self, call);
}

E2B__EXPORT_GIVING(e2b_volume_entry_stat, e2b_volume_file_get_info,
                   (e2b_client * client, const char *volume, const char *path,
                    const e2b_volume_file_options *options),
                   run, (client, volume, (volume_call){describe, path, options, NULL}))
E2B__EXPORT_GIVING(e2b_volume_entry_stat, e2b_volume_handle_get_info,
                   (e2b_volume_handle * volume, const char *path,
                    const e2b_volume_file_options *options),
                   run_with, (volume, (volume_call){describe, path, options, NULL}))

static e2b_status read_content(volume_task *self, const e2b_api_volume_and_token *volume) {
    e2b_volume_content_read_file_request request = {IN(self, volume), .sink = self->options.sink};
    e2b__plain_call call = {E2B__SEND(volume_content_read_file, &request),
                            E2B__GIVE(volume_content_read_file, body)};
    return call_volume(self, call);
}

E2B__EXPORT_GIVING(e2b_bytes, e2b_volume_file_read,
                   (e2b_client * client, const char *volume, const char *path,
                    const e2b_volume_file_options *options),
                   run, (client, volume, (volume_call){read_content, path, options, NULL}))
E2B__EXPORT_GIVING(e2b_bytes, e2b_volume_handle_read,
                   (e2b_volume_handle * volume, const char *path,
                    const e2b_volume_file_options *options),
                   run_with, (volume, (volume_call){read_content, path, options, NULL}))

static e2b_status write_content(volume_task *self, const e2b_api_volume_and_token *volume) {
    e2b_volume_content_write_file_request request = {
        IN(self, volume), ATTRIBUTES(self), .force = self->options.force, .body = self->content};
    e2b__plain_call call = {E2B__SEND(volume_content_write_file, &request)};
    return call_volume(self, call);
}

E2B__EXPORT(e2b_volume_file_write,
            (e2b_client * client, const char *volume, const char *path, const e2b_source *content,
             const e2b_volume_file_options *options),
            run, (client, volume, (volume_call){write_content, path, options, content}))
E2B__EXPORT(e2b_volume_handle_write,
            (e2b_volume_handle * volume, const char *path, const e2b_source *content,
             const e2b_volume_file_options *options),
            run_with, (volume, (volume_call){write_content, path, options, content}))

static e2b_status make_directory(volume_task *self, const e2b_api_volume_and_token *volume) {
    e2b_volume_content_create_dir_request request = {IN(self, volume), ATTRIBUTES(self),
                                                     .force = self->options.force};
    e2b__plain_call call = {E2B__SEND(volume_content_create_dir, &request)};
    return call_volume(self, call);
}

E2B__EXPORT(e2b_volume_file_make_dir,
            (e2b_client * client, const char *volume, const char *path,
             const e2b_volume_file_options *options),
            run, (client, volume, (volume_call){make_directory, path, options, NULL}))
E2B__EXPORT(e2b_volume_handle_make_dir,
            (e2b_volume_handle * volume, const char *path, const e2b_volume_file_options *options),
            run_with, (volume, (volume_call){make_directory, path, options, NULL}))

static e2b_status set_attributes(volume_task *self, const e2b_api_volume_and_token *volume) {
    e2b_volume_content_update_metadata_request request = {IN(self, volume),
                                                          .body = {ATTRIBUTES(self)}};
    e2b__plain_call call = {E2B__SEND(volume_content_update_metadata, &request)};
    return call_volume(self, call);
}

E2B__EXPORT(e2b_volume_file_update,
            (e2b_client * client, const char *volume, const char *path,
             const e2b_volume_file_options *options),
            run, (client, volume, (volume_call){set_attributes, path, options, NULL}))
E2B__EXPORT(e2b_volume_handle_update,
            (e2b_volume_handle * volume, const char *path, const e2b_volume_file_options *options),
            run_with, (volume, (volume_call){set_attributes, path, options, NULL}))

static e2b_status remove_path(volume_task *self, const e2b_api_volume_and_token *volume) {
    e2b_volume_content_remove_request request = {IN(self, volume)};
    e2b__plain_call call = {E2B__SEND(volume_content_remove, &request), .removes = true};
    return call_volume(self, call);
}

E2B__EXPORT(e2b_volume_file_remove,
            (e2b_client * client, const char *volume, const char *path,
             const e2b_volume_file_options *options),
            run, (client, volume, (volume_call){remove_path, path, options, NULL}))
E2B__EXPORT(e2b_volume_handle_remove,
            (e2b_volume_handle * volume, const char *path, const e2b_volume_file_options *options),
            run_with, (volume, (volume_call){remove_path, path, options, NULL}))
