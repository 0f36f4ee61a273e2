/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
/* <e2b/call.h> has the rules of ownership and errors that these operations share. */
#ifndef E2B_OPERATIONS_TAGS_H
#define E2B_OPERATIONS_TAGS_H

#include <e2b/call.h>
#include <e2b/types/api.h>
#include <e2b/types/common.h>

E2B_BEGIN_DECLS

/* tags.assign: POST /templates/tags */

typedef struct e2b_tags_assign_request {
    e2b_call_options options;
    /* Lets the server recognize a repeat of this request. By default, a fresh one. Provisional:
     * E2B may not serve this yet. At most 255 characters, matching ^[a-z0-9-]+$. */
    const char *idempotency_key;
    e2b_api_assign_template_tags_request_params body;
} e2b_tags_assign_request;

typedef struct e2b_tags_assign_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_assigned_template_tags body;
} e2b_tags_assign_result;

typedef void e2b_tags_assign_done(void *context, e2b_tags_assign_result *result,
                                  const e2b_error *error);

/* Points tags at the build that target names as name:tag. A tag that is in use moves, so new
 * sandboxes made from it get this build. The tag default is the one that a bare template name
 * starts. */
E2B_API e2b_status e2b_tags_assign(e2b_client *client, const e2b_tags_assign_request *request,
                                   e2b_tags_assign_result **result, e2b_error *error);
E2B_API e2b_status e2b_tags_assign_async(e2b_client *client, const e2b_tags_assign_request *request,
                                         e2b_tags_assign_done *done, void *context, e2b_call **call,
                                         e2b_error *error);

/* tags.count: GET /templates/{templateID}/tags/count */

typedef struct e2b_tags_count_request {
    e2b_call_options options;
    /* Required. The template's id, as given when it was created or listed. */
    const char *template_id;
} e2b_tags_count_request;

typedef struct e2b_tags_count_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_template_tags_count_response body;
} e2b_tags_count_result;

typedef void e2b_tags_count_done(void *context, e2b_tags_count_result *result,
                                 const e2b_error *error);

/* Counts a template's distinct tags that have a ready build. Another team's template is not
 * found. */
E2B_API e2b_status e2b_tags_count(e2b_client *client, const e2b_tags_count_request *request,
                                  e2b_tags_count_result **result, e2b_error *error);
E2B_API e2b_status e2b_tags_count_async(e2b_client *client, const e2b_tags_count_request *request,
                                        e2b_tags_count_done *done, void *context, e2b_call **call,
                                        e2b_error *error);

/* tags.delete: DELETE /templates/tags */

typedef struct e2b_tags_delete_request {
    e2b_call_options options;
    e2b_api_delete_template_tags_request_params body;
} e2b_tags_delete_request;

typedef struct e2b_tags_delete_result {
    /* The HTTP status. */
    int32_t status;
} e2b_tags_delete_result;

typedef void e2b_tags_delete_done(void *context, e2b_tags_delete_result *result,
                                  const e2b_error *error);

/* Removes tags from a template, after which sandboxes cannot be created by those tags. The tag
 * default cannot be removed. To move a tag instead, use e2b_tags_assign. */
E2B_API e2b_status e2b_tags_delete(e2b_client *client, const e2b_tags_delete_request *request,
                                   e2b_tags_delete_result **result, e2b_error *error);
E2B_API e2b_status e2b_tags_delete_async(e2b_client *client, const e2b_tags_delete_request *request,
                                         e2b_tags_delete_done *done, void *context, e2b_call **call,
                                         e2b_error *error);

/* tags.exists: GET /templates/{templateID}/tags/exists */

typedef struct e2b_tags_exists_request {
    e2b_call_options options;
    /* Required. The template's id, as given when it was created or listed. */
    const char *template_id;
    /* Required. The tag alone, such as v1, without the template's name. */
    const char *tag;
} e2b_tags_exists_request;

typedef struct e2b_tags_exists_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_template_tag_exists_response body;
} e2b_tags_exists_result;

typedef void e2b_tags_exists_done(void *context, e2b_tags_exists_result *result,
                                  const e2b_error *error);

/* Says whether a template has a given tag on a ready build. A tag whose only build is unfinished
 * or failed counts as absent. Another team's template is not found. */
E2B_API e2b_status e2b_tags_exists(e2b_client *client, const e2b_tags_exists_request *request,
                                   e2b_tags_exists_result **result, e2b_error *error);
E2B_API e2b_status e2b_tags_exists_async(e2b_client *client, const e2b_tags_exists_request *request,
                                         e2b_tags_exists_done *done, void *context, e2b_call **call,
                                         e2b_error *error);

/* tags.list: GET /templates/{templateID}/tags */

typedef struct e2b_tags_list_request {
    e2b_call_options options;
    /* Required. The template's id, as given when it was created or listed. */
    const char *template_id;
} e2b_tags_list_request;

typedef struct e2b_tags_list_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_template_tag_list body;
} e2b_tags_list_result;

typedef void e2b_tags_list_done(void *context, e2b_tags_list_result *result,
                                const e2b_error *error);

/* Lists all of a template's tags, each with the build it leads to. For earlier assignments too,
 * use e2b_tags_list_groups. */
E2B_API e2b_status e2b_tags_list(e2b_client *client, const e2b_tags_list_request *request,
                                 e2b_tags_list_result **result, e2b_error *error);
E2B_API e2b_status e2b_tags_list_async(e2b_client *client, const e2b_tags_list_request *request,
                                       e2b_tags_list_done *done, void *context, e2b_call **call,
                                       e2b_error *error);

/* tags.listAssignments: GET /templates/{templateID}/tags/{tag}/assignments */

typedef struct e2b_tags_list_assignments_request {
    e2b_call_options options;
    /* Required. The template's id, as given when it was created or listed. */
    const char *template_id;
    /* Required. The tag alone, such as v1, without the template's name. */
    const char *tag;
    /* The previous page's next_cursor, unchanged. Leave it out for the first page. */
    const char *cursor;
    /* Most items on one page. Default: 50. From 1 to 100. */
    e2b_optional_int32 limit;
} e2b_tags_list_assignments_request;

typedef struct e2b_tags_list_assignments_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_template_tag_assignments_response body;
} e2b_tags_list_assignments_result;

typedef void e2b_tags_list_assignments_done(void *context, e2b_tags_list_assignments_result *result,
                                            const e2b_error *error);

/* Lists the ready builds that one tag has pointed at, newest first, a page at a time. Another
 * team's template is not found. */
E2B_API e2b_status e2b_tags_list_assignments(e2b_client *client,
                                             const e2b_tags_list_assignments_request *request,
                                             e2b_tags_list_assignments_result **result,
                                             e2b_error *error);
E2B_API e2b_status e2b_tags_list_assignments_async(e2b_client *client,
    const e2b_tags_list_assignments_request *request, e2b_tags_list_assignments_done *done,
    void *context, e2b_call **call, e2b_error *error);
/* Frees `*page` and stores the one after it. Begin with NULL, which is also the end. */
E2B_API e2b_status e2b_tags_list_assignments_next_page(e2b_client *client,
    const e2b_tags_list_assignments_request *request, e2b_tags_list_assignments_result **page,
    e2b_error *error);

/* tags.listGroups: GET /templates/{templateID}/tags/groups */

typedef struct e2b_tags_list_groups_request {
    e2b_call_options options;
    /* Required. The template's id, as given when it was created or listed. */
    const char *template_id;
    /* How many of each tag's latest assignments to include. Default: 6. From 1 to 25. */
    e2b_optional_int32 assignment_limit;
    /* Most tags on one page. Default: 25. From 1 to 100. */
    e2b_optional_int32 tags_limit;
    /* The previous page's next_cursor, unchanged and with the same sort. */
    const char *tags_cursor;
    /* Keep only tags that contain this text. Write it in lowercase. At most 64 characters,
     * matching ^[a-z0-9._-]*$. */
    const char *search;
    /* Order tags by the time of their latest assignment, or by name. Default: "latest_desc". */
    e2b_tags_list_groups_sort sort;
} e2b_tags_list_groups_request;

typedef struct e2b_tags_list_groups_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_template_tag_groups_response body;
} e2b_tags_list_groups_result;

typedef void e2b_tags_list_groups_done(void *context, e2b_tags_list_groups_result *result,
                                       const e2b_error *error);

/* Lists a template's tags a page at a time, each with its latest assignments to builds that are
 * ready. Where has_more is true, e2b_tags_list_assignments gives the rest. Another team's
 * template is not found. */
E2B_API e2b_status e2b_tags_list_groups(e2b_client *client,
                                        const e2b_tags_list_groups_request *request,
                                        e2b_tags_list_groups_result **result, e2b_error *error);
E2B_API e2b_status e2b_tags_list_groups_async(e2b_client *client,
                                              const e2b_tags_list_groups_request *request,
                                              e2b_tags_list_groups_done *done, void *context,
                                              e2b_call **call, e2b_error *error);
/* Frees `*page` and stores the one after it. Begin with NULL, which is also the end. */
E2B_API e2b_status e2b_tags_list_groups_next_page(e2b_client *client,
    const e2b_tags_list_groups_request *request, e2b_tags_list_groups_result **page,
    e2b_error *error);

E2B_END_DECLS

#endif
