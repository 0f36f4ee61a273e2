/* The files in a volume. Each call finds the volume, and then uses the token that came with it. */
#include "sdk/storage/volume.h"

#include "base/utf8.h"
#include "sdk/task/forward.h"

typedef struct volume_task volume_task;
/* Makes the call on the files, once the volume has been found. */
typedef e2b_status action_fn(volume_task *self, const e2b_api_volume_and_token *volume);

/* What a public function asks for. */
typedef struct volume_call {
    action_fn *action;
    const char *volume;
    const char *path;
    const e2b_volume_file_options *options;
    const e2b_source *content;
} volume_call;

struct volume_task {
    e2b__task task;
    action_fn *action;
    const char *volume; /* The caller's, and only for the first step. */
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

static e2b_status step(e2b__task *task) {
    volume_task *self = (volume_task *)task;
    E2B__BEGIN(task);
    if (!e2b__text_is_set(self->path)) {
        return E2B__FAIL(&task->error, E2B_ERROR_INVALID_ARGUMENT, "the path is missing");
    }
    E2B__AWAIT(task,
               e2b__volume_find(task->call.client, self->volume, e2b__child(task), &task->error));
    E2B__AWAIT(task, self->action(self, task->reply));
    task->result = task->reply;
    task->reply = NULL;
    E2B__END(task);
}

static e2b_status run(e2b_client *client, volume_call wanted, e2b__listener listener,
                      e2b_error *error) {
    volume_task *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, client, listener, error));
    e2b__task *task = &self->task;
    self->action = wanted.action;
    self->volume = wanted.volume;
    self->path = e2b__task_text(task, wanted.path);
    self->options = E2B__OR_DEFAULTS(wanted.options);
    self->options.call.headers = e2b__task_map(task, self->options.call.headers);
    self->content = E2B__OR_DEFAULTS(wanted.content);
    self->content.bytes = e2b__task_bytes(task, self->content.bytes);
    return e2b__task_start(task, step, error);
}

static e2b_status forward(volume_task *self, e2b__forward call) {
    return e2b__forward_to(self->task.call.client, call, e2b__child(&self->task),
                           &self->task.error);
}

static e2b_status list_entries(volume_task *self, const e2b_api_volume_and_token *volume) {
    e2b_volume_content_list_dir_request request = {IN(self, volume)};
    if (self->options.depth > 0) {
        E2B_SET(request.depth, self->options.depth);
    }
    e2b__forward call = {E2B__SEND(volume_content_list_dir, &request),
                         E2B__GIVE(volume_content_list_dir, body)};
    return forward(self, call);
}

E2B__EXPORT_GIVING(e2b_volume_entry_stat_list, e2b_volume_file_list,
                   (e2b_client * client, const char *volume, const char *path,
                    const e2b_volume_file_options *options),
                   run, (client, (volume_call){list_entries, volume, path, options, NULL}))

static void review_existence(e2b__task *task) {
    bool exists = task->error.kind == E2B_OK;
    if (exists || task->error.kind == E2B_ERROR_NOT_FOUND) {
        e2b__succeed(&task->error);
        e2b__task_answer(task, exists);
    }
}

static e2b_status check_existence(volume_task *self, const e2b_api_volume_and_token *volume) {
    e2b_volume_content_stat_request request = {IN(self, volume)};
    e2b__forward call = {E2B__SEND(volume_content_stat, &request), .review = review_existence};
    return forward(self, call);
}

E2B__EXPORT_ANSWERING(e2b_volume_file_exists,
                      (e2b_client * client, const char *volume, const char *path,
                       const e2b_volume_file_options *options),
                      run, (client, (volume_call){check_existence, volume, path, options, NULL}))

static e2b_status describe(volume_task *self, const e2b_api_volume_and_token *volume) {
    e2b_volume_content_stat_request request = {IN(self, volume)};
    e2b__forward call = {E2B__SEND(volume_content_stat, &request),
                         E2B__GIVE(volume_content_stat, body)};
    return forward(self, call);
}

E2B__EXPORT_GIVING(e2b_volume_entry_stat, e2b_volume_file_get_info,
                   (e2b_client * client, const char *volume, const char *path,
                    const e2b_volume_file_options *options),
                   run, (client, (volume_call){describe, volume, path, options, NULL}))

static e2b_status read_content(volume_task *self, const e2b_api_volume_and_token *volume) {
    e2b_volume_content_read_file_request request = {IN(self, volume), .sink = self->options.sink};
    e2b__forward call = {E2B__SEND(volume_content_read_file, &request),
                         E2B__GIVE(volume_content_read_file, body)};
    return forward(self, call);
}

E2B__EXPORT_GIVING(e2b_bytes, e2b_volume_file_read,
                   (e2b_client * client, const char *volume, const char *path,
                    const e2b_volume_file_options *options),
                   run, (client, (volume_call){read_content, volume, path, options, NULL}))

static e2b_status write_content(volume_task *self, const e2b_api_volume_and_token *volume) {
    e2b_volume_content_write_file_request request = {
        IN(self, volume), ATTRIBUTES(self), .force = E2B_SOME(true), .body = self->content};
    e2b__forward call = {E2B__SEND(volume_content_write_file, &request)};
    return forward(self, call);
}

E2B__EXPORT(e2b_volume_file_write,
            (e2b_client * client, const char *volume, const char *path, const e2b_source *content,
             const e2b_volume_file_options *options),
            run, (client, (volume_call){write_content, volume, path, options, content}))

static e2b_status make_directory(volume_task *self, const e2b_api_volume_and_token *volume) {
    e2b_volume_content_create_dir_request request = {IN(self, volume), ATTRIBUTES(self),
                                                     .force = E2B_SOME(true)};
    e2b__forward call = {E2B__SEND(volume_content_create_dir, &request)};
    return forward(self, call);
}

E2B__EXPORT(e2b_volume_file_make_dir,
            (e2b_client * client, const char *volume, const char *path,
             const e2b_volume_file_options *options),
            run, (client, (volume_call){make_directory, volume, path, options, NULL}))

static e2b_status set_attributes(volume_task *self, const e2b_api_volume_and_token *volume) {
    e2b_volume_content_update_metadata_request request = {IN(self, volume),
                                                          .body = {ATTRIBUTES(self)}};
    e2b__forward call = {E2B__SEND(volume_content_update_metadata, &request)};
    return forward(self, call);
}

E2B__EXPORT(e2b_volume_file_update,
            (e2b_client * client, const char *volume, const char *path,
             const e2b_volume_file_options *options),
            run, (client, (volume_call){set_attributes, volume, path, options, NULL}))

static e2b_status remove_path(volume_task *self, const e2b_api_volume_and_token *volume) {
    e2b_volume_content_remove_request request = {IN(self, volume)};
    e2b__forward call = {E2B__SEND(volume_content_remove, &request), .removes = true};
    return forward(self, call);
}

E2B__EXPORT(e2b_volume_file_remove,
            (e2b_client * client, const char *volume, const char *path,
             const e2b_volume_file_options *options),
            run, (client, (volume_call){remove_path, volume, path, options, NULL}))
