/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
/* <e2b/call.h> has the rules of ownership and errors that these operations share. */
#ifndef E2B_OPERATIONS_VOLUME_CONTENT_H
#define E2B_OPERATIONS_VOLUME_CONTENT_H

#include <e2b/call.h>
#include <e2b/types/common.h>
#include <e2b/types/volume.h>

E2B_BEGIN_DECLS

/* volumeContent.createDir: POST /volumecontent/{volumeID}/dir */

typedef struct e2b_volume_content_create_dir_request {
    e2b_call_options options;
    e2b_volume_access volume;
    /* Required. The volume's id, not its name. */
    const char *volume_id;
    /* Required. Path from the volume's own root, such as /data/a.csv, wherever it is mounted. */
    const char *path;
    /* Numeric id of the user who is to own it. */
    e2b_optional_uint32 uid;
    /* Numeric id of the group that is to own it. */
    e2b_optional_uint32 gid;
    /* Permission bits, in decimal: 420 is octal 644 and 493 is 755. */
    e2b_optional_uint32 mode;
    /* Make missing parent directories too, as mkdir -p does. */
    e2b_optional_bool force;
} e2b_volume_content_create_dir_request;

typedef struct e2b_volume_content_create_dir_result {
    /* The HTTP status. */
    int32_t status;
    e2b_volume_entry_stat body;
} e2b_volume_content_create_dir_result;

typedef void e2b_volume_content_create_dir_done(void *context,
                                                e2b_volume_content_create_dir_result *result,
                                                const e2b_error *error);

/* Creates a directory in a volume, and its missing parents if force is true. The mode is a
 * decimal number: 493 for octal 755. */
E2B_API e2b_status e2b_volume_content_create_dir(e2b_client *client,
                                                 const e2b_volume_content_create_dir_request *request,
                                                 e2b_volume_content_create_dir_result **result,
                                                 e2b_error *error);
E2B_API e2b_status e2b_volume_content_create_dir_async(e2b_client *client,
    const e2b_volume_content_create_dir_request *request, e2b_volume_content_create_dir_done *done,
    void *context, e2b_call **call, e2b_error *error);

/* volumeContent.listDir: GET /volumecontent/{volumeID}/dir */

typedef struct e2b_volume_content_list_dir_request {
    e2b_call_options options;
    e2b_volume_access volume;
    /* Required. The volume's id, not its name. */
    const char *volume_id;
    /* Required. Path from the volume's own root, such as /data/a.csv, wherever it is mounted. */
    const char *path;
    /* Levels to descend; 1 gives the direct children only. Default: 1. */
    e2b_optional_uint32 depth;
} e2b_volume_content_list_dir_request;

typedef struct e2b_volume_content_list_dir_result {
    /* The HTTP status. */
    int32_t status;
    e2b_volume_entry_stat_list body;
} e2b_volume_content_list_dir_result;

typedef void e2b_volume_content_list_dir_done(void *context,
                                              e2b_volume_content_list_dir_result *result,
                                              const e2b_error *error);

/* Lists a directory in a volume, one level deep unless depth says more, with no sandbox needed.
 * The volume's root is /. */
E2B_API e2b_status e2b_volume_content_list_dir(e2b_client *client,
                                               const e2b_volume_content_list_dir_request *request,
                                               e2b_volume_content_list_dir_result **result,
                                               e2b_error *error);
E2B_API e2b_status e2b_volume_content_list_dir_async(e2b_client *client,
    const e2b_volume_content_list_dir_request *request, e2b_volume_content_list_dir_done *done,
    void *context, e2b_call **call, e2b_error *error);

/* volumeContent.readFile: GET /volumecontent/{volumeID}/file */

typedef struct e2b_volume_content_read_file_request {
    e2b_call_options options;
    e2b_volume_access volume;
    /* Required. The volume's id, not its name. */
    const char *volume_id;
    /* Required. Path from the volume's own root, such as /data/a.csv, wherever it is mounted. */
    const char *path;
    e2b_sink sink;
} e2b_volume_content_read_file_request;

typedef struct e2b_volume_content_read_file_result {
    /* The HTTP status. */
    int32_t status;
    e2b_bytes body;
} e2b_volume_content_read_file_result;

typedef void e2b_volume_content_read_file_done(void *context,
                                               e2b_volume_content_read_file_result *result,
                                               const e2b_error *error);

/* Reads a whole file from a volume, with no sandbox needed. Check the size of a file that may be
 * large with e2b_volume_content_stat first. */
E2B_API e2b_status e2b_volume_content_read_file(e2b_client *client,
                                                const e2b_volume_content_read_file_request *request,
                                                e2b_volume_content_read_file_result **result,
                                                e2b_error *error);
E2B_API e2b_status e2b_volume_content_read_file_async(e2b_client *client,
    const e2b_volume_content_read_file_request *request, e2b_volume_content_read_file_done *done,
    void *context, e2b_call **call, e2b_error *error);

/* volumeContent.remove: DELETE /volumecontent/{volumeID}/path */

typedef struct e2b_volume_content_remove_request {
    e2b_call_options options;
    e2b_volume_access volume;
    /* Required. The volume's id, not its name. */
    const char *volume_id;
    /* Required. Path from the volume's own root, such as /data/a.csv, wherever it is mounted. */
    const char *path;
} e2b_volume_content_remove_request;

typedef struct e2b_volume_content_remove_result {
    /* The HTTP status. */
    int32_t status;
} e2b_volume_content_remove_result;

typedef void e2b_volume_content_remove_done(void *context, e2b_volume_content_remove_result *result,
                                            const e2b_error *error);

/* Deletes a file or directory from a volume for good, and so from every sandbox that mounts it.
 * To delete the volume itself, use e2b_volumes_delete. */
E2B_API e2b_status e2b_volume_content_remove(e2b_client *client,
                                             const e2b_volume_content_remove_request *request,
                                             e2b_volume_content_remove_result **result,
                                             e2b_error *error);
E2B_API e2b_status e2b_volume_content_remove_async(e2b_client *client,
    const e2b_volume_content_remove_request *request, e2b_volume_content_remove_done *done,
    void *context, e2b_call **call, e2b_error *error);

/* volumeContent.stat: GET /volumecontent/{volumeID}/path */

typedef struct e2b_volume_content_stat_request {
    e2b_call_options options;
    e2b_volume_access volume;
    /* Required. The volume's id, not its name. */
    const char *volume_id;
    /* Required. Path from the volume's own root, such as /data/a.csv, wherever it is mounted. */
    const char *path;
} e2b_volume_content_stat_request;

typedef struct e2b_volume_content_stat_result {
    /* The HTTP status. */
    int32_t status;
    e2b_volume_entry_stat body;
} e2b_volume_content_stat_result;

typedef void e2b_volume_content_stat_done(void *context, e2b_volume_content_stat_result *result,
                                          const e2b_error *error);

/* Returns the type, size in bytes, owner, permissions and times of a path in a volume, with no
 * sandbox needed. A missing path gives 404, so this also tests for existence. */
E2B_API e2b_status e2b_volume_content_stat(e2b_client *client,
                                           const e2b_volume_content_stat_request *request,
                                           e2b_volume_content_stat_result **result,
                                           e2b_error *error);
E2B_API e2b_status e2b_volume_content_stat_async(e2b_client *client,
                                                 const e2b_volume_content_stat_request *request,
                                                 e2b_volume_content_stat_done *done, void *context,
                                                 e2b_call **call, e2b_error *error);

/* volumeContent.updateMetadata: PATCH /volumecontent/{volumeID}/path */

typedef struct e2b_volume_content_update_metadata_request {
    e2b_call_options options;
    e2b_volume_access volume;
    /* Required. The volume's id, not its name. */
    const char *volume_id;
    /* Required. Path from the volume's own root, such as /data/a.csv, wherever it is mounted. */
    const char *path;
    e2b_volume_content_update_metadata_body_params body;
} e2b_volume_content_update_metadata_request;

typedef struct e2b_volume_content_update_metadata_result {
    /* The HTTP status. */
    int32_t status;
    e2b_volume_entry_stat body;
} e2b_volume_content_update_metadata_result;

typedef void e2b_volume_content_update_metadata_done(void *context,
    e2b_volume_content_update_metadata_result *result, const e2b_error *error);

/* Changes the owner, group or permissions of a path in a volume, as chown and chmod do. The mode
 * is a decimal number: 420 for octal 644, 493 for 755. */
E2B_API e2b_status e2b_volume_content_update_metadata(e2b_client *client,
    const e2b_volume_content_update_metadata_request *request,
    e2b_volume_content_update_metadata_result **result, e2b_error *error);
E2B_API e2b_status e2b_volume_content_update_metadata_async(e2b_client *client,
    const e2b_volume_content_update_metadata_request *request,
    e2b_volume_content_update_metadata_done *done, void *context, e2b_call **call,
    e2b_error *error);

/* volumeContent.writeFile: PUT /volumecontent/{volumeID}/file */

typedef struct e2b_volume_content_write_file_request {
    e2b_call_options options;
    e2b_volume_access volume;
    /* Required. The volume's id, not its name. */
    const char *volume_id;
    /* Required. Path from the volume's own root, such as /data/a.csv, wherever it is mounted. */
    const char *path;
    /* Numeric id of the user who is to own it. */
    e2b_optional_uint32 uid;
    /* Numeric id of the group that is to own it. */
    e2b_optional_uint32 gid;
    /* Permission bits, in decimal: 420 is octal 644 and 493 is 755. */
    e2b_optional_uint32 mode;
    /* Replace the file if there already is one at this path. */
    e2b_optional_bool force;
    e2b_source body;
} e2b_volume_content_write_file_request;

typedef struct e2b_volume_content_write_file_result {
    /* The HTTP status. */
    int32_t status;
    e2b_volume_entry_stat body;
} e2b_volume_content_write_file_result;

typedef void e2b_volume_content_write_file_done(void *context,
                                                e2b_volume_content_write_file_result *result,
                                                const e2b_error *error);

/* Writes a whole file into a volume, with no sandbox needed. Set force to replace one that
 * exists. The mode is a decimal number: 420 for octal 644. */
E2B_API e2b_status e2b_volume_content_write_file(e2b_client *client,
                                                 const e2b_volume_content_write_file_request *request,
                                                 e2b_volume_content_write_file_result **result,
                                                 e2b_error *error);
E2B_API e2b_status e2b_volume_content_write_file_async(e2b_client *client,
    const e2b_volume_content_write_file_request *request, e2b_volume_content_write_file_done *done,
    void *context, e2b_call **call, e2b_error *error);

E2B_END_DECLS

#endif
