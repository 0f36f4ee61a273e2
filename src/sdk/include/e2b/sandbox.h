/* Sandboxes: their life, and the ways to reach them.
 *
 * These rules hold throughout the SDK, beside those in <e2b/call.h>:
 *   - Every output that is a pointer belongs to the caller, who releases it with e2b_free. On
 *     failure it is NULL. Pass NULL for one that is not wanted.
 *   - NULL options are the defaults. All inputs are copied before a function returns, the sandbox
 *     too, so it may be freed while its calls are in flight.
 *   - Anything that works inside a sandbox may fail with E2B_ERROR_SANDBOX_NOT_RUNNING, and with
 *     E2B_ERROR_UNSUPPORTED where its envd is too old for what was asked. */
#ifndef E2B_SANDBOX_H
#define E2B_SANDBOX_H

#include <e2b/operations/sandboxes.h>

/* Every address, for a network's `deny_out` or `allow_out`. */
#define E2B_ALL_TRAFFIC "0.0.0.0/0"

E2B_BEGIN_DECLS

/* A way into one sandbox, through one client, which must outlive its use. Freeing it with e2b_free
 * leaves the sandbox running. */
typedef struct e2b_sandbox e2b_sandbox;

typedef e2b_api_new_sandbox_v2_params e2b_sandbox_options;
typedef e2b_api_connect_sandbox_v2_params e2b_sandbox_connect_options;

/* One copy that a fork made, or else why it could not be made. */
typedef struct e2b_fork {
    const e2b_sandbox *sandbox; /* Part of the list: see e2b_fork_get_sandbox. */
    const char *failure;
} e2b_fork;

typedef struct e2b_fork_list {
    const e2b_fork *items;
    size_t count;
} e2b_fork_list;

typedef struct e2b_signed_url_options {
    const char *user;
    /* By default the URL lasts as long as the sandbox. */
    int64_t lifetime_seconds;
} e2b_signed_url_options;

typedef enum e2b_signed_action {
    E2B_SIGNED_READ = 1,
    E2B_SIGNED_WRITE
} e2b_signed_action;

/* The values of envd's `signature` and `signature_expiration` parameters. */
typedef struct e2b_signature {
    const char *text;
    /* In Unix seconds, or 0 if it lasts as long as the sandbox. */
    int64_t expires_at;
} e2b_signature;

/* What a sandbox can do only if its envd is new enough. Values are only ever appended. */
typedef enum e2b_feature {
    E2B_FEATURE_ANY,
    E2B_FEATURE_RECURSIVE_WATCH,
    E2B_FEATURE_METRICS,
    E2B_FEATURE_NO_STDIN,
    E2B_FEATURE_DEFAULT_USER,
    E2B_FEATURE_CLOSE_STDIN,
    E2B_FEATURE_RAW_UPLOAD,
    E2B_FEATURE_FILE_METADATA,
    E2B_FEATURE_WATCH_ENTRIES,
    E2B_FEATURE_WATCH_NETWORK_MOUNTS
} e2b_feature;

/* Completions. One with a result owns it, and gets NULL or false on failure. */
typedef void e2b_done(void *context, const e2b_error *error);
typedef void e2b_answer_done(void *context, bool answer, const e2b_error *error);
typedef void e2b_string_done(void *context, char *text, const e2b_error *error);
typedef void e2b_string_list_done(void *context, e2b_string_list *texts, const e2b_error *error);
typedef void e2b_sandbox_done(void *context, e2b_sandbox *sandbox, const e2b_error *error);
typedef void e2b_sandbox_list_done(void *context, e2b_api_listed_sandbox_list *sandboxes,
                                   const e2b_error *error);
typedef void e2b_sandbox_info_done(void *context, e2b_api_sandbox_detail *info,
                                   const e2b_error *error);
typedef void e2b_sandbox_fork_done(void *context, e2b_fork_list *forks, const e2b_error *error);
typedef void e2b_sandbox_snapshot_done(void *context, e2b_api_snapshot_info *snapshot,
                                       const e2b_error *error);
typedef void e2b_sandbox_snapshots_done(void *context, e2b_api_snapshot_info_list *snapshots,
                                        const e2b_error *error);
typedef void e2b_sandbox_logs_done(void *context, e2b_api_sandbox_log_entry_list *logs,
                                   const e2b_error *error);
typedef void e2b_sandbox_metrics_done(void *context, e2b_api_sandbox_metric_list *metrics,
                                      const e2b_error *error);

/* Starts a sandbox, by default from the template "base" and for 300 seconds. If the error says that
 * it may have taken effect, a sandbox may be running: find it by its metadata, or see
 * e2b_sandbox_kill_tracked. If the call is cancelled, the client kills the sandbox once it hears of
 * it, which e2b_client_free waits for. The same holds for forks. With `mcp`, see
 * <e2b/mcp_gateway.h>. */
E2B_API e2b_status e2b_sandbox_create(e2b_client *client, const e2b_sandbox_options *options,
                                      e2b_sandbox **sandbox, e2b_error *error);
E2B_API e2b_status e2b_sandbox_create_async(e2b_client *client, const e2b_sandbox_options *options,
                                            e2b_sandbox_done *done, void *context, e2b_call **call,
                                            e2b_error *error);

/* The same with a whole request, for its call options or an `idempotency_key`. Where the host
 * honours keys, a repeat with the same key and request gives the same sandbox. So with a key of
 * yours, cancelling leaves the sandbox for that repeat, and a tracking client does not mark it. */
E2B_API e2b_status e2b_sandbox_create_with(e2b_client *client,
                                           const e2b_sandboxes_create_request *request,
                                           e2b_sandbox **sandbox, e2b_error *error);
E2B_API e2b_status e2b_sandbox_create_with_async(e2b_client *client,
                                                 const e2b_sandboxes_create_request *request,
                                                 e2b_sandbox_done *done, void *context,
                                                 e2b_call **call, e2b_error *error);

/* Reaches a sandbox by its id, resuming it if it is paused. It then has at least the options'
 * timeout left, or 300 seconds. E2B_ERROR_NOT_FOUND if it is gone. */
E2B_API e2b_status e2b_sandbox_connect(e2b_client *client, const char *id,
                                       const e2b_sandbox_connect_options *options,
                                       e2b_sandbox **sandbox, e2b_error *error);
E2B_API e2b_status e2b_sandbox_connect_async(e2b_client *client, const char *id,
                                             const e2b_sandbox_connect_options *options,
                                             e2b_sandbox_done *done, void *context, e2b_call **call,
                                             e2b_error *error);

/* The same without waking it or moving its deadline. Only connecting gives the traffic token, which
 * running code needs if public traffic is off. */
E2B_API e2b_status e2b_sandbox_find(e2b_client *client, const char *id, e2b_sandbox **sandbox,
                                    e2b_error *error);
E2B_API e2b_status e2b_sandbox_find_async(e2b_client *client, const char *id,
                                          e2b_sandbox_done *done, void *context, e2b_call **call,
                                          e2b_error *error);

/* Every sandbox that matches `filter`, from all pages. Its `limit` is the size of a page. */
E2B_API e2b_status e2b_sandbox_list(e2b_client *client, const e2b_sandboxes_list_request *filter,
                                    e2b_api_listed_sandbox_list **sandboxes, e2b_error *error);
E2B_API e2b_status e2b_sandbox_list_async(e2b_client *client,
                                          const e2b_sandboxes_list_request *filter,
                                          e2b_sandbox_list_done *done, void *context,
                                          e2b_call **call, e2b_error *error);

/* These belong to the sandbox. The access is what the generated bindings take. */
E2B_API const char *e2b_sandbox_id(const e2b_sandbox *sandbox);
E2B_API const char *e2b_sandbox_envd_version(const e2b_sandbox *sandbox);
E2B_API const e2b_sandbox_access *e2b_sandbox_get_access(const e2b_sandbox *sandbox);
E2B_API e2b_client *e2b_sandbox_client(const e2b_sandbox *sandbox);

/* A handle of its own for the same sandbox, through `client`, as for another thread. Nothing is
 * sent, and the first handle's client is not touched: it may be in use, or freed. */
E2B_API e2b_status e2b_sandbox_copy_handle(const e2b_sandbox *sandbox, e2b_client *client,
                                           e2b_sandbox **copy, e2b_error *error);
/* The same from its parts, as a reply or another process gave them. Only the id is required. */
E2B_API e2b_status e2b_sandbox_from_access(e2b_client *client, const e2b_sandbox_access *access,
                                           const char *envd_version, e2b_sandbox **sandbox,
                                           e2b_error *error);

/* Fails with E2B_ERROR_UNSUPPORTED, naming both versions, if its envd is too old for the feature.
 * Nothing is sent. */
E2B_API e2b_status e2b_sandbox_require(const e2b_sandbox *sandbox, e2b_feature feature,
                                       e2b_error *error);

/* Its state, deadline and settings. This wakes nothing. E2B_ERROR_NOT_FOUND if it is gone. */
E2B_API e2b_status e2b_sandbox_get_info(const e2b_sandbox *sandbox, e2b_api_sandbox_detail **info,
                                        e2b_error *error);
E2B_API e2b_status e2b_sandbox_get_info_async(const e2b_sandbox *sandbox,
                                              e2b_sandbox_info_done *done, void *context,
                                              e2b_call **call, e2b_error *error);

/* Paused and gone are both false, and no error. This wakes nothing. */
E2B_API e2b_status e2b_sandbox_is_running(const e2b_sandbox *sandbox, bool *running,
                                          e2b_error *error);
E2B_API e2b_status e2b_sandbox_is_running_async(const e2b_sandbox *sandbox, e2b_answer_done *done,
                                                void *context, e2b_call **call, e2b_error *error);

/* Moves the deadline to `seconds` from now, sooner or later. E2B_ERROR_NOT_FOUND unless it runs. */
E2B_API e2b_status e2b_sandbox_set_timeout(const e2b_sandbox *sandbox, int32_t seconds,
                                           e2b_error *error);
E2B_API e2b_status e2b_sandbox_set_timeout_async(const e2b_sandbox *sandbox, int32_t seconds,
                                                 e2b_done *done, void *context, e2b_call **call,
                                                 e2b_error *error);

/* Saves and stops it, which ends its streams. E2B_ERROR_CONFLICT if it is paused already. */
E2B_API e2b_status e2b_sandbox_pause(const e2b_sandbox *sandbox,
                                     const e2b_api_sandbox_pause_request_params *options,
                                     e2b_error *error);
E2B_API e2b_status e2b_sandbox_pause_async(const e2b_sandbox *sandbox,
                                           const e2b_api_sandbox_pause_request_params *options,
                                           e2b_done *done, void *context, e2b_call **call,
                                           e2b_error *error);

/* As e2b_sandbox_connect, for a sandbox that you hold. */
E2B_API e2b_status e2b_sandbox_resume(const e2b_sandbox *sandbox,
                                      const e2b_sandbox_connect_options *options, e2b_error *error);
E2B_API e2b_status e2b_sandbox_resume_async(const e2b_sandbox *sandbox,
                                            const e2b_sandbox_connect_options *options,
                                            e2b_done *done, void *context, e2b_call **call,
                                            e2b_error *error);

/* Starts copies of it, by default one, for 300 seconds. Each may fail alone, so check each item.
 * E2B_ERROR_UNSUPPORTED on a host without forks. */
E2B_API e2b_status e2b_sandbox_fork(const e2b_sandbox *sandbox,
                                    const e2b_api_sandbox_fork_request_params *options,
                                    e2b_fork_list **forks, e2b_error *error);
E2B_API e2b_status e2b_sandbox_fork_async(const e2b_sandbox *sandbox,
                                          const e2b_api_sandbox_fork_request_params *options,
                                          e2b_sandbox_fork_done *done, void *context,
                                          e2b_call **call, e2b_error *error);

/* The same for a sandbox that you know only by its id. It takes no further request. */
E2B_API e2b_status e2b_sandbox_fork_by_id(e2b_client *client, const char *id,
                                          const e2b_api_sandbox_fork_request_params *options,
                                          e2b_fork_list **forks, e2b_error *error);
E2B_API e2b_status e2b_sandbox_fork_by_id_async(e2b_client *client, const char *id,
                                                const e2b_api_sandbox_fork_request_params *options,
                                                e2b_sandbox_fork_done *done, void *context,
                                                e2b_call **call, e2b_error *error);

/* A handle of its own for one item, which outlasts the list. Nothing is sent. A fork that could not
 * be made is E2B_ERROR_SERVER, with its `failure` as the cause. */
E2B_API e2b_status e2b_fork_get_sandbox(const e2b_fork *item, e2b_sandbox **sandbox,
                                        e2b_error *error);

/* Saves its state under an id that works as a template's, and is deleted as one.
 * E2B_ERROR_UNSUPPORTED on a host without snapshots. */
E2B_API e2b_status e2b_sandbox_snapshot(const e2b_sandbox *sandbox,
                                        const e2b_api_sandbox_snapshot_request_params *options,
                                        e2b_api_snapshot_info **snapshot, e2b_error *error);
E2B_API e2b_status e2b_sandbox_snapshot_async(
    const e2b_sandbox *sandbox, const e2b_api_sandbox_snapshot_request_params *options,
    e2b_sandbox_snapshot_done *done, void *context, e2b_call **call, e2b_error *error);

/* Every snapshot that matches `filter`, from all pages: by default, all of the team's. */
E2B_API e2b_status e2b_sandbox_list_snapshots(e2b_client *client,
                                              const e2b_sandboxes_list_snapshots_request *filter,
                                              e2b_api_snapshot_info_list **snapshots,
                                              e2b_error *error);
E2B_API e2b_status e2b_sandbox_list_snapshots_async(
    e2b_client *client, const e2b_sandboxes_list_snapshots_request *filter,
    e2b_sandbox_snapshots_done *done, void *context, e2b_call **call, e2b_error *error);

/* Replaces all of its egress rules: those left out are cleared. */
E2B_API e2b_status e2b_sandbox_update_network(
    const e2b_sandbox *sandbox, const e2b_api_sandbox_network_update_config_params *network,
    e2b_error *error);
E2B_API e2b_status e2b_sandbox_update_network_async(
    const e2b_sandbox *sandbox, const e2b_api_sandbox_network_update_config_params *network,
    e2b_done *done, void *context, e2b_call **call, e2b_error *error);

/* E2B's log of the sandbox, and samples of its use. The filters' `sandbox_id` is ignored. */
E2B_API e2b_status e2b_sandbox_get_logs(const e2b_sandbox *sandbox,
                                        const e2b_sandboxes_get_logs_request *filter,
                                        e2b_api_sandbox_log_entry_list **logs, e2b_error *error);
E2B_API e2b_status e2b_sandbox_get_logs_async(const e2b_sandbox *sandbox,
                                              const e2b_sandboxes_get_logs_request *filter,
                                              e2b_sandbox_logs_done *done, void *context,
                                              e2b_call **call, e2b_error *error);
E2B_API e2b_status e2b_sandbox_get_metrics(const e2b_sandbox *sandbox,
                                           const e2b_sandboxes_get_metrics_request *filter,
                                           e2b_api_sandbox_metric_list **metrics, e2b_error *error);
E2B_API e2b_status e2b_sandbox_get_metrics_async(const e2b_sandbox *sandbox,
                                                 const e2b_sandboxes_get_metrics_request *filter,
                                                 e2b_sandbox_metrics_done *done, void *context,
                                                 e2b_call **call, e2b_error *error);

/* Destroys it with its files. The handle is still yours to free. E2B_ERROR_NOT_FOUND if it is gone
 * already.
 *
 * The blocking form works from a callback too, as in a destructor. It cannot wait there, so E2B_OK
 * then says only that the kill has begun. After an interrupt or the call timeout it goes on
 * too, and e2b_client_free waits for it. Only e2b_call_cancel stops it. */
E2B_API e2b_status e2b_sandbox_kill(const e2b_sandbox *sandbox, e2b_error *error);
E2B_API e2b_status e2b_sandbox_kill_async(const e2b_sandbox *sandbox, e2b_done *done, void *context,
                                          e2b_call **call, e2b_error *error);

/* Kills each sandbox that is listed for `filter`, and gives the ids of all that matched. One that
 * fails does not stop the others. An empty filter is E2B_ERROR_INVALID_ARGUMENT: to kill all, name
 * both states. */
E2B_API e2b_status e2b_sandbox_kill_matching(e2b_client *client,
                                             const e2b_sandboxes_list_request *filter,
                                             e2b_string_list **killed, e2b_error *error);
E2B_API e2b_status e2b_sandbox_kill_matching_async(e2b_client *client,
                                                   const e2b_sandboxes_list_request *filter,
                                                   e2b_string_list_done *done, void *context,
                                                   e2b_call **call, e2b_error *error);

/* Kills every sandbox that the SDK has created or forked through this client, which needs the
 * option `track_sandboxes`. Creations in flight are cancelled and waited for. If the reply to one
 * was lost, its sandbox is looked for in the list, for about two seconds. From a callback, it is as
 * e2b_sandbox_kill. After a failure it can be called again. */
E2B_API e2b_status e2b_sandbox_kill_tracked(e2b_client *client, e2b_error *error);
E2B_API e2b_status e2b_sandbox_kill_tracked_async(e2b_client *client, e2b_done *done, void *context,
                                                  e2b_call **call, e2b_error *error);

/* Waits until something listens on a TCP port, without connecting to it. A `timeout_ms` of 0 looks
 * once. Fails with E2B_ERROR_PORT_CLOSED when the time is up, or with E2B_ERROR_TIMEOUT two
 * seconds later if the sandbox has not answered. */
E2B_API e2b_status e2b_sandbox_wait_for_port(const e2b_sandbox *sandbox, int port,
                                             int64_t timeout_ms, e2b_error *error);
E2B_API e2b_status e2b_sandbox_wait_for_port_async(const e2b_sandbox *sandbox, int port,
                                                   int64_t timeout_ms, e2b_done *done,
                                                   void *context, e2b_call **call,
                                                   e2b_error *error);

/* Where a port in the sandbox is reached from outside: its host alone, or with the scheme. These
 * and the three below send nothing, and fail only with E2B_ERROR_INVALID_ARGUMENT or for memory. */
E2B_API e2b_status e2b_sandbox_host(const e2b_sandbox *sandbox, int port, char **host,
                                    e2b_error *error);
E2B_API e2b_status e2b_sandbox_url(const e2b_sandbox *sandbox, int port, char **url,
                                   e2b_error *error);

/* A URL with which anyone can GET one file, or POST it as multipart form data, with no token. With
 * a NULL path, an upload's file names say where they go. */
E2B_API e2b_status e2b_sandbox_download_url(const e2b_sandbox *sandbox, const char *path,
                                            const e2b_signed_url_options *options, char **url,
                                            e2b_error *error);
E2B_API e2b_status e2b_sandbox_upload_url(const e2b_sandbox *sandbox, const char *path,
                                          const e2b_signed_url_options *options, char **url,
                                          e2b_error *error);

/* The signature alone, for a URL that you write yourself. That must name the same path and user. A
 * sandbox with no token needs none, and is refused. */
E2B_API e2b_status e2b_sandbox_sign(const e2b_sandbox *sandbox, const char *path,
                                    e2b_signed_action action, const e2b_signed_url_options *options,
                                    e2b_signature **signature, e2b_error *error);

E2B_END_DECLS

#endif
