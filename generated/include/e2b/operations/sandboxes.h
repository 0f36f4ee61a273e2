/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
/* <e2b/call.h> has the rules of ownership and errors that these operations share. */
#ifndef E2B_OPERATIONS_SANDBOXES_H
#define E2B_OPERATIONS_SANDBOXES_H

#include <e2b/call.h>
#include <e2b/types/api.h>
#include <e2b/types/common.h>

E2B_BEGIN_DECLS

/* sandboxes.connect: POST /v2/sandboxes/{sandboxID}/connect */

typedef struct e2b_sandboxes_connect_request {
    e2b_call_options options;
    /* Required. The sandbox's id, as given when it was created or listed. */
    const char *sandbox_id;
    e2b_api_connect_sandbox_v2_params body;
} e2b_sandboxes_connect_request;

typedef struct e2b_sandboxes_connect_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_sandbox body;
} e2b_sandboxes_connect_result;

typedef void e2b_sandboxes_connect_done(void *context, e2b_sandboxes_connect_result *result,
                                        const e2b_error *error);

/* Makes sure that a sandbox is running and returns what is needed to reach it. A paused one is
 * resumed, which starts billing again, and lives for timeout seconds from now (300 unless set).
 * A running one only ever has its deadline extended; e2b_sandboxes_set_timeout can shorten it.
 * To look without waking it, use e2b_sandboxes_get. */
E2B_API e2b_status e2b_sandboxes_connect(e2b_client *client,
                                         const e2b_sandboxes_connect_request *request,
                                         e2b_sandboxes_connect_result **result, e2b_error *error);
E2B_API e2b_status e2b_sandboxes_connect_async(e2b_client *client,
                                               const e2b_sandboxes_connect_request *request,
                                               e2b_sandboxes_connect_done *done, void *context,
                                               e2b_call **call, e2b_error *error);

/* sandboxes.connectV1: POST /sandboxes/{sandboxID}/connect */

typedef struct e2b_sandboxes_connect_v1_request {
    e2b_call_options options;
    /* Required. The sandbox's id, as given when it was created or listed. */
    const char *sandbox_id;
    e2b_api_connect_sandbox_params body;
} e2b_sandboxes_connect_v1_request;

typedef struct e2b_sandboxes_connect_v1_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_sandbox body;
} e2b_sandboxes_connect_v1_result;

typedef void e2b_sandboxes_connect_v1_done(void *context, e2b_sandboxes_connect_v1_result *result,
                                           const e2b_error *error);

/* Deprecated: use e2b_sandboxes_connect. Resumes a paused sandbox, which starts billing again,
 * or extends a running one, so that it has at least timeout seconds from now. */
E2B_API E2B_DEPRECATED e2b_status e2b_sandboxes_connect_v1(e2b_client *client,
    const e2b_sandboxes_connect_v1_request *request, e2b_sandboxes_connect_v1_result **result,
    e2b_error *error);
E2B_API E2B_DEPRECATED e2b_status e2b_sandboxes_connect_v1_async(e2b_client *client,
    const e2b_sandboxes_connect_v1_request *request, e2b_sandboxes_connect_v1_done *done,
    void *context, e2b_call **call, e2b_error *error);

/* sandboxes.create: POST /v2/sandboxes */

typedef struct e2b_sandboxes_create_request {
    e2b_call_options options;
    /* Lets the server recognize a repeat of this request. By default, a fresh one. At most 255
     * characters, matching ^[a-z0-9-]+$. */
    const char *idempotency_key;
    e2b_api_new_sandbox_v2_params body;
} e2b_sandboxes_create_request;

typedef struct e2b_sandboxes_create_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_sandbox body;
} e2b_sandboxes_create_result;

typedef void e2b_sandboxes_create_done(void *context, e2b_sandboxes_create_result *result,
                                       const e2b_error *error);

/* Starts a Linux sandbox from a template or snapshot; base is the default template. It is billed
 * while it runs, and after timeout seconds from now (300 unless set) it is killed with its
 * files, unless auto_pause is true. The plan limits the timeout (1 hour on Hobby, 24 on Pro) and
 * how many run at once. Use the returned sandbox_id with e2b_process_start, e2b_files_upload and
 * all else that works in a sandbox. */
E2B_API e2b_status e2b_sandboxes_create(e2b_client *client,
                                        const e2b_sandboxes_create_request *request,
                                        e2b_sandboxes_create_result **result, e2b_error *error);
E2B_API e2b_status e2b_sandboxes_create_async(e2b_client *client,
                                              const e2b_sandboxes_create_request *request,
                                              e2b_sandboxes_create_done *done, void *context,
                                              e2b_call **call, e2b_error *error);

/* sandboxes.createSnapshot: POST /sandboxes/{sandboxID}/snapshots */

typedef struct e2b_sandboxes_create_snapshot_request {
    e2b_call_options options;
    /* Required. The sandbox's id, as given when it was created or listed. */
    const char *sandbox_id;
    /* Lets the server recognize a repeat of this request. By default, a fresh one. At most 255
     * characters, matching ^[a-z0-9-]+$. */
    const char *idempotency_key;
    e2b_api_sandbox_snapshot_request_params body;
} e2b_sandboxes_create_snapshot_request;

typedef struct e2b_sandboxes_create_snapshot_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_snapshot_info body;
} e2b_sandboxes_create_snapshot_result;

typedef void e2b_sandboxes_create_snapshot_done(void *context,
                                                e2b_sandboxes_create_snapshot_result *result,
                                                const e2b_error *error);

/* Saves a running sandbox's present state as a snapshot that outlives it. Pass the returned
 * snapshot_id to e2b_sandboxes_create as template_id to start copies later, or use
 * e2b_sandboxes_fork for copies now. It is kept until e2b_templates_delete removes it. */
E2B_API e2b_status e2b_sandboxes_create_snapshot(e2b_client *client,
                                                 const e2b_sandboxes_create_snapshot_request *request,
                                                 e2b_sandboxes_create_snapshot_result **result,
                                                 e2b_error *error);
E2B_API e2b_status e2b_sandboxes_create_snapshot_async(e2b_client *client,
    const e2b_sandboxes_create_snapshot_request *request, e2b_sandboxes_create_snapshot_done *done,
    void *context, e2b_call **call, e2b_error *error);

/* sandboxes.createV1: POST /sandboxes */

typedef struct e2b_sandboxes_create_v1_request {
    e2b_call_options options;
    e2b_api_new_sandbox_params body;
} e2b_sandboxes_create_v1_request;

typedef struct e2b_sandboxes_create_v1_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_sandbox body;
} e2b_sandboxes_create_v1_result;

typedef void e2b_sandboxes_create_v1_done(void *context, e2b_sandboxes_create_v1_result *result,
                                          const e2b_error *error);

/* Deprecated: use e2b_sandboxes_create. Starts a billed sandbox from a template such as base,
 * and lets it live only 15 seconds unless timeout is set. */
E2B_API E2B_DEPRECATED e2b_status e2b_sandboxes_create_v1(e2b_client *client,
    const e2b_sandboxes_create_v1_request *request, e2b_sandboxes_create_v1_result **result,
    e2b_error *error);
E2B_API E2B_DEPRECATED e2b_status e2b_sandboxes_create_v1_async(e2b_client *client,
    const e2b_sandboxes_create_v1_request *request, e2b_sandboxes_create_v1_done *done,
    void *context, e2b_call **call, e2b_error *error);

/* sandboxes.fork: POST /sandboxes/{sandboxID}/fork */

typedef struct e2b_sandboxes_fork_request {
    e2b_call_options options;
    /* Required. The sandbox's id, as given when it was created or listed. */
    const char *sandbox_id;
    e2b_api_sandbox_fork_request_params body;
} e2b_sandboxes_fork_request;

typedef struct e2b_sandboxes_fork_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_sandbox_fork_result_list body;
} e2b_sandboxes_fork_result;

typedef void e2b_sandboxes_fork_done(void *context, e2b_sandboxes_fork_result *result,
                                     const e2b_error *error);

/* Starts copies of a running sandbox with its files, memory and processes; the original halts
 * for a moment and keeps its id and deadline. Each copy is billed, counts towards the plan's
 * concurrency limit, and lives only 15 seconds unless timeout is set. Check every item of the
 * reply, since each holds either a sandbox or an error. */
E2B_API e2b_status e2b_sandboxes_fork(e2b_client *client, const e2b_sandboxes_fork_request *request,
                                      e2b_sandboxes_fork_result **result, e2b_error *error);
E2B_API e2b_status e2b_sandboxes_fork_async(e2b_client *client,
                                            const e2b_sandboxes_fork_request *request,
                                            e2b_sandboxes_fork_done *done, void *context,
                                            e2b_call **call, e2b_error *error);

/* sandboxes.get: GET /sandboxes/{sandboxID} */

typedef struct e2b_sandboxes_get_request {
    e2b_call_options options;
    /* Required. The sandbox's id, as given when it was created or listed. */
    const char *sandbox_id;
} e2b_sandboxes_get_request;

typedef struct e2b_sandboxes_get_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_sandbox_detail body;
} e2b_sandboxes_get_result;

typedef void e2b_sandboxes_get_done(void *context, e2b_sandboxes_get_result *result,
                                    const e2b_error *error);

/* Returns a sandbox's state, deadline (end_at), size, metadata and network settings, without
 * waking it or extending its life. Not found means that it was killed, timed out or never
 * existed. */
E2B_API e2b_status e2b_sandboxes_get(e2b_client *client, const e2b_sandboxes_get_request *request,
                                     e2b_sandboxes_get_result **result, e2b_error *error);
E2B_API e2b_status e2b_sandboxes_get_async(e2b_client *client,
                                           const e2b_sandboxes_get_request *request,
                                           e2b_sandboxes_get_done *done, void *context,
                                           e2b_call **call, e2b_error *error);

/* sandboxes.getLogs: GET /v2/sandboxes/{sandboxID}/logs */

typedef struct e2b_sandboxes_get_logs_request {
    e2b_call_options options;
    /* Required. The sandbox's id, as given when it was created or listed. */
    const char *sandbox_id;
    /* Time to read from, in Unix milliseconds. At least 0. */
    e2b_optional_int64 cursor;
    /* Most entries to return. Default: 1000. From 0 to 1000. */
    e2b_optional_int32 limit;
    /* Read forward towards newer entries, or backward to get the latest first. */
    e2b_api_logs_direction direction;
    /* Keep only entries of this severity or worse. */
    e2b_api_log_level level;
    /* Keep only messages that contain this text, in the same case. At most 256 characters. */
    const char *search;
} e2b_sandboxes_get_logs_request;

typedef struct e2b_sandboxes_get_logs_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_sandbox_logs_v2_response body;
} e2b_sandboxes_get_logs_result;

typedef void e2b_sandboxes_get_logs_done(void *context, e2b_sandboxes_get_logs_result *result,
                                         const e2b_error *error);

/* Reads a sandbox's system log. For what a command prints, use e2b_process_start or
 * e2b_process_connect. */
E2B_API e2b_status e2b_sandboxes_get_logs(e2b_client *client,
                                          const e2b_sandboxes_get_logs_request *request,
                                          e2b_sandboxes_get_logs_result **result, e2b_error *error);
E2B_API e2b_status e2b_sandboxes_get_logs_async(e2b_client *client,
                                                const e2b_sandboxes_get_logs_request *request,
                                                e2b_sandboxes_get_logs_done *done, void *context,
                                                e2b_call **call, e2b_error *error);

/* sandboxes.getLogsV1: GET /sandboxes/{sandboxID}/logs */

typedef struct e2b_sandboxes_get_logs_v1_request {
    e2b_call_options options;
    /* Required. The sandbox's id, as given when it was created or listed. */
    const char *sandbox_id;
    /* Time to read from, in Unix milliseconds. At least 0. */
    e2b_optional_int64 start;
    /* Most entries to return. Default: 1000. At least 0. */
    e2b_optional_int32 limit;
} e2b_sandboxes_get_logs_v1_request;

typedef struct e2b_sandboxes_get_logs_v1_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_sandbox_logs body;
} e2b_sandboxes_get_logs_v1_result;

typedef void e2b_sandboxes_get_logs_v1_done(void *context, e2b_sandboxes_get_logs_v1_result *result,
                                            const e2b_error *error);

/* Deprecated: use e2b_sandboxes_get_logs. Reads a sandbox's system log from a time in Unix
 * milliseconds, both as lines and as parsed entries. */
E2B_API E2B_DEPRECATED e2b_status e2b_sandboxes_get_logs_v1(e2b_client *client,
    const e2b_sandboxes_get_logs_v1_request *request, e2b_sandboxes_get_logs_v1_result **result,
    e2b_error *error);
E2B_API E2B_DEPRECATED e2b_status e2b_sandboxes_get_logs_v1_async(e2b_client *client,
    const e2b_sandboxes_get_logs_v1_request *request, e2b_sandboxes_get_logs_v1_done *done,
    void *context, e2b_call **call, e2b_error *error);

/* sandboxes.getMetrics: GET /sandboxes/{sandboxID}/metrics */

typedef struct e2b_sandboxes_get_metrics_request {
    e2b_call_options options;
    /* Required. The sandbox's id, as given when it was created or listed. */
    const char *sandbox_id;
    /* When the period begins, in Unix seconds (not milliseconds). At least 0. */
    e2b_optional_int64 start;
    /* When the period ends, in Unix seconds (not milliseconds). At least 0. */
    e2b_optional_int64 end;
} e2b_sandboxes_get_metrics_request;

typedef struct e2b_sandboxes_get_metrics_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_sandbox_metric_list body;
} e2b_sandboxes_get_metrics_result;

typedef void e2b_sandboxes_get_metrics_done(void *context, e2b_sandboxes_get_metrics_result *result,
                                            const e2b_error *error);

/* Returns one sandbox's CPU, memory and disk use as samples over time, with sizes in bytes. A
 * new sandbox may have none yet; e2b_envd_metrics takes one now. */
E2B_API e2b_status e2b_sandboxes_get_metrics(e2b_client *client,
                                             const e2b_sandboxes_get_metrics_request *request,
                                             e2b_sandboxes_get_metrics_result **result,
                                             e2b_error *error);
E2B_API e2b_status e2b_sandboxes_get_metrics_async(e2b_client *client,
    const e2b_sandboxes_get_metrics_request *request, e2b_sandboxes_get_metrics_done *done,
    void *context, e2b_call **call, e2b_error *error);

/* sandboxes.kill: DELETE /sandboxes/{sandboxID} */

typedef struct e2b_sandboxes_kill_request {
    e2b_call_options options;
    /* Required. The sandbox's id, as given when it was created or listed. */
    const char *sandbox_id;
} e2b_sandboxes_kill_request;

typedef struct e2b_sandboxes_kill_result {
    /* The HTTP status. */
    int32_t status;
} e2b_sandboxes_kill_result;

typedef void e2b_sandboxes_kill_done(void *context, e2b_sandboxes_kill_result *result,
                                     const e2b_error *error);

/* Destroys a running or paused sandbox for good, with its processes and files. To stop billing
 * but keep them, use e2b_sandboxes_pause. */
E2B_API e2b_status e2b_sandboxes_kill(e2b_client *client, const e2b_sandboxes_kill_request *request,
                                      e2b_sandboxes_kill_result **result, e2b_error *error);
E2B_API e2b_status e2b_sandboxes_kill_async(e2b_client *client,
                                            const e2b_sandboxes_kill_request *request,
                                            e2b_sandboxes_kill_done *done, void *context,
                                            e2b_call **call, e2b_error *error);

/* sandboxes.list: GET /v2/sandboxes */

typedef struct e2b_sandboxes_list_request {
    e2b_call_options options;
    /* Keep only sandboxes whose metadata has every one of these keys and values. */
    e2b_string_map metadata;
    /* Keep only sandboxes in these states. Left out, both states are listed. */
    e2b_api_sandbox_state_list state;
    /* By start time; desc puts the newest first. Keep it the same on every page. Default:
     * "desc". */
    e2b_api_order_direction order;
    /* Keep only sandboxes that started at this RFC 3339 time or later. */
    e2b_optional_time started_after;
    /* Keep only sandboxes of this template, by id or name, without a tag. */
    const char *template_;
    /* The token that came with the previous page. Leave it out for the first. */
    const char *next_token;
    /* Most items on one page. Default: 100. From 1 to 100. */
    e2b_optional_int32 limit;
} e2b_sandboxes_list_request;

typedef struct e2b_sandboxes_list_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_listed_sandbox_list body;
    /* Pass this as next_token for the next page. Absent or empty on the last one. */
    const char *next_token;
    /* Running matches over all pages. Absent when the filter excludes that state. */
    int32_t total_running;
    bool has_next_token;
    bool has_total_running;
} e2b_sandboxes_list_result;

typedef void e2b_sandboxes_list_done(void *context, e2b_sandboxes_list_result *result,
                                     const e2b_error *error);

/* Lists the team's sandboxes a page at a time, both running and paused and newest first unless
 * told otherwise. Filter by state, metadata, template or start time. Killed sandboxes do not
 * appear; e2b_events_list has their history. */
E2B_API e2b_status e2b_sandboxes_list(e2b_client *client, const e2b_sandboxes_list_request *request,
                                      e2b_sandboxes_list_result **result, e2b_error *error);
E2B_API e2b_status e2b_sandboxes_list_async(e2b_client *client,
                                            const e2b_sandboxes_list_request *request,
                                            e2b_sandboxes_list_done *done, void *context,
                                            e2b_call **call, e2b_error *error);
/* Frees `*page` and stores the one after it. Begin with NULL, which is also the end. */
E2B_API e2b_status e2b_sandboxes_list_next_page(e2b_client *client,
                                                const e2b_sandboxes_list_request *request,
                                                e2b_sandboxes_list_result **page, e2b_error *error);

/* sandboxes.listMetrics: GET /sandboxes/metrics */

typedef struct e2b_sandboxes_list_metrics_request {
    e2b_call_options options;
    /* Required. Ids of the sandboxes to report on, each given once. At most 100 items, no
     * repeats. */
    e2b_string_list sandbox_ids;
} e2b_sandboxes_list_metrics_request;

typedef struct e2b_sandboxes_list_metrics_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_sandboxes_with_metrics body;
} e2b_sandboxes_list_metrics_result;

typedef void e2b_sandboxes_list_metrics_done(void *context,
                                             e2b_sandboxes_list_metrics_result *result,
                                             const e2b_error *error);

/* Returns the latest CPU, memory and disk sample of up to 100 sandboxes, keyed by id, with sizes
 * in bytes. For one sandbox's history, use e2b_sandboxes_get_metrics. */
E2B_API e2b_status e2b_sandboxes_list_metrics(e2b_client *client,
                                              const e2b_sandboxes_list_metrics_request *request,
                                              e2b_sandboxes_list_metrics_result **result,
                                              e2b_error *error);
E2B_API e2b_status e2b_sandboxes_list_metrics_async(e2b_client *client,
    const e2b_sandboxes_list_metrics_request *request, e2b_sandboxes_list_metrics_done *done,
    void *context, e2b_call **call, e2b_error *error);

/* sandboxes.listSnapshots: GET /snapshots */

typedef struct e2b_sandboxes_list_snapshots_request {
    e2b_call_options options;
    /* Keep only snapshots taken of this sandbox. */
    const char *sandbox_id;
    /* Keep only the snapshot with this id or name, as name, team/name or name:tag. */
    const char *name;
    /* Most items on one page. Default: 100. From 1 to 100. */
    e2b_optional_int32 limit;
    /* The token that came with the previous page. Leave it out for the first. */
    const char *next_token;
} e2b_sandboxes_list_snapshots_request;

typedef struct e2b_sandboxes_list_snapshots_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_snapshot_info_list body;
    /* Pass this as next_token for the next page. Absent or empty on the last one. */
    const char *next_token;
    bool has_next_token;
} e2b_sandboxes_list_snapshots_result;

typedef void e2b_sandboxes_list_snapshots_done(void *context,
                                               e2b_sandboxes_list_snapshots_result *result,
                                               const e2b_error *error);

/* Lists the team's snapshots a page at a time, optionally by source sandbox or name. Any
 * snapshot_id works as the template_id of e2b_sandboxes_create. */
E2B_API e2b_status e2b_sandboxes_list_snapshots(e2b_client *client,
                                                const e2b_sandboxes_list_snapshots_request *request,
                                                e2b_sandboxes_list_snapshots_result **result,
                                                e2b_error *error);
E2B_API e2b_status e2b_sandboxes_list_snapshots_async(e2b_client *client,
    const e2b_sandboxes_list_snapshots_request *request, e2b_sandboxes_list_snapshots_done *done,
    void *context, e2b_call **call, e2b_error *error);
/* Frees `*page` and stores the one after it. Begin with NULL, which is also the end. */
E2B_API e2b_status e2b_sandboxes_list_snapshots_next_page(e2b_client *client,
    const e2b_sandboxes_list_snapshots_request *request, e2b_sandboxes_list_snapshots_result **page,
    e2b_error *error);

/* sandboxes.listV1: GET /sandboxes */

typedef struct e2b_sandboxes_list_v1_request {
    e2b_call_options options;
    /* Keep only sandboxes whose metadata has every one of these keys and values. */
    e2b_string_map metadata;
} e2b_sandboxes_list_v1_request;

typedef struct e2b_sandboxes_list_v1_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_listed_sandbox_list body;
} e2b_sandboxes_list_v1_result;

typedef void e2b_sandboxes_list_v1_done(void *context, e2b_sandboxes_list_v1_result *result,
                                        const e2b_error *error);

/* Deprecated: use e2b_sandboxes_list. Returns running sandboxes only, all at once, and fails if
 * more than 5,000 match. */
E2B_API E2B_DEPRECATED e2b_status e2b_sandboxes_list_v1(e2b_client *client,
    const e2b_sandboxes_list_v1_request *request, e2b_sandboxes_list_v1_result **result,
    e2b_error *error);
E2B_API E2B_DEPRECATED e2b_status e2b_sandboxes_list_v1_async(e2b_client *client,
    const e2b_sandboxes_list_v1_request *request, e2b_sandboxes_list_v1_done *done, void *context,
    e2b_call **call, e2b_error *error);

/* sandboxes.pause: POST /sandboxes/{sandboxID}/pause */

typedef struct e2b_sandboxes_pause_request {
    e2b_call_options options;
    /* Required. The sandbox's id, as given when it was created or listed. */
    const char *sandbox_id;
    e2b_api_sandbox_pause_request_params body;
} e2b_sandboxes_pause_request;

typedef struct e2b_sandboxes_pause_result {
    /* The HTTP status. */
    int32_t status;
} e2b_sandboxes_pause_result;

typedef void e2b_sandboxes_pause_done(void *context, e2b_sandboxes_pause_result *result,
                                      const e2b_error *error);

/* Saves a sandbox's files, memory and processes and stops it, which stops billing;
 * e2b_sandboxes_connect resumes it. A 409 usually means that it is paused already. After a 503
 * it is still running and the call can be repeated. */
E2B_API e2b_status e2b_sandboxes_pause(e2b_client *client,
                                       const e2b_sandboxes_pause_request *request,
                                       e2b_sandboxes_pause_result **result, e2b_error *error);
E2B_API e2b_status e2b_sandboxes_pause_async(e2b_client *client,
                                             const e2b_sandboxes_pause_request *request,
                                             e2b_sandboxes_pause_done *done, void *context,
                                             e2b_call **call, e2b_error *error);

/* sandboxes.refresh: POST /sandboxes/{sandboxID}/refreshes */

typedef struct e2b_sandboxes_refresh_request {
    e2b_call_options options;
    /* Required. The sandbox's id, as given when it was created or listed. */
    const char *sandbox_id;
    e2b_api_sandbox_refresh_request_params body;
} e2b_sandboxes_refresh_request;

typedef struct e2b_sandboxes_refresh_result {
    /* The HTTP status. */
    int32_t status;
} e2b_sandboxes_refresh_result;

typedef void e2b_sandboxes_refresh_done(void *context, e2b_sandboxes_refresh_result *result,
                                        const e2b_error *error);

/* Makes sure that a running sandbox has at least duration seconds left, counted from now. It
 * never shortens the deadline; for an exact one, or more than an hour, use
 * e2b_sandboxes_set_timeout. A paused sandbox is not found. */
E2B_API e2b_status e2b_sandboxes_refresh(e2b_client *client,
                                         const e2b_sandboxes_refresh_request *request,
                                         e2b_sandboxes_refresh_result **result, e2b_error *error);
E2B_API e2b_status e2b_sandboxes_refresh_async(e2b_client *client,
                                               const e2b_sandboxes_refresh_request *request,
                                               e2b_sandboxes_refresh_done *done, void *context,
                                               e2b_call **call, e2b_error *error);

/* sandboxes.resume: POST /sandboxes/{sandboxID}/resume */

typedef struct e2b_sandboxes_resume_request {
    e2b_call_options options;
    /* Required. The sandbox's id, as given when it was created or listed. */
    const char *sandbox_id;
    e2b_api_resumed_sandbox_params body;
} e2b_sandboxes_resume_request;

typedef struct e2b_sandboxes_resume_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_sandbox body;
} e2b_sandboxes_resume_result;

typedef void e2b_sandboxes_resume_done(void *context, e2b_sandboxes_resume_result *result,
                                       const e2b_error *error);

/* Deprecated: use e2b_sandboxes_connect. Wakes a paused sandbox, which starts billing again, for
 * only 15 seconds unless timeout is set. One that is already running gives 409. */
E2B_API E2B_DEPRECATED e2b_status e2b_sandboxes_resume(e2b_client *client,
    const e2b_sandboxes_resume_request *request, e2b_sandboxes_resume_result **result,
    e2b_error *error);
E2B_API E2B_DEPRECATED e2b_status e2b_sandboxes_resume_async(e2b_client *client,
    const e2b_sandboxes_resume_request *request, e2b_sandboxes_resume_done *done, void *context,
    e2b_call **call, e2b_error *error);

/* sandboxes.setTimeout: POST /sandboxes/{sandboxID}/timeout */

typedef struct e2b_sandboxes_set_timeout_request {
    e2b_call_options options;
    /* Required. The sandbox's id, as given when it was created or listed. */
    const char *sandbox_id;
    e2b_api_sandbox_timeout_request_params body;
} e2b_sandboxes_set_timeout_request;

typedef struct e2b_sandboxes_set_timeout_result {
    /* The HTTP status. */
    int32_t status;
} e2b_sandboxes_set_timeout_result;

typedef void e2b_sandboxes_set_timeout_done(void *context, e2b_sandboxes_set_timeout_result *result,
                                            const e2b_error *error);

/* Sets a running sandbox's deadline to timeout seconds from now, replacing the old one, so a
 * small value ends it sooner. A deadline past the plan's limit (1 hour from its start on Hobby,
 * 24 on Pro) is silently cut to that limit. A paused sandbox is not found: use
 * e2b_sandboxes_connect. */
E2B_API e2b_status e2b_sandboxes_set_timeout(e2b_client *client,
                                             const e2b_sandboxes_set_timeout_request *request,
                                             e2b_sandboxes_set_timeout_result **result,
                                             e2b_error *error);
E2B_API e2b_status e2b_sandboxes_set_timeout_async(e2b_client *client,
    const e2b_sandboxes_set_timeout_request *request, e2b_sandboxes_set_timeout_done *done,
    void *context, e2b_call **call, e2b_error *error);

/* sandboxes.updateNetwork: PUT /sandboxes/{sandboxID}/network */

typedef struct e2b_sandboxes_update_network_request {
    e2b_call_options options;
    /* Required. The sandbox's id, as given when it was created or listed. */
    const char *sandbox_id;
    e2b_api_sandbox_network_update_config_params body;
} e2b_sandboxes_update_network_request;

typedef struct e2b_sandboxes_update_network_result {
    /* The HTTP status. */
    int32_t status;
} e2b_sandboxes_update_network_result;

typedef void e2b_sandboxes_update_network_done(void *context,
                                               e2b_sandboxes_update_network_result *result,
                                               const e2b_error *error);

/* Replaces all of a running sandbox's outbound network settings. Whatever is left out is
 * cleared, so an empty request lifts every restriction. To change one setting, read the rest
 * with e2b_sandboxes_get and send them again, along with any proxy password and rule headers. */
E2B_API e2b_status e2b_sandboxes_update_network(e2b_client *client,
                                                const e2b_sandboxes_update_network_request *request,
                                                e2b_sandboxes_update_network_result **result,
                                                e2b_error *error);
E2B_API e2b_status e2b_sandboxes_update_network_async(e2b_client *client,
    const e2b_sandboxes_update_network_request *request, e2b_sandboxes_update_network_done *done,
    void *context, e2b_call **call, e2b_error *error);

E2B_END_DECLS

#endif
