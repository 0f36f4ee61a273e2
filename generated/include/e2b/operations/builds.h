/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
/* <e2b/call.h> has the rules of ownership and errors that these operations share. */
#ifndef E2B_OPERATIONS_BUILDS_H
#define E2B_OPERATIONS_BUILDS_H

#include <e2b/call.h>
#include <e2b/types/api.h>
#include <e2b/types/common.h>

E2B_BEGIN_DECLS

/* builds.get: GET /unstable/builds/{buildID} */

typedef struct e2b_builds_get_request {
    e2b_call_options options;
    /* Required. The build's UUID, as given when it was registered or listed. */
    const char *build_id;
} e2b_builds_get_request;

typedef struct e2b_builds_get_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_build_info body;
} e2b_builds_get_result;

typedef void e2b_builds_get_done(void *context, e2b_builds_get_result *result,
                                 const e2b_error *error);

/* Returns a build's status, times and cause of failure from its id alone. For its log, use
 * e2b_templates_get_build_logs. E2B may change or withdraw this route. */
E2B_API e2b_status e2b_builds_get(e2b_client *client, const e2b_builds_get_request *request,
                                  e2b_builds_get_result **result, e2b_error *error);
E2B_API e2b_status e2b_builds_get_async(e2b_client *client, const e2b_builds_get_request *request,
                                        e2b_builds_get_done *done, void *context, e2b_call **call,
                                        e2b_error *error);

/* builds.list: GET /unstable/builds */

typedef struct e2b_builds_list_request {
    e2b_call_options options;
    /* Keep only the build with this id, or the builds of this template id or name. */
    const char *build_id_or_template;
    /* Keep only builds in these states. */
    e2b_api_build_status_list statuses;
    /* Most items on one page. Default: 50. From 1 to 100. */
    e2b_optional_int32 limit;
    /* The previous page's next_cursor, unchanged. Leave it out for the first page. */
    const char *cursor;
} e2b_builds_list_request;

typedef struct e2b_builds_list_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_builds_list_response body;
} e2b_builds_list_result;

typedef void e2b_builds_list_done(void *context, e2b_builds_list_result *result,
                                  const e2b_error *error);

/* Lists builds across all the team's templates a page at a time, optionally by template or
 * status. Statuses here are building, success and failed, unlike those of
 * e2b_templates_get_build_status. E2B may change or withdraw this route. */
E2B_API e2b_status e2b_builds_list(e2b_client *client, const e2b_builds_list_request *request,
                                   e2b_builds_list_result **result, e2b_error *error);
E2B_API e2b_status e2b_builds_list_async(e2b_client *client, const e2b_builds_list_request *request,
                                         e2b_builds_list_done *done, void *context, e2b_call **call,
                                         e2b_error *error);
/* Frees `*page` and stores the one after it. Begin with NULL, which is also the end. */
E2B_API e2b_status e2b_builds_list_next_page(e2b_client *client,
                                             const e2b_builds_list_request *request,
                                             e2b_builds_list_result **page, e2b_error *error);

/* builds.listStatuses: GET /unstable/builds/statuses */

typedef struct e2b_builds_list_statuses_request {
    e2b_call_options options;
    /* Required. UUIDs of the builds to report on. At most 100 items. */
    e2b_string_list build_ids;
} e2b_builds_list_statuses_request;

typedef struct e2b_builds_list_statuses_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_builds_statuses_response body;
} e2b_builds_list_statuses_result;

typedef void e2b_builds_list_statuses_done(void *context, e2b_builds_list_statuses_result *result,
                                           const e2b_error *error);

/* Returns the status (building, success or failed) of up to 100 builds in one call, with the
 * cause of any failure. E2B may change or withdraw this route. */
E2B_API e2b_status e2b_builds_list_statuses(e2b_client *client,
                                            const e2b_builds_list_statuses_request *request,
                                            e2b_builds_list_statuses_result **result,
                                            e2b_error *error);
E2B_API e2b_status e2b_builds_list_statuses_async(e2b_client *client,
    const e2b_builds_list_statuses_request *request, e2b_builds_list_statuses_done *done,
    void *context, e2b_call **call, e2b_error *error);

E2B_END_DECLS

#endif
