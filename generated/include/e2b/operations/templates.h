/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
/* <e2b/call.h> has the rules of ownership and errors that these operations share. */
#ifndef E2B_OPERATIONS_TEMPLATES_H
#define E2B_OPERATIONS_TEMPLATES_H

#include <e2b/call.h>
#include <e2b/types/api.h>
#include <e2b/types/common.h>

E2B_BEGIN_DECLS

/* templates.create: POST /v3/templates */

typedef struct e2b_templates_create_request {
    e2b_call_options options;
    /* Lets the server recognize a repeat of this request. By default, a fresh one. At most 255
     * characters, matching ^[a-z0-9-]+$. */
    const char *idempotency_key;
    e2b_api_template_build_request_v3_params body;
} e2b_templates_create_request;

typedef struct e2b_templates_create_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_template_request_response_v3 body;
} e2b_templates_create_result;

typedef void e2b_templates_create_done(void *context, e2b_templates_create_result *result,
                                       const e2b_error *error);

/* Registers a template, or a new build of one with the same name, and returns template_id and
 * build_id. Nothing is built yet: upload any files through e2b_templates_get_build_upload_link,
 * call e2b_templates_start_build, then poll e2b_templates_get_build_status. Its sandboxes get 2
 * CPUs and 1024 MiB unless you choose otherwise, within the plan's limits. */
E2B_API e2b_status e2b_templates_create(e2b_client *client,
                                        const e2b_templates_create_request *request,
                                        e2b_templates_create_result **result, e2b_error *error);
E2B_API e2b_status e2b_templates_create_async(e2b_client *client,
                                              const e2b_templates_create_request *request,
                                              e2b_templates_create_done *done, void *context,
                                              e2b_call **call, e2b_error *error);

/* templates.delete: DELETE /templates/{templateID} */

typedef struct e2b_templates_delete_request {
    e2b_call_options options;
    /* Required. The template's id, as given when it was created or listed. */
    const char *template_id;
} e2b_templates_delete_request;

typedef struct e2b_templates_delete_result {
    /* The HTTP status. */
    int32_t status;
} e2b_templates_delete_result;

typedef void e2b_templates_delete_done(void *context, e2b_templates_delete_result *result,
                                       const e2b_error *error);

/* Deletes a template and its builds for good, or a snapshot when given its snapshot_id. It is
 * refused while a running or paused sandbox uses the template. To remove only a tag, use
 * e2b_tags_delete. */
E2B_API e2b_status e2b_templates_delete(e2b_client *client,
                                        const e2b_templates_delete_request *request,
                                        e2b_templates_delete_result **result, e2b_error *error);
E2B_API e2b_status e2b_templates_delete_async(e2b_client *client,
                                              const e2b_templates_delete_request *request,
                                              e2b_templates_delete_done *done, void *context,
                                              e2b_call **call, e2b_error *error);

/* templates.get: GET /templates/{templateID} */

typedef struct e2b_templates_get_request {
    e2b_call_options options;
    /* Required. The template's id, as given when it was created or listed. */
    const char *template_id;
    /* The token that came with the previous page. Leave it out for the first. */
    const char *next_token;
    /* Most items on one page. Default: 100. From 1 to 100. */
    e2b_optional_int32 limit;
} e2b_templates_get_request;

typedef struct e2b_templates_get_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_template_with_builds body;
    /* Pass this as next_token for the next page. Absent or empty on the last one. */
    const char *next_token;
    bool has_next_token;
} e2b_templates_get_result;

typedef void e2b_templates_get_done(void *context, e2b_templates_get_result *result,
                                    const e2b_error *error);

/* Returns a template with one page of its builds; later pages repeat the template with further
 * builds. If you have only a name, e2b_templates_get_by_alias gives the id. */
E2B_API e2b_status e2b_templates_get(e2b_client *client, const e2b_templates_get_request *request,
                                     e2b_templates_get_result **result, e2b_error *error);
E2B_API e2b_status e2b_templates_get_async(e2b_client *client,
                                           const e2b_templates_get_request *request,
                                           e2b_templates_get_done *done, void *context,
                                           e2b_call **call, e2b_error *error);
/* Frees `*page` and stores the one after it. Begin with NULL, which is also the end. */
E2B_API e2b_status e2b_templates_get_next_page(e2b_client *client,
                                               const e2b_templates_get_request *request,
                                               e2b_templates_get_result **page, e2b_error *error);

/* templates.getBuildLogs: GET /templates/{templateID}/builds/{buildID}/logs */

typedef struct e2b_templates_get_build_logs_request {
    e2b_call_options options;
    /* Required. The template's id, as given when it was created or listed. */
    const char *template_id;
    /* Required. The build's UUID, as given when it was registered or listed. */
    const char *build_id;
    /* Time to read from, in Unix milliseconds. At least 0. */
    e2b_optional_int64 cursor;
    /* Most log entries to return. Default: 100. From 0 to 100. */
    e2b_optional_int32 limit;
    /* Read forward towards newer entries, or backward to get the latest first. */
    e2b_api_logs_direction direction;
    /* Keep only entries of this severity or worse. */
    e2b_api_log_level level;
    /* Read from this store only. Leave it out to let E2B choose. */
    e2b_api_logs_source source;
} e2b_templates_get_build_logs_request;

typedef struct e2b_templates_get_build_logs_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_template_build_logs_response body;
} e2b_templates_get_build_logs_result;

typedef void e2b_templates_get_build_logs_done(void *context,
                                               e2b_templates_get_build_logs_result *result,
                                               const e2b_error *error);

/* Reads up to 100 entries of a build's log, by time (Unix milliseconds) and level. Read backward
 * to see how a failed build ended. To follow one that is under way, use
 * e2b_templates_get_build_status. */
E2B_API e2b_status e2b_templates_get_build_logs(e2b_client *client,
                                                const e2b_templates_get_build_logs_request *request,
                                                e2b_templates_get_build_logs_result **result,
                                                e2b_error *error);
E2B_API e2b_status e2b_templates_get_build_logs_async(e2b_client *client,
    const e2b_templates_get_build_logs_request *request, e2b_templates_get_build_logs_done *done,
    void *context, e2b_call **call, e2b_error *error);

/* templates.getBuildStatus: GET /templates/{templateID}/builds/{buildID}/status */

typedef struct e2b_templates_get_build_status_request {
    e2b_call_options options;
    /* Required. The template's id, as given when it was created or listed. */
    const char *template_id;
    /* Required. The build's UUID, as given when it was registered or listed. */
    const char *build_id;
    /* Log entries to skip. When polling, pass the number received so far. Default: 0. At least
     * 0. */
    e2b_optional_int32 logs_offset;
    /* Most log entries to return. Default: 100. From 0 to 100. */
    e2b_optional_int32 limit;
    /* Keep only entries of this severity or worse. */
    e2b_api_log_level level;
} e2b_templates_get_build_status_request;

typedef struct e2b_templates_get_build_status_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_template_build_info body;
} e2b_templates_get_build_status_result;

typedef void e2b_templates_get_build_status_done(void *context,
                                                 e2b_templates_get_build_status_result *result,
                                                 const e2b_error *error);

/* Returns a build's status and up to 100 log entries. Poll while it is waiting or building,
 * raising logs_offset by the number of log_entries received. It ends as ready, or as error with
 * the cause in reason. */
E2B_API e2b_status e2b_templates_get_build_status(e2b_client *client,
    const e2b_templates_get_build_status_request *request,
    e2b_templates_get_build_status_result **result, e2b_error *error);
E2B_API e2b_status e2b_templates_get_build_status_async(e2b_client *client,
    const e2b_templates_get_build_status_request *request,
    e2b_templates_get_build_status_done *done, void *context, e2b_call **call, e2b_error *error);

/* templates.getBuildUploadLink: GET /templates/{templateID}/files/{hash} */

typedef struct e2b_templates_get_build_upload_link_request {
    e2b_call_options options;
    /* Required. The template's id, as given when it was created or listed. */
    const char *template_id;
    /* Required. The step's files_hash, a SHA-256 in lowercase hex. Matching ^[0-9a-f]{64}$. */
    const char *hash;
} e2b_templates_get_build_upload_link_request;

typedef struct e2b_templates_get_build_upload_link_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_template_build_file_upload body;
} e2b_templates_get_build_upload_link_result;

typedef void e2b_templates_get_build_upload_link_done(void *context,
    e2b_templates_get_build_upload_link_result *result, const e2b_error *error);

/* Says whether E2B already has the files of a COPY step, identified by their hash, and where to
 * upload them. If present is false, PUT a gzipped tar of them to url, with the returned headers,
 * before e2b_templates_start_build. This call uploads nothing itself. */
E2B_API e2b_status e2b_templates_get_build_upload_link(e2b_client *client,
    const e2b_templates_get_build_upload_link_request *request,
    e2b_templates_get_build_upload_link_result **result, e2b_error *error);
E2B_API e2b_status e2b_templates_get_build_upload_link_async(e2b_client *client,
    const e2b_templates_get_build_upload_link_request *request,
    e2b_templates_get_build_upload_link_done *done, void *context, e2b_call **call,
    e2b_error *error);

/* templates.getByAlias: GET /templates/aliases/{alias} */

typedef struct e2b_templates_get_by_alias_request {
    e2b_call_options options;
    /* Required. The template's name, such as base. */
    const char *alias;
} e2b_templates_get_by_alias_request;

typedef struct e2b_templates_get_by_alias_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_template_alias_response body;
} e2b_templates_get_by_alias_result;

typedef void e2b_templates_get_by_alias_done(void *context,
                                             e2b_templates_get_by_alias_result *result,
                                             const e2b_error *error);

/* Finds the id of the template with a given name, and whether it is public. A 404 means that no
 * template has the name, and a 403 that another team's does. */
E2B_API e2b_status e2b_templates_get_by_alias(e2b_client *client,
                                              const e2b_templates_get_by_alias_request *request,
                                              e2b_templates_get_by_alias_result **result,
                                              e2b_error *error);
E2B_API e2b_status e2b_templates_get_by_alias_async(e2b_client *client,
    const e2b_templates_get_by_alias_request *request, e2b_templates_get_by_alias_done *done,
    void *context, e2b_call **call, e2b_error *error);

/* templates.getV2: GET /v2/templates/{templateID} */

typedef struct e2b_templates_get_v2_request {
    e2b_call_options options;
    /* Required. The template's id, or its name as name or team/name. */
    const char *template_id;
} e2b_templates_get_v2_request;

typedef struct e2b_templates_get_v2_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_template_v2 body;
} e2b_templates_get_v2_result;

typedef void e2b_templates_get_v2_done(void *context, e2b_templates_get_v2_result *result,
                                       const e2b_error *error);

/* Returns a template, by id or name, with the build tagged default once that is ready. This
 * route is provisional and may not be deployed; if it is missing, use e2b_templates_get.
 * Provisional: E2B may not serve this yet. */
E2B_API e2b_status e2b_templates_get_v2(e2b_client *client,
                                        const e2b_templates_get_v2_request *request,
                                        e2b_templates_get_v2_result **result, e2b_error *error);
E2B_API e2b_status e2b_templates_get_v2_async(e2b_client *client,
                                              const e2b_templates_get_v2_request *request,
                                              e2b_templates_get_v2_done *done, void *context,
                                              e2b_call **call, e2b_error *error);

/* templates.list: GET /v2/templates */

typedef struct e2b_templates_list_request {
    e2b_call_options options;
    /* The team's UUID or project id. Leave it out, as the API key implies the team. */
    const char *team_id;
    /* The token that came with the previous page. Leave it out for the first. */
    const char *next_token;
    /* Most items on one page. Default: 100. From 1 to 100. */
    e2b_optional_int32 limit;
} e2b_templates_list_request;

typedef struct e2b_templates_list_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_template_list body;
    /* Pass this as next_token for the next page. Absent or empty on the last one. */
    const char *next_token;
    bool has_next_token;
} e2b_templates_list_result;

typedef void e2b_templates_list_done(void *context, e2b_templates_list_result *result,
                                     const e2b_error *error);

/* Lists the team's own templates a page at a time, with their names, sizes and build status. For
 * those that E2B provides, such as base, use e2b_templates_list_default. */
E2B_API e2b_status e2b_templates_list(e2b_client *client, const e2b_templates_list_request *request,
                                      e2b_templates_list_result **result, e2b_error *error);
E2B_API e2b_status e2b_templates_list_async(e2b_client *client,
                                            const e2b_templates_list_request *request,
                                            e2b_templates_list_done *done, void *context,
                                            e2b_call **call, e2b_error *error);
/* Frees `*page` and stores the one after it. Begin with NULL, which is also the end. */
E2B_API e2b_status e2b_templates_list_next_page(e2b_client *client,
                                                const e2b_templates_list_request *request,
                                                e2b_templates_list_result **page, e2b_error *error);

/* templates.listBuilds: GET /templates/{templateID}/builds */

typedef struct e2b_templates_list_builds_request {
    e2b_call_options options;
    /* Required. The template's id, or its name as name or team/name. */
    const char *template_id;
    /* The token that came with the previous page. Leave it out for the first. */
    const char *next_token;
    /* Most items on one page. Default: 100. From 1 to 100. */
    e2b_optional_int32 limit;
    /* Keep only builds in these states, each given once. No repeats. */
    e2b_api_template_build_status_list statuses;
    /* Tags to filter the builds by. At most 100 items. */
    e2b_string_list tags;
} e2b_templates_list_builds_request;

typedef struct e2b_templates_list_builds_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_template_build_with_tags_list body;
    /* Pass this as next_token for the next page. Absent or empty on the last one. */
    const char *next_token;
    bool has_next_token;
} e2b_templates_list_builds_result;

typedef void e2b_templates_list_builds_done(void *context, e2b_templates_list_builds_result *result,
                                            const e2b_error *error);

/* Lists one template's builds with their tags, newest first, a page at a time. For a template
 * named aliases, give its id. This route is provisional and may not be deployed; if it is
 * missing, use e2b_templates_get. Provisional: E2B may not serve this yet. */
E2B_API e2b_status e2b_templates_list_builds(e2b_client *client,
                                             const e2b_templates_list_builds_request *request,
                                             e2b_templates_list_builds_result **result,
                                             e2b_error *error);
E2B_API e2b_status e2b_templates_list_builds_async(e2b_client *client,
    const e2b_templates_list_builds_request *request, e2b_templates_list_builds_done *done,
    void *context, e2b_call **call, e2b_error *error);
/* Frees `*page` and stores the one after it. Begin with NULL, which is also the end. */
E2B_API e2b_status e2b_templates_list_builds_next_page(e2b_client *client,
    const e2b_templates_list_builds_request *request, e2b_templates_list_builds_result **page,
    e2b_error *error);

/* templates.listDefault: GET /default-templates */

typedef struct e2b_templates_list_default_request {
    e2b_call_options options;
} e2b_templates_list_default_request;

typedef struct e2b_templates_list_default_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_template_list body;
} e2b_templates_list_default_result;

typedef void e2b_templates_list_default_done(void *context,
                                             e2b_templates_list_default_result *result,
                                             const e2b_error *error);

/* Lists the ready-made templates that E2B offers. For the team's own, use e2b_templates_list. */
E2B_API e2b_status e2b_templates_list_default(e2b_client *client,
                                              const e2b_templates_list_default_request *request,
                                              e2b_templates_list_default_result **result,
                                              e2b_error *error);
E2B_API e2b_status e2b_templates_list_default_async(e2b_client *client,
    const e2b_templates_list_default_request *request, e2b_templates_list_default_done *done,
    void *context, e2b_call **call, e2b_error *error);

/* templates.listV1: GET /templates */

typedef struct e2b_templates_list_v1_request {
    e2b_call_options options;
    /* The team's UUID or project id. Leave it out, as the API key implies the team. */
    const char *team_id;
} e2b_templates_list_v1_request;

typedef struct e2b_templates_list_v1_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_template_list body;
} e2b_templates_list_v1_result;

typedef void e2b_templates_list_v1_done(void *context, e2b_templates_list_v1_result *result,
                                        const e2b_error *error);

/* Deprecated: use e2b_templates_list. Returns all the team's templates at once, and fails if
 * there are more than 5,000. */
E2B_API E2B_DEPRECATED e2b_status e2b_templates_list_v1(e2b_client *client,
    const e2b_templates_list_v1_request *request, e2b_templates_list_v1_result **result,
    e2b_error *error);
E2B_API E2B_DEPRECATED e2b_status e2b_templates_list_v1_async(e2b_client *client,
    const e2b_templates_list_v1_request *request, e2b_templates_list_v1_done *done, void *context,
    e2b_call **call, e2b_error *error);

/* templates.search: GET /unstable/templates/search */

typedef struct e2b_templates_search_request {
    e2b_call_options options;
    /* Text to look for, such as part of a name. Leave it out to match everything. At most 256
     * characters. */
    const char *search;
    /* Order of the results. A cursor works only with the order that produced it. Default:
     * "created_at_desc". */
    e2b_templates_search_sort sort;
    /* True keeps only public templates, false only private ones. */
    e2b_optional_bool public_;
    /* Most items on one page. Default: 50. From 1 to 100. */
    e2b_optional_int32 limit;
    /* The previous page's next_cursor, unchanged. Leave it out for the first page. */
    const char *cursor;
} e2b_templates_search_request;

typedef struct e2b_templates_search_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_template_search_response body;
} e2b_templates_search_result;

typedef void e2b_templates_search_done(void *context, e2b_templates_search_result *result,
                                       const e2b_error *error);

/* Searches the team's templates and E2B's default ones together, a page at a time. E2B may
 * change or withdraw this route; e2b_templates_list and e2b_templates_list_default are stable. */
E2B_API e2b_status e2b_templates_search(e2b_client *client,
                                        const e2b_templates_search_request *request,
                                        e2b_templates_search_result **result, e2b_error *error);
E2B_API e2b_status e2b_templates_search_async(e2b_client *client,
                                              const e2b_templates_search_request *request,
                                              e2b_templates_search_done *done, void *context,
                                              e2b_call **call, e2b_error *error);
/* Frees `*page` and stores the one after it. Begin with NULL, which is also the end. */
E2B_API e2b_status e2b_templates_search_next_page(e2b_client *client,
    const e2b_templates_search_request *request, e2b_templates_search_result **page,
    e2b_error *error);

/* templates.startBuild: POST /v2/templates/{templateID}/builds/{buildID} */

typedef struct e2b_templates_start_build_request {
    e2b_call_options options;
    /* Required. The template's id, as given when it was created or listed. */
    const char *template_id;
    /* Required. The build's UUID, as given when it was registered or listed. */
    const char *build_id;
    /* Lets the server recognize a repeat of this request. By default, a fresh one. At most 255
     * characters, matching ^[a-z0-9-]+$. */
    const char *idempotency_key;
    e2b_api_template_build_start_v2_params body;
} e2b_templates_start_build_request;

typedef struct e2b_templates_start_build_result {
    /* The HTTP status. */
    int32_t status;
} e2b_templates_start_build_result;

typedef void e2b_templates_start_build_done(void *context, e2b_templates_start_build_result *result,
                                            const e2b_error *error);

/* Starts the build that e2b_templates_create registered, from exactly one of from_image and
 * from_template, and runs its steps with internet access. It returns at once: poll
 * e2b_templates_get_build_status for the outcome. A build starts only once, so register another
 * to try again. */
E2B_API e2b_status e2b_templates_start_build(e2b_client *client,
                                             const e2b_templates_start_build_request *request,
                                             e2b_templates_start_build_result **result,
                                             e2b_error *error);
E2B_API e2b_status e2b_templates_start_build_async(e2b_client *client,
    const e2b_templates_start_build_request *request, e2b_templates_start_build_done *done,
    void *context, e2b_call **call, e2b_error *error);

/* templates.update: PATCH /v2/templates/{templateID} */

typedef struct e2b_templates_update_request {
    e2b_call_options options;
    /* Required. The template's id, as given when it was created or listed. */
    const char *template_id;
    e2b_api_template_update_request_params body;
} e2b_templates_update_request;

typedef struct e2b_templates_update_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_template_update_response body;
} e2b_templates_update_result;

typedef void e2b_templates_update_done(void *context, e2b_templates_update_result *result,
                                       const e2b_error *error);

/* Makes a template public or private and returns its names. Anyone on E2B can start a public
 * template and read the files in it. */
E2B_API e2b_status e2b_templates_update(e2b_client *client,
                                        const e2b_templates_update_request *request,
                                        e2b_templates_update_result **result, e2b_error *error);
E2B_API e2b_status e2b_templates_update_async(e2b_client *client,
                                              const e2b_templates_update_request *request,
                                              e2b_templates_update_done *done, void *context,
                                              e2b_call **call, e2b_error *error);

/* templates.updateV1: PATCH /templates/{templateID} */

typedef struct e2b_templates_update_v1_request {
    e2b_call_options options;
    /* Required. The template's id, as given when it was created or listed. */
    const char *template_id;
    e2b_api_template_update_request_params body;
} e2b_templates_update_v1_request;

typedef struct e2b_templates_update_v1_result {
    /* The HTTP status. */
    int32_t status;
} e2b_templates_update_v1_result;

typedef void e2b_templates_update_v1_done(void *context, e2b_templates_update_v1_result *result,
                                          const e2b_error *error);

/* Deprecated: use e2b_templates_update. Makes a template public, so that anyone on E2B can start
 * it and read its files, or private. */
E2B_API E2B_DEPRECATED e2b_status e2b_templates_update_v1(e2b_client *client,
    const e2b_templates_update_v1_request *request, e2b_templates_update_v1_result **result,
    e2b_error *error);
E2B_API E2B_DEPRECATED e2b_status e2b_templates_update_v1_async(e2b_client *client,
    const e2b_templates_update_v1_request *request, e2b_templates_update_v1_done *done,
    void *context, e2b_call **call, e2b_error *error);

E2B_END_DECLS

#endif
