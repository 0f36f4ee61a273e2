/* The files in a volume. Each call finds the volume, and then uses the token that came with it. */
#include "sdk/storage/volume.h"

#include "base/utf8.h"
#include "sdk/task/forward.h"

typedef struct visit visit;
/* Makes the call on the files, once the volume has been found. */
typedef e2b_status action_fn(visit *self, const e2b_api_volume_and_token *volume);

/* What a public function asks for. */
typedef struct errand {
    action_fn *action;
    const char *volume;
    const char *path;
    const e2b_volume_file_options *options;
    const e2b_source *content;
} errand;

struct visit {
    e2b_task task;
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

E2B_DEFINE_NOTIFY(notify_info, e2b_volume_file_info_done)
E2B_DEFINE_NOTIFY(notify_list, e2b_volume_file_list_done)
E2B_DEFINE_NOTIFY(notify_content, e2b_volume_file_read_done)

static e2b_status step(e2b_task *task) {
    visit *self = (visit *)task;
    E2B_BEGIN(task);
    if (!e2b_text_is_set(self->path)) {
        return E2B_FAIL(&task->error, E2B_ERROR_INVALID_ARGUMENT, "the path is missing");
    }
    E2B_AWAIT(task,
              e2b_volume_find(task->call.client, self->volume, e2b_child(task), &task->error));
    E2B_AWAIT(task, self->action(self, task->reply));
    task->result = task->reply;
    task->reply = NULL;
    E2B_END(task);
}

static e2b_status run(e2b_client *client, errand wanted, e2b_listener listener, e2b_error *error) {
    visit *self;
    E2B_TRY(e2b_task_new(&self, sizeof *self, client, listener, error));
    e2b_task *task = &self->task;
    self->action = wanted.action;
    self->volume = wanted.volume;
    self->path = e2b_task_text(task, wanted.path);
    self->options = E2B_OR_DEFAULTS(wanted.options);
    self->options.call.headers = e2b_task_map(task, self->options.call.headers);
    self->content = E2B_OR_DEFAULTS(wanted.content);
    self->content.bytes = e2b_task_bytes(task, self->content.bytes);
    return e2b_task_start(task, step, error);
}

static e2b_status forward(visit *self, e2b_forward call) {
    return e2b_forward_to(self->task.call.client, call, e2b_child(&self->task), &self->task.error);
}

static e2b_status list_entries(visit *self, const e2b_api_volume_and_token *volume) {
    e2b_volume_content_list_dir_request request = {IN(self, volume)};
    if (self->options.depth > 0) {
        E2B_SET(request.depth, self->options.depth);
    }
    e2b_forward call = {E2B_SEND(e2b_volume_content_list_dir, &request),
                        E2B_GIVE(e2b_volume_content_list_dir, body)};
    return forward(self, call);
}

e2b_status e2b_volume_file_list(e2b_client *client, const char *volume, const char *path,
                                const e2b_volume_file_options *options,
                                e2b_volume_entry_stat_list **entries, e2b_error *error) {
    errand wanted = {list_entries, volume, path, options, NULL};
    return run(client, wanted, E2B_BLOCKING(entries), error);
}

e2b_status e2b_volume_file_list_async(e2b_client *client, const char *volume, const char *path,
                                      const e2b_volume_file_options *options,
                                      e2b_volume_file_list_done *done, void *context,
                                      e2b_call **call, e2b_error *error) {
    errand wanted = {list_entries, volume, path, options, NULL};
    return run(client, wanted, E2B_ASYNC(notify_list, done, context, call), error);
}

static void review_existence(e2b_task *task) {
    bool exists = task->error.kind == E2B_OK;
    if (exists || task->error.kind == E2B_ERROR_NOT_FOUND) {
        e2b_succeed(&task->error);
        e2b_task_answer(task, exists);
    }
}

static e2b_status check_existence(visit *self, const e2b_api_volume_and_token *volume) {
    e2b_volume_content_stat_request request = {IN(self, volume)};
    e2b_forward call = {E2B_SEND(e2b_volume_content_stat, &request), .review = review_existence};
    return forward(self, call);
}

e2b_status e2b_volume_file_exists(e2b_client *client, const char *volume, const char *path,
                                  const e2b_volume_file_options *options, bool *exists,
                                  e2b_error *error) {
    errand wanted = {check_existence, volume, path, options, NULL};
    void *answer;
    e2b_status status = run(client, wanted, E2B_BLOCKING(&answer), error);
    e2b_answer_store(answer, exists);
    return status;
}

e2b_status e2b_volume_file_exists_async(e2b_client *client, const char *volume, const char *path,
                                        const e2b_volume_file_options *options,
                                        e2b_answer_done *done, void *context, e2b_call **call,
                                        e2b_error *error) {
    errand wanted = {check_existence, volume, path, options, NULL};
    return run(client, wanted, E2B_ASYNC(e2b_notify_answer, done, context, call), error);
}

static e2b_status describe(visit *self, const e2b_api_volume_and_token *volume) {
    e2b_volume_content_stat_request request = {IN(self, volume)};
    e2b_forward call = {E2B_SEND(e2b_volume_content_stat, &request),
                        E2B_GIVE(e2b_volume_content_stat, body)};
    return forward(self, call);
}

e2b_status e2b_volume_file_get_info(e2b_client *client, const char *volume, const char *path,
                                    const e2b_volume_file_options *options,
                                    e2b_volume_entry_stat **info, e2b_error *error) {
    errand wanted = {describe, volume, path, options, NULL};
    return run(client, wanted, E2B_BLOCKING(info), error);
}

e2b_status e2b_volume_file_get_info_async(e2b_client *client, const char *volume, const char *path,
                                          const e2b_volume_file_options *options,
                                          e2b_volume_file_info_done *done, void *context,
                                          e2b_call **call, e2b_error *error) {
    errand wanted = {describe, volume, path, options, NULL};
    return run(client, wanted, E2B_ASYNC(notify_info, done, context, call), error);
}

static e2b_status read_content(visit *self, const e2b_api_volume_and_token *volume) {
    e2b_volume_content_read_file_request request = {IN(self, volume), .sink = self->options.sink};
    e2b_forward call = {E2B_SEND(e2b_volume_content_read_file, &request),
                        E2B_GIVE(e2b_volume_content_read_file, body)};
    return forward(self, call);
}

e2b_status e2b_volume_file_read(e2b_client *client, const char *volume, const char *path,
                                const e2b_volume_file_options *options, e2b_bytes **content,
                                e2b_error *error) {
    errand wanted = {read_content, volume, path, options, NULL};
    return run(client, wanted, E2B_BLOCKING(content), error);
}

e2b_status e2b_volume_file_read_async(e2b_client *client, const char *volume, const char *path,
                                      const e2b_volume_file_options *options,
                                      e2b_volume_file_read_done *done, void *context,
                                      e2b_call **call, e2b_error *error) {
    errand wanted = {read_content, volume, path, options, NULL};
    return run(client, wanted, E2B_ASYNC(notify_content, done, context, call), error);
}

static e2b_status write_content(visit *self, const e2b_api_volume_and_token *volume) {
    e2b_volume_content_write_file_request request = {
        IN(self, volume), ATTRIBUTES(self), .force = E2B_SOME(true), .body = self->content};
    e2b_forward call = {E2B_SEND(e2b_volume_content_write_file, &request)};
    return forward(self, call);
}

e2b_status e2b_volume_file_write(e2b_client *client, const char *volume, const char *path,
                                 const e2b_source *content, const e2b_volume_file_options *options,
                                 e2b_error *error) {
    errand wanted = {write_content, volume, path, options, content};
    return run(client, wanted, E2B_BLOCKING(NULL), error);
}

e2b_status e2b_volume_file_write_async(e2b_client *client, const char *volume, const char *path,
                                       const e2b_source *content,
                                       const e2b_volume_file_options *options, e2b_done *done,
                                       void *context, e2b_call **call, e2b_error *error) {
    errand wanted = {write_content, volume, path, options, content};
    return run(client, wanted, E2B_ASYNC(e2b_notify_done, done, context, call), error);
}

static e2b_status make_directory(visit *self, const e2b_api_volume_and_token *volume) {
    e2b_volume_content_create_dir_request request = {IN(self, volume), ATTRIBUTES(self),
                                                     .force = E2B_SOME(true)};
    e2b_forward call = {E2B_SEND(e2b_volume_content_create_dir, &request)};
    return forward(self, call);
}

e2b_status e2b_volume_file_make_dir(e2b_client *client, const char *volume, const char *path,
                                    const e2b_volume_file_options *options, e2b_error *error) {
    errand wanted = {make_directory, volume, path, options, NULL};
    return run(client, wanted, E2B_BLOCKING(NULL), error);
}

e2b_status e2b_volume_file_make_dir_async(e2b_client *client, const char *volume, const char *path,
                                          const e2b_volume_file_options *options, e2b_done *done,
                                          void *context, e2b_call **call, e2b_error *error) {
    errand wanted = {make_directory, volume, path, options, NULL};
    return run(client, wanted, E2B_ASYNC(e2b_notify_done, done, context, call), error);
}

static e2b_status set_attributes(visit *self, const e2b_api_volume_and_token *volume) {
    e2b_volume_content_update_metadata_request request = {IN(self, volume),
                                                          .body = {ATTRIBUTES(self)}};
    e2b_forward call = {E2B_SEND(e2b_volume_content_update_metadata, &request)};
    return forward(self, call);
}

e2b_status e2b_volume_file_update(e2b_client *client, const char *volume, const char *path,
                                  const e2b_volume_file_options *options, e2b_error *error) {
    errand wanted = {set_attributes, volume, path, options, NULL};
    return run(client, wanted, E2B_BLOCKING(NULL), error);
}

e2b_status e2b_volume_file_update_async(e2b_client *client, const char *volume, const char *path,
                                        const e2b_volume_file_options *options, e2b_done *done,
                                        void *context, e2b_call **call, e2b_error *error) {
    errand wanted = {set_attributes, volume, path, options, NULL};
    return run(client, wanted, E2B_ASYNC(e2b_notify_done, done, context, call), error);
}

static e2b_status remove_path(visit *self, const e2b_api_volume_and_token *volume) {
    e2b_volume_content_remove_request request = {IN(self, volume)};
    e2b_forward call = {E2B_SEND(e2b_volume_content_remove, &request)};
    return forward(self, call);
}

e2b_status e2b_volume_file_remove(e2b_client *client, const char *volume, const char *path,
                                  const e2b_volume_file_options *options, e2b_error *error) {
    errand wanted = {remove_path, volume, path, options, NULL};
    return run(client, wanted, E2B_BLOCKING(NULL), error);
}

e2b_status e2b_volume_file_remove_async(e2b_client *client, const char *volume, const char *path,
                                        const e2b_volume_file_options *options, e2b_done *done,
                                        void *context, e2b_call **call, e2b_error *error) {
    errand wanted = {remove_path, volume, path, options, NULL};
    return run(client, wanted, E2B_ASYNC(e2b_notify_done, done, context, call), error);
}
