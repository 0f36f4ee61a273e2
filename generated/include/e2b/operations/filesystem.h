/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
/* <e2b/call.h> has the rules of ownership and errors that these operations share. */
#ifndef E2B_OPERATIONS_FILESYSTEM_H
#define E2B_OPERATIONS_FILESYSTEM_H

#include <e2b/call.h>
#include <e2b/types/common.h>
#include <e2b/types/filesystem.h>

E2B_BEGIN_DECLS

/* filesystem.createDir: POST /filesystem.Filesystem/MakeDir */

typedef struct e2b_filesystem_create_dir_request {
    e2b_call_options options;
    e2b_sandbox_access sandbox;
    /* Account in the sandbox to act as, such as user or root. Defaults to the template's. */
    const char *user;
    e2b_filesystem_make_dir_request_params body;
} e2b_filesystem_create_dir_request;

typedef struct e2b_filesystem_create_dir_result {
    /* The HTTP status. */
    int32_t status;
    e2b_filesystem_make_dir_response body;
} e2b_filesystem_create_dir_result;

typedef void e2b_filesystem_create_dir_done(void *context, e2b_filesystem_create_dir_result *result,
                                            const e2b_error *error);

/* Creates a directory in a sandbox, with any missing parents. Unlike mkdir -p, it fails with
 * already_exists if the directory is there. e2b_files_upload makes parents by itself. */
E2B_API e2b_status e2b_filesystem_create_dir(e2b_client *client,
                                             const e2b_filesystem_create_dir_request *request,
                                             e2b_filesystem_create_dir_result **result,
                                             e2b_error *error);
E2B_API e2b_status e2b_filesystem_create_dir_async(e2b_client *client,
    const e2b_filesystem_create_dir_request *request, e2b_filesystem_create_dir_done *done,
    void *context, e2b_call **call, e2b_error *error);

/* filesystem.createWatcher: POST /filesystem.Filesystem/CreateWatcher */

typedef struct e2b_filesystem_create_watcher_request {
    e2b_call_options options;
    e2b_sandbox_access sandbox;
    /* Account in the sandbox to act as, such as user or root. Defaults to the template's. */
    const char *user;
    e2b_filesystem_create_watcher_request_params body;
} e2b_filesystem_create_watcher_request;

typedef struct e2b_filesystem_create_watcher_result {
    /* The HTTP status. */
    int32_t status;
    e2b_filesystem_create_watcher_response body;
} e2b_filesystem_create_watcher_result;

typedef void e2b_filesystem_create_watcher_done(void *context,
                                                e2b_filesystem_create_watcher_result *result,
                                                const e2b_error *error);

/* Starts collecting the changes in a sandbox directory and returns a watcher id. Fetch them with
 * e2b_filesystem_get_watcher_events, and stop with e2b_filesystem_remove_watcher. */
E2B_API e2b_status e2b_filesystem_create_watcher(e2b_client *client,
                                                 const e2b_filesystem_create_watcher_request *request,
                                                 e2b_filesystem_create_watcher_result **result,
                                                 e2b_error *error);
E2B_API e2b_status e2b_filesystem_create_watcher_async(e2b_client *client,
    const e2b_filesystem_create_watcher_request *request, e2b_filesystem_create_watcher_done *done,
    void *context, e2b_call **call, e2b_error *error);

/* filesystem.getWatcherEvents: POST /filesystem.Filesystem/GetWatcherEvents */

typedef struct e2b_filesystem_get_watcher_events_request {
    e2b_call_options options;
    e2b_sandbox_access sandbox;
    /* Account in the sandbox to act as, such as user or root. Defaults to the template's. */
    const char *user;
    e2b_filesystem_get_watcher_events_request_params body;
} e2b_filesystem_get_watcher_events_request;

typedef struct e2b_filesystem_get_watcher_events_result {
    /* The HTTP status. */
    int32_t status;
    e2b_filesystem_get_watcher_events_response body;
} e2b_filesystem_get_watcher_events_result;

typedef void e2b_filesystem_get_watcher_events_done(void *context,
    e2b_filesystem_get_watcher_events_result *result, const e2b_error *error);

/* Returns the changes that a watcher from e2b_filesystem_create_watcher has collected since the
 * last fetch, without waiting. Each event is handed out only once. A rename comes as a rename of
 * the old name and a create of the new. */
E2B_API e2b_status e2b_filesystem_get_watcher_events(e2b_client *client,
    const e2b_filesystem_get_watcher_events_request *request,
    e2b_filesystem_get_watcher_events_result **result, e2b_error *error);
E2B_API e2b_status e2b_filesystem_get_watcher_events_async(e2b_client *client,
    const e2b_filesystem_get_watcher_events_request *request,
    e2b_filesystem_get_watcher_events_done *done, void *context, e2b_call **call, e2b_error *error);

/* filesystem.listDir: POST /filesystem.Filesystem/ListDir */

typedef struct e2b_filesystem_list_dir_request {
    e2b_call_options options;
    e2b_sandbox_access sandbox;
    /* Account in the sandbox to act as, such as user or root. Defaults to the template's. */
    const char *user;
    e2b_filesystem_list_dir_request_params body;
} e2b_filesystem_list_dir_request;

typedef struct e2b_filesystem_list_dir_result {
    /* The HTTP status. */
    int32_t status;
    e2b_filesystem_list_dir_response body;
} e2b_filesystem_list_dir_result;

typedef void e2b_filesystem_list_dir_done(void *context, e2b_filesystem_list_dir_result *result,
                                          const e2b_error *error);

/* Lists a sandbox directory, hidden files included, one level deep unless depth says more. It
 * does not descend into linked directories and is not paged, so keep depth small. One name that
 * is not UTF-8 fails the whole listing. */
E2B_API e2b_status e2b_filesystem_list_dir(e2b_client *client,
                                           const e2b_filesystem_list_dir_request *request,
                                           e2b_filesystem_list_dir_result **result,
                                           e2b_error *error);
E2B_API e2b_status e2b_filesystem_list_dir_async(e2b_client *client,
                                                 const e2b_filesystem_list_dir_request *request,
                                                 e2b_filesystem_list_dir_done *done, void *context,
                                                 e2b_call **call, e2b_error *error);

/* filesystem.move: POST /filesystem.Filesystem/Move */

typedef struct e2b_filesystem_move_request {
    e2b_call_options options;
    e2b_sandbox_access sandbox;
    /* Account in the sandbox to act as, such as user or root. Defaults to the template's. */
    const char *user;
    e2b_filesystem_move_request_params body;
} e2b_filesystem_move_request;

typedef struct e2b_filesystem_move_result {
    /* The HTTP status. */
    int32_t status;
    e2b_filesystem_move_response body;
} e2b_filesystem_move_result;

typedef void e2b_filesystem_move_done(void *context, e2b_filesystem_move_result *result,
                                      const e2b_error *error);

/* Moves or renames a file or directory in a sandbox, creating the destination's parents. The
 * destination is the whole new path, not a directory to move into, and a file already there is
 * replaced without warning. */
E2B_API e2b_status e2b_filesystem_move(e2b_client *client,
                                       const e2b_filesystem_move_request *request,
                                       e2b_filesystem_move_result **result, e2b_error *error);
E2B_API e2b_status e2b_filesystem_move_async(e2b_client *client,
                                             const e2b_filesystem_move_request *request,
                                             e2b_filesystem_move_done *done, void *context,
                                             e2b_call **call, e2b_error *error);

/* filesystem.remove: POST /filesystem.Filesystem/Remove */

typedef struct e2b_filesystem_remove_request {
    e2b_call_options options;
    e2b_sandbox_access sandbox;
    /* Account in the sandbox to act as, such as user or root. Defaults to the template's. */
    const char *user;
    e2b_filesystem_remove_request_params body;
} e2b_filesystem_remove_request;

typedef struct e2b_filesystem_remove_result {
    /* The HTTP status. */
    int32_t status;
    e2b_filesystem_remove_response body;
} e2b_filesystem_remove_result;

typedef void e2b_filesystem_remove_done(void *context, e2b_filesystem_remove_result *result,
                                        const e2b_error *error);

/* Deletes a file, or a directory and all that it holds, from a sandbox for good, as rm -rf does.
 * It succeeds on a missing path too, so success does not show that the path was right. */
E2B_API e2b_status e2b_filesystem_remove(e2b_client *client,
                                         const e2b_filesystem_remove_request *request,
                                         e2b_filesystem_remove_result **result, e2b_error *error);
E2B_API e2b_status e2b_filesystem_remove_async(e2b_client *client,
                                               const e2b_filesystem_remove_request *request,
                                               e2b_filesystem_remove_done *done, void *context,
                                               e2b_call **call, e2b_error *error);

/* filesystem.removeWatcher: POST /filesystem.Filesystem/RemoveWatcher */

typedef struct e2b_filesystem_remove_watcher_request {
    e2b_call_options options;
    e2b_sandbox_access sandbox;
    /* Account in the sandbox to act as, such as user or root. Defaults to the template's. */
    const char *user;
    e2b_filesystem_remove_watcher_request_params body;
} e2b_filesystem_remove_watcher_request;

typedef struct e2b_filesystem_remove_watcher_result {
    /* The HTTP status. */
    int32_t status;
    e2b_filesystem_remove_watcher_response body;
} e2b_filesystem_remove_watcher_result;

typedef void e2b_filesystem_remove_watcher_done(void *context,
                                                e2b_filesystem_remove_watcher_result *result,
                                                const e2b_error *error);

/* Stops a watcher made by e2b_filesystem_create_watcher and discards events not yet fetched. No
 * file is touched. */
E2B_API e2b_status e2b_filesystem_remove_watcher(e2b_client *client,
                                                 const e2b_filesystem_remove_watcher_request *request,
                                                 e2b_filesystem_remove_watcher_result **result,
                                                 e2b_error *error);
E2B_API e2b_status e2b_filesystem_remove_watcher_async(e2b_client *client,
    const e2b_filesystem_remove_watcher_request *request, e2b_filesystem_remove_watcher_done *done,
    void *context, e2b_call **call, e2b_error *error);

/* filesystem.stat: POST /filesystem.Filesystem/Stat */

typedef struct e2b_filesystem_stat_request {
    e2b_call_options options;
    e2b_sandbox_access sandbox;
    /* Account in the sandbox to act as, such as user or root. Defaults to the template's. */
    const char *user;
    e2b_filesystem_stat_request_params body;
} e2b_filesystem_stat_request;

typedef struct e2b_filesystem_stat_result {
    /* The HTTP status. */
    int32_t status;
    e2b_filesystem_stat_response body;
} e2b_filesystem_stat_result;

typedef void e2b_filesystem_stat_done(void *context, e2b_filesystem_stat_result *result,
                                      const e2b_error *error);

/* Returns the type, size in bytes, permissions, owner and modification time of a path in a
 * sandbox. A symbolic link has its target's type but its own size. A missing path gives
 * not_found, so this also tests for existence. */
E2B_API e2b_status e2b_filesystem_stat(e2b_client *client,
                                       const e2b_filesystem_stat_request *request,
                                       e2b_filesystem_stat_result **result, e2b_error *error);
E2B_API e2b_status e2b_filesystem_stat_async(e2b_client *client,
                                             const e2b_filesystem_stat_request *request,
                                             e2b_filesystem_stat_done *done, void *context,
                                             e2b_call **call, e2b_error *error);

/* filesystem.watchDir: POST /filesystem.Filesystem/WatchDir */

typedef struct e2b_filesystem_watch_dir_request {
    e2b_call_options options;
    e2b_sandbox_access sandbox;
    /* Account in the sandbox to act as, such as user or root. Defaults to the template's. */
    const char *user;
    /* Seconds of silence after which a keepalive event is sent. Defaults to 90. At least 1. */
    e2b_optional_int32 keepalive_ping_interval;
    e2b_filesystem_watch_dir_request_params body;
    /* Takes each event, which is borrowed until the next one or the call's end. */
    e2b_flow (*on_event)(void *context, const e2b_filesystem_watch_dir_response *event);
    void *context;
} e2b_filesystem_watch_dir_request;

typedef struct e2b_filesystem_watch_dir_result {
    /* The HTTP status. */
    int32_t status;
} e2b_filesystem_watch_dir_result;

typedef void e2b_filesystem_watch_dir_done(void *context, e2b_filesystem_watch_dir_result *result,
                                           const e2b_error *error);

/* Streams the changes in a sandbox directory, after a start event, for as long as the call stays
 * open. Changes made before or after are missed. To collect them between calls, use
 * e2b_filesystem_create_watcher. */
E2B_API e2b_status e2b_filesystem_watch_dir(e2b_client *client,
                                            const e2b_filesystem_watch_dir_request *request,
                                            e2b_filesystem_watch_dir_result **result,
                                            e2b_error *error);
E2B_API e2b_status e2b_filesystem_watch_dir_async(e2b_client *client,
    const e2b_filesystem_watch_dir_request *request, e2b_filesystem_watch_dir_done *done,
    void *context, e2b_call **call, e2b_error *error);

E2B_END_DECLS

#endif
