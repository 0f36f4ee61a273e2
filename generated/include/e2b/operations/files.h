/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
/* <e2b/call.h> has the rules of ownership and errors that these operations share. */
#ifndef E2B_OPERATIONS_FILES_H
#define E2B_OPERATIONS_FILES_H

#include <e2b/call.h>
#include <e2b/types/common.h>
#include <e2b/types/envd.h>

E2B_BEGIN_DECLS

/* files.compose: POST /files/compose */

typedef struct e2b_files_compose_request {
    e2b_call_options options;
    e2b_sandbox_access sandbox;
    e2b_envd_compose_request_params body;
} e2b_files_compose_request;

typedef struct e2b_files_compose_result {
    /* The HTTP status. */
    int32_t status;
    e2b_envd_entry_info body;
} e2b_files_compose_result;

typedef void e2b_files_compose_done(void *context, e2b_files_compose_result *result,
                                    const e2b_error *error);

/* Joins files in a sandbox, in the order given, into one destination file, and then deletes the
 * sources. Use it to put together a large file that e2b_files_upload wrote in parts. */
E2B_API e2b_status e2b_files_compose(e2b_client *client, const e2b_files_compose_request *request,
                                     e2b_files_compose_result **result, e2b_error *error);
E2B_API e2b_status e2b_files_compose_async(e2b_client *client,
                                           const e2b_files_compose_request *request,
                                           e2b_files_compose_done *done, void *context,
                                           e2b_call **call, e2b_error *error);

/* files.download: GET /files */

typedef struct e2b_files_download_request {
    e2b_call_options options;
    e2b_sandbox_access sandbox;
    /* Required. Where the file is in the sandbox. A relative or ~/ path starts at the user's
     * home. Only a multipart upload can do without it. */
    const char *path;
    /* Account whose home a relative path starts at, and who owns what is written. It does not
     * restrict access. Leave it out for the template's user. */
    const char *username;
    /* Stands in for the access token in a signed URL, for one path and one direction. */
    const char *signature;
    /* The expiry that went into the signature, in Unix seconds. */
    e2b_optional_int64 signature_expiration;
    /* Part of the file to read, as inclusive byte positions: bytes=0-999 is the first 1,000
     * bytes and bytes=-1000 the last. Matching ^bytes=[0-9]*-[0-9]*$. */
    const char *range;
    e2b_sink sink;
} e2b_files_download_request;

typedef struct e2b_files_download_result {
    /* The HTTP status. */
    int32_t status;
    e2b_bytes body;
    /* Which bytes came back, and the file's size, when a range was asked for. */
    const char *content_range;
    bool has_content_range;
} e2b_files_download_result;

typedef void e2b_files_download_done(void *context, e2b_files_download_result *result,
                                     const e2b_error *error);

/* Reads a file from a running sandbox, following symbolic links. For a large file, get its size
 * with e2b_filesystem_stat and read a range at a time. A directory is refused: use
 * e2b_filesystem_list_dir. */
E2B_API e2b_status e2b_files_download(e2b_client *client, const e2b_files_download_request *request,
                                      e2b_files_download_result **result, e2b_error *error);
E2B_API e2b_status e2b_files_download_async(e2b_client *client,
                                            const e2b_files_download_request *request,
                                            e2b_files_download_done *done, void *context,
                                            e2b_call **call, e2b_error *error);

/* files.upload: POST /files */

typedef struct e2b_files_upload_request {
    e2b_call_options options;
    e2b_sandbox_access sandbox;
    /* Where the file is in the sandbox. A relative or ~/ path starts at the user's home. Only a
     * multipart upload can do without it. */
    const char *path;
    /* Account whose home a relative path starts at, and who owns what is written. It does not
     * restrict access. Leave it out for the template's user. */
    const char *username;
    /* Stands in for the access token in a signed URL, for one path and one direction. */
    const char *signature;
    /* The expiry that went into the signature, in Unix seconds. */
    e2b_optional_int64 signature_expiration;
    /* Labels to store with the file, in place of any it had. Keys are lowercased, values are
     * printable ASCII, and 4,096 bytes fit in all. Each matching ^[ -~]*$. */
    e2b_string_map metadata;
    e2b_source body;
    /* Several files at once, in place of body. */
    e2b_part_list parts;
} e2b_files_upload_request;

typedef struct e2b_files_upload_result {
    /* The HTTP status. */
    int32_t status;
    e2b_envd_entry_info_list body;
} e2b_files_upload_result;

typedef void e2b_files_upload_done(void *context, e2b_files_upload_result *result,
                                   const e2b_error *error);

/* Writes a file in a running sandbox, creating missing parent directories. A file already at
 * that path is replaced without warning, along with its metadata; there is no appending. Always
 * give path unless the upload is multipart. */
E2B_API e2b_status e2b_files_upload(e2b_client *client, const e2b_files_upload_request *request,
                                    e2b_files_upload_result **result, e2b_error *error);
E2B_API e2b_status e2b_files_upload_async(e2b_client *client,
                                          const e2b_files_upload_request *request,
                                          e2b_files_upload_done *done, void *context,
                                          e2b_call **call, e2b_error *error);

E2B_END_DECLS

#endif
