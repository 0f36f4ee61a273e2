/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
/* <e2b/call.h> has the rules of ownership and errors that these operations share. */
#ifndef E2B_OPERATIONS_VOLUMES_H
#define E2B_OPERATIONS_VOLUMES_H

#include <e2b/call.h>
#include <e2b/types/api.h>
#include <e2b/types/common.h>

E2B_BEGIN_DECLS

/* volumes.create: POST /volumes */

typedef struct e2b_volumes_create_request {
    e2b_call_options options;
    e2b_api_new_volume_params body;
} e2b_volumes_create_request;

typedef struct e2b_volumes_create_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_volume_and_token body;
} e2b_volumes_create_result;

typedef void e2b_volumes_create_done(void *context, e2b_volumes_create_result *result,
                                     const e2b_error *error);

/* Creates an empty volume, whose files outlive any sandbox; a name that is taken gives 400.
 * Mount it by name in the volume_mounts of e2b_sandboxes_create, or fill it with
 * e2b_volume_content_write_file. */
E2B_API e2b_status e2b_volumes_create(e2b_client *client, const e2b_volumes_create_request *request,
                                      e2b_volumes_create_result **result, e2b_error *error);
E2B_API e2b_status e2b_volumes_create_async(e2b_client *client,
                                            const e2b_volumes_create_request *request,
                                            e2b_volumes_create_done *done, void *context,
                                            e2b_call **call, e2b_error *error);

/* volumes.delete: DELETE /volumes/{volumeID} */

typedef struct e2b_volumes_delete_request {
    e2b_call_options options;
    /* Required. The volume's id, not its name. */
    const char *volume_id;
} e2b_volumes_delete_request;

typedef struct e2b_volumes_delete_result {
    /* The HTTP status. */
    int32_t status;
} e2b_volumes_delete_result;

typedef void e2b_volumes_delete_done(void *context, e2b_volumes_delete_result *result,
                                     const e2b_error *error);

/* Deletes a volume and every file in it for good. To delete only some files, use
 * e2b_volume_content_remove. */
E2B_API e2b_status e2b_volumes_delete(e2b_client *client, const e2b_volumes_delete_request *request,
                                      e2b_volumes_delete_result **result, e2b_error *error);
E2B_API e2b_status e2b_volumes_delete_async(e2b_client *client,
                                            const e2b_volumes_delete_request *request,
                                            e2b_volumes_delete_done *done, void *context,
                                            e2b_call **call, e2b_error *error);

/* volumes.get: GET /volumes/{volumeID} */

typedef struct e2b_volumes_get_request {
    e2b_call_options options;
    /* Required. The volume's id, not its name. */
    const char *volume_id;
} e2b_volumes_get_request;

typedef struct e2b_volumes_get_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_volume_and_token body;
} e2b_volumes_get_result;

typedef void e2b_volumes_get_done(void *context, e2b_volumes_get_result *result,
                                  const e2b_error *error);

/* Returns a volume's name and what is needed to reach its files. It takes the id, which
 * e2b_volumes_list gives for a name. */
E2B_API e2b_status e2b_volumes_get(e2b_client *client, const e2b_volumes_get_request *request,
                                   e2b_volumes_get_result **result, e2b_error *error);
E2B_API e2b_status e2b_volumes_get_async(e2b_client *client, const e2b_volumes_get_request *request,
                                         e2b_volumes_get_done *done, void *context, e2b_call **call,
                                         e2b_error *error);

/* volumes.list: GET /volumes */

typedef struct e2b_volumes_list_request {
    e2b_call_options options;
} e2b_volumes_list_request;

typedef struct e2b_volumes_list_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_volume_list body;
} e2b_volumes_list_result;

typedef void e2b_volumes_list_done(void *context, e2b_volumes_list_result *result,
                                   const e2b_error *error);

/* Lists the ids and names of all the team's volumes in one reply. For the files in one, use
 * e2b_volume_content_list_dir. */
E2B_API e2b_status e2b_volumes_list(e2b_client *client, const e2b_volumes_list_request *request,
                                    e2b_volumes_list_result **result, e2b_error *error);
E2B_API e2b_status e2b_volumes_list_async(e2b_client *client,
                                          const e2b_volumes_list_request *request,
                                          e2b_volumes_list_done *done, void *context,
                                          e2b_call **call, e2b_error *error);

E2B_END_DECLS

#endif
