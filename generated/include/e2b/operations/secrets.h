/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
/* <e2b/call.h> has the rules of ownership and errors that these operations share. */
#ifndef E2B_OPERATIONS_SECRETS_H
#define E2B_OPERATIONS_SECRETS_H

#include <e2b/call.h>
#include <e2b/types/api.h>
#include <e2b/types/common.h>

E2B_BEGIN_DECLS

/* secrets.create: POST /secrets */

typedef struct e2b_secrets_create_request {
    e2b_call_options options;
    /* Lets the server recognize a repeat of this request. By default, a fresh one. Provisional:
     * E2B may not serve this yet. At most 255 characters, matching ^[a-z0-9-]+$. */
    const char *idempotency_key;
    e2b_api_new_secret_params body;
} e2b_secrets_create_request;

typedef struct e2b_secrets_create_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_secret body;
} e2b_secrets_create_result;

typedef void e2b_secrets_create_done(void *context, e2b_secrets_create_result *result,
                                     const e2b_error *error);

/* Stores a value that no call can read back. A header in a sandbox's network rules can then use
 * it as ${e2b.secrets.NAME}, which keeps it out of the sandbox. A 409 means that the name is
 * taken (use e2b_secrets_update) or that the project's quota is full. */
E2B_API e2b_status e2b_secrets_create(e2b_client *client, const e2b_secrets_create_request *request,
                                      e2b_secrets_create_result **result, e2b_error *error);
E2B_API e2b_status e2b_secrets_create_async(e2b_client *client,
                                            const e2b_secrets_create_request *request,
                                            e2b_secrets_create_done *done, void *context,
                                            e2b_call **call, e2b_error *error);

/* secrets.delete: DELETE /secrets/{secretID} */

typedef struct e2b_secrets_delete_request {
    e2b_call_options options;
    /* Required. The secret's id, which begins sec_, or its name in lowercase. */
    const char *secret_id;
} e2b_secrets_delete_request;

typedef struct e2b_secrets_delete_result {
    /* The HTTP status. */
    int32_t status;
} e2b_secrets_delete_result;

typedef void e2b_secrets_delete_done(void *context, e2b_secrets_delete_result *result,
                                     const e2b_error *error);

/* Deletes a secret and all its versions for good, by id or name. Network rules that refer to it
 * can no longer get its value. */
E2B_API e2b_status e2b_secrets_delete(e2b_client *client, const e2b_secrets_delete_request *request,
                                      e2b_secrets_delete_result **result, e2b_error *error);
E2B_API e2b_status e2b_secrets_delete_async(e2b_client *client,
                                            const e2b_secrets_delete_request *request,
                                            e2b_secrets_delete_done *done, void *context,
                                            e2b_call **call, e2b_error *error);

/* secrets.get: GET /secrets/{secretID} */

typedef struct e2b_secrets_get_request {
    e2b_call_options options;
    /* Required. The secret's id, which begins sec_, or its name in lowercase. */
    const char *secret_id;
} e2b_secrets_get_request;

typedef struct e2b_secrets_get_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_secret body;
} e2b_secrets_get_result;

typedef void e2b_secrets_get_done(void *context, e2b_secrets_get_result *result,
                                  const e2b_error *error);

/* Returns a secret's name, current version and metadata, by id or name. The value is never
 * returned. */
E2B_API e2b_status e2b_secrets_get(e2b_client *client, const e2b_secrets_get_request *request,
                                   e2b_secrets_get_result **result, e2b_error *error);
E2B_API e2b_status e2b_secrets_get_async(e2b_client *client, const e2b_secrets_get_request *request,
                                         e2b_secrets_get_done *done, void *context, e2b_call **call,
                                         e2b_error *error);

/* secrets.list: GET /secrets */

typedef struct e2b_secrets_list_request {
    e2b_call_options options;
    /* The token that came with the previous page. Leave it out for the first. */
    const char *next_token;
    /* Most items on one page. Default: 100. From 1 to 100. */
    e2b_optional_int32 limit;
} e2b_secrets_list_request;

typedef struct e2b_secrets_list_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_secret_list body;
    /* Pass this as next_token for the next page. Absent or empty on the last one. */
    const char *next_token;
    bool has_next_token;
} e2b_secrets_list_result;

typedef void e2b_secrets_list_done(void *context, e2b_secrets_list_result *result,
                                   const e2b_error *error);

/* Lists the project's secrets a page at a time, with names, versions and metadata but never
 * values. */
E2B_API e2b_status e2b_secrets_list(e2b_client *client, const e2b_secrets_list_request *request,
                                    e2b_secrets_list_result **result, e2b_error *error);
E2B_API e2b_status e2b_secrets_list_async(e2b_client *client,
                                          const e2b_secrets_list_request *request,
                                          e2b_secrets_list_done *done, void *context,
                                          e2b_call **call, e2b_error *error);
/* Frees `*page` and stores the one after it. Begin with NULL, which is also the end. */
E2B_API e2b_status e2b_secrets_list_next_page(e2b_client *client,
                                              const e2b_secrets_list_request *request,
                                              e2b_secrets_list_result **page, e2b_error *error);

/* secrets.update: POST /secrets/{secretID} */

typedef struct e2b_secrets_update_request {
    e2b_call_options options;
    /* Required. The secret's id, which begins sec_, or its name in lowercase. */
    const char *secret_id;
    e2b_api_secret_update_params body;
} e2b_secrets_update_request;

typedef struct e2b_secrets_update_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_secret body;
} e2b_secrets_update_result;

typedef void e2b_secrets_update_done(void *context, e2b_secrets_update_result *result,
                                     const e2b_error *error);

/* Stores a new value for an existing secret, chosen by id or name. Every call adds a version and
 * makes it the current one. */
E2B_API e2b_status e2b_secrets_update(e2b_client *client, const e2b_secrets_update_request *request,
                                      e2b_secrets_update_result **result, e2b_error *error);
E2B_API e2b_status e2b_secrets_update_async(e2b_client *client,
                                            const e2b_secrets_update_request *request,
                                            e2b_secrets_update_done *done, void *context,
                                            e2b_call **call, e2b_error *error);

E2B_END_DECLS

#endif
