/* Directories and their entries. Each of these is one call to envd. */
#include "sdk/files/file.h"

#include "base/utf8.h"
#include "sdk/task/plain_call.h"

/* The members that all of these requests share. */
#define WITH(sandbox, chosen)                 \
    .options = E2B__OR_DEFAULTS(chosen).call, \
    .user = e2b__sandbox_user(sandbox, E2B__OR_DEFAULTS(chosen).user)

/* envd takes an empty path for the home directory, which a slip must not remove or move. */
static e2b_status require_path(const char *path, e2b__listener listener, e2b_error *error) {
    if (e2b__text_is_set(path)) {
        return E2B_OK;
    }
    e2b__listener_clear(listener);
    return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT, "the path is NULL or empty");
}

static e2b_status list(const e2b_sandbox *sandbox, const char *path,
                       const e2b_file_options *options, e2b__listener listener, e2b_error *error) {
    uint32_t depth = options && options->depth > 0 ? options->depth : 1;
    e2b_filesystem_list_dir_request request = {WITH(sandbox, options),
                                               .body = {.path = path, .depth = depth}};
    e2b__plain_call call = {E2B__SEND(filesystem_list_dir, &request),
                            E2B__GIVE(filesystem_list_dir, body.entries)};
    return e2b__plain_call_in(sandbox, call, listener, error);
}

E2B__EXPORT_GIVING(e2b_filesystem_entry_info_list, e2b_file_list,
                   (const e2b_sandbox *sandbox, const char *path, const e2b_file_options *options),
                   list, (sandbox, path, options))

static void review_existence(e2b__task *task) {
    if (task->error.kind == E2B_OK) {
        e2b__task_answer(task, true);
    } else if (task->error.kind == E2B_ERROR_NOT_FOUND) {
        e2b__succeed(&task->error);
    }
}

static e2b_status check_existence(const e2b_sandbox *sandbox, const char *path,
                                  const e2b_file_options *options, e2b__listener listener,
                                  e2b_error *error) {
    E2B__TRY(require_path(path, listener, error));
    e2b_filesystem_stat_request request = {WITH(sandbox, options), .body.path = path};
    e2b__plain_call call = {E2B__SEND(filesystem_stat, &request), .review = review_existence};
    return e2b__plain_call_in(sandbox, call, listener, error);
}

E2B__EXPORT_ANSWERING(e2b_file_exists,
                      (const e2b_sandbox *sandbox, const char *path,
                       const e2b_file_options *options),
                      check_existence, (sandbox, path, options))

static e2b_status get_info(const e2b_sandbox *sandbox, const char *path,
                           const e2b_file_options *options, e2b__listener listener,
                           e2b_error *error) {
    E2B__TRY(require_path(path, listener, error));
    e2b_filesystem_stat_request request = {WITH(sandbox, options), .body.path = path};
    e2b__plain_call call = {E2B__SEND(filesystem_stat, &request),
                            E2B__GIVE(filesystem_stat, body.entry)};
    return e2b__plain_call_in(sandbox, call, listener, error);
}

E2B__EXPORT_GIVING(e2b_filesystem_entry_info, e2b_file_get_info,
                   (const e2b_sandbox *sandbox, const char *path, const e2b_file_options *options),
                   get_info, (sandbox, path, options))

e2b_status e2b__file_look(e2b__task *task, const char *path, const char *user) {
    e2b_filesystem_stat_request request = {.sandbox = task->sandbox->access,
                                           .user = e2b__sandbox_user(task->sandbox, user),
                                           .body.path = path};
    return E2B__CALL(task, filesystem_stat, &request);
}

static void forgive_existing(e2b__task *task) {
    if (task->error.kind == E2B_ERROR_CONFLICT && *task->error.code) {
        e2b__succeed(&task->error);
    }
}

static e2b_status make_dir(const e2b_sandbox *sandbox, const char *path,
                           const e2b_file_options *options, e2b__listener listener,
                           e2b_error *error) {
    E2B__TRY(require_path(path, listener, error));
    e2b_filesystem_create_dir_request request = {WITH(sandbox, options), .body.path = path};
    e2b__plain_call call = {E2B__SEND(filesystem_create_dir, &request), .review = forgive_existing};
    return e2b__plain_call_in(sandbox, call, listener, error);
}

E2B__EXPORT(e2b_file_make_dir,
            (const e2b_sandbox *sandbox, const char *path, const e2b_file_options *options),
            make_dir, (sandbox, path, options))

static e2b_status remove_path(const e2b_sandbox *sandbox, const char *path,
                              const e2b_file_options *options, e2b__listener listener,
                              e2b_error *error) {
    E2B__TRY(require_path(path, listener, error));
    e2b_filesystem_remove_request request = {WITH(sandbox, options), .body.path = path};
    e2b__plain_call call = {E2B__SEND(filesystem_remove, &request)};
    return e2b__plain_call_in(sandbox, call, listener, error);
}

E2B__EXPORT(e2b_file_remove,
            (const e2b_sandbox *sandbox, const char *path, const e2b_file_options *options),
            remove_path, (sandbox, path, options))

static e2b_status move(const e2b_sandbox *sandbox, const char *from, const char *to,
                       const e2b_file_options *options, e2b__listener listener, e2b_error *error) {
    E2B__TRY(require_path(from, listener, error));
    E2B__TRY(require_path(to, listener, error));
    e2b_filesystem_move_request request = {WITH(sandbox, options),
                                           .body = {.source = from, .destination = to}};
    e2b__plain_call call = {E2B__SEND(filesystem_move, &request)};
    return e2b__plain_call_in(sandbox, call, listener, error);
}

E2B__EXPORT(e2b_file_rename,
            (const e2b_sandbox *sandbox, const char *from, const char *to,
             const e2b_file_options *options),
            move, (sandbox, from, to, options))
