/* Volumes: storage that outlasts sandboxes. <e2b/sandbox.h> has the rules of ownership.
 *
 * A sandbox mounts a volume by its name, through `volume_mounts` in its options. Here, `volume` is
 * an id or a name; a name costs two more requests. A missing volume or path is E2B_ERROR_NOT_FOUND,
 * and on a host that has no volumes every function gives E2B_ERROR_UNSUPPORTED. */
#ifndef E2B_VOLUME_H
#define E2B_VOLUME_H

#include <e2b/sandbox.h>
#include <e2b/types/volume.h>

E2B_BEGIN_DECLS

/* A way into one volume that saves the lookups. It belongs to its client's thread, and the client
 * must outlive its use. Freeing it with e2b_free leaves the volume, and is safe while calls are in
 * flight. */
typedef struct e2b_volume_handle e2b_volume_handle;

typedef struct e2b_volume_file_options {
    /* For a listing: how many levels to go down, 1 by default. */
    uint32_t depth;
    /* For what is written, made or updated. */
    e2b_optional_uint32 uid;
    e2b_optional_uint32 gid;
    e2b_optional_uint32 mode;
    /* For a read. With a sink, memory stays flat and the content is empty. */
    e2b_sink sink;
    /* Timeouts, progress and the like. */
    e2b_call_options call;
    /* True by default. If it is false, missing parents are not made, and a write or a new directory
     * where something exists is E2B_ERROR_CONFLICT. */
    e2b_optional_bool force;
} e2b_volume_file_options;

typedef void e2b_volume_done(void *context, e2b_api_volume_and_token *info, const e2b_error *error);
typedef void e2b_volume_handle_done(void *context, e2b_volume_handle *volume,
                                    const e2b_error *error);
typedef void e2b_volume_list_done(void *context, e2b_api_volume_list *volumes,
                                  const e2b_error *error);
typedef void e2b_volume_file_info_done(void *context, e2b_volume_entry_stat *info,
                                       const e2b_error *error);
typedef void e2b_volume_file_list_done(void *context, e2b_volume_entry_stat_list *entries,
                                       const e2b_error *error);
typedef void e2b_volume_file_read_done(void *context, e2b_bytes *content, const e2b_error *error);

/* A name has letters, digits, - and _. Any other, or one in use, is E2B_ERROR_INVALID_ARGUMENT. */
E2B_API e2b_status e2b_volume_create(e2b_client *client, const char *name,
                                     e2b_api_volume_and_token **info, e2b_error *error);
E2B_API e2b_status e2b_volume_create_async(e2b_client *client, const char *name,
                                           e2b_volume_done *done, void *context, e2b_call **call,
                                           e2b_error *error);

/* The team's volumes. */
E2B_API e2b_status e2b_volume_list(e2b_client *client, e2b_api_volume_list **volumes,
                                   e2b_error *error);
E2B_API e2b_status e2b_volume_list_async(e2b_client *client, e2b_volume_list_done *done,
                                         void *context, e2b_call **call, e2b_error *error);

/* Its id and name, with a fresh token for <e2b/operations/volume_content.h>. */
E2B_API e2b_status e2b_volume_get_info(e2b_client *client, const char *volume,
                                       e2b_api_volume_and_token **info, e2b_error *error);
E2B_API e2b_status e2b_volume_get_info_async(e2b_client *client, const char *volume,
                                             e2b_volume_done *done, void *context, e2b_call **call,
                                             e2b_error *error);

/* Destroys it with its files. */
E2B_API e2b_status e2b_volume_delete(e2b_client *client, const char *volume, e2b_error *error);
E2B_API e2b_status e2b_volume_delete_async(e2b_client *client, const char *volume, e2b_done *done,
                                           void *context, e2b_call **call, e2b_error *error);

/* The functions below work on a volume's files, with no sandbox. Tokens expire, so each fetches one
 * of its own first. For many calls, use e2b_volume_connect. */

/* A directory's entries. */
E2B_API e2b_status e2b_volume_file_list(e2b_client *client, const char *volume, const char *path,
                                        const e2b_volume_file_options *options,
                                        e2b_volume_entry_stat_list **entries, e2b_error *error);
E2B_API e2b_status e2b_volume_file_list_async(e2b_client *client, const char *volume,
                                              const char *path,
                                              const e2b_volume_file_options *options,
                                              e2b_volume_file_list_done *done, void *context,
                                              e2b_call **call, e2b_error *error);

/* A missing path is false, and no error. A missing volume is one. */
E2B_API e2b_status e2b_volume_file_exists(e2b_client *client, const char *volume, const char *path,
                                          const e2b_volume_file_options *options, bool *exists,
                                          e2b_error *error);
E2B_API e2b_status e2b_volume_file_exists_async(e2b_client *client, const char *volume,
                                                const char *path,
                                                const e2b_volume_file_options *options,
                                                e2b_answer_done *done, void *context,
                                                e2b_call **call, e2b_error *error);

/* Its type, size, mode, owner and times. */
E2B_API e2b_status e2b_volume_file_get_info(e2b_client *client, const char *volume,
                                            const char *path,
                                            const e2b_volume_file_options *options,
                                            e2b_volume_entry_stat **info, e2b_error *error);
E2B_API e2b_status e2b_volume_file_get_info_async(e2b_client *client, const char *volume,
                                                  const char *path,
                                                  const e2b_volume_file_options *options,
                                                  e2b_volume_file_info_done *done, void *context,
                                                  e2b_call **call, e2b_error *error);

/* Into memory, up to max_reply_size (E2B_ERROR_LIMIT), or into a sink. A download that is cut off
 * is E2B_ERROR_INCOMPLETE. */
E2B_API e2b_status e2b_volume_file_read(e2b_client *client, const char *volume, const char *path,
                                        const e2b_volume_file_options *options, e2b_bytes **content,
                                        e2b_error *error);
E2B_API e2b_status e2b_volume_file_read_async(e2b_client *client, const char *volume,
                                              const char *path,
                                              const e2b_volume_file_options *options,
                                              e2b_volume_file_read_done *done, void *context,
                                              e2b_call **call, e2b_error *error);

/* Creates or replaces a file, and its missing parents. NULL content makes an empty one. */
E2B_API e2b_status e2b_volume_file_write(e2b_client *client, const char *volume, const char *path,
                                         const e2b_source *content,
                                         const e2b_volume_file_options *options, e2b_error *error);
E2B_API e2b_status e2b_volume_file_write_async(e2b_client *client, const char *volume,
                                               const char *path, const e2b_source *content,
                                               const e2b_volume_file_options *options,
                                               e2b_done *done, void *context, e2b_call **call,
                                               e2b_error *error);

/* Makes a directory, and its missing parents. */
E2B_API e2b_status e2b_volume_file_make_dir(e2b_client *client, const char *volume,
                                            const char *path,
                                            const e2b_volume_file_options *options,
                                            e2b_error *error);
E2B_API e2b_status e2b_volume_file_make_dir_async(e2b_client *client, const char *volume,
                                                  const char *path,
                                                  const e2b_volume_file_options *options,
                                                  e2b_done *done, void *context, e2b_call **call,
                                                  e2b_error *error);

/* Sets whichever of `uid`, `gid` and `mode` the options have. */
E2B_API e2b_status e2b_volume_file_update(e2b_client *client, const char *volume, const char *path,
                                          const e2b_volume_file_options *options, e2b_error *error);
E2B_API e2b_status e2b_volume_file_update_async(e2b_client *client, const char *volume,
                                                const char *path,
                                                const e2b_volume_file_options *options,
                                                e2b_done *done, void *context, e2b_call **call,
                                                e2b_error *error);

/* A directory goes with its contents. */
E2B_API e2b_status e2b_volume_file_remove(e2b_client *client, const char *volume, const char *path,
                                          const e2b_volume_file_options *options, e2b_error *error);
E2B_API e2b_status e2b_volume_file_remove_async(e2b_client *client, const char *volume,
                                                const char *path,
                                                const e2b_volume_file_options *options,
                                                e2b_done *done, void *context, e2b_call **call,
                                                e2b_error *error);

/* Finds a volume once, for the functions below. */
E2B_API e2b_status e2b_volume_connect(e2b_client *client, const char *volume,
                                      e2b_volume_handle **handle, e2b_error *error);
E2B_API e2b_status e2b_volume_connect_async(e2b_client *client, const char *volume,
                                            e2b_volume_handle_done *done, void *context,
                                            e2b_call **call, e2b_error *error);

/* These belong to the handle. */
E2B_API const char *e2b_volume_handle_id(const e2b_volume_handle *volume);
E2B_API const char *e2b_volume_handle_name(const e2b_volume_handle *volume);

/* Each is as its e2b_volume_file_ namesake, in one request. A token that has expired is renewed,
 * and the request sent again. A write from `fd` or `read` could not be, so it always renews first.
 * Once the volume has been deleted, its paths may merely seem to be missing. */
E2B_API e2b_status e2b_volume_handle_list(e2b_volume_handle *volume, const char *path,
                                          const e2b_volume_file_options *options,
                                          e2b_volume_entry_stat_list **entries, e2b_error *error);
E2B_API e2b_status e2b_volume_handle_list_async(e2b_volume_handle *volume, const char *path,
                                                const e2b_volume_file_options *options,
                                                e2b_volume_file_list_done *done, void *context,
                                                e2b_call **call, e2b_error *error);
E2B_API e2b_status e2b_volume_handle_exists(e2b_volume_handle *volume, const char *path,
                                            const e2b_volume_file_options *options, bool *exists,
                                            e2b_error *error);
E2B_API e2b_status e2b_volume_handle_exists_async(e2b_volume_handle *volume, const char *path,
                                                  const e2b_volume_file_options *options,
                                                  e2b_answer_done *done, void *context,
                                                  e2b_call **call, e2b_error *error);
E2B_API e2b_status e2b_volume_handle_get_info(e2b_volume_handle *volume, const char *path,
                                              const e2b_volume_file_options *options,
                                              e2b_volume_entry_stat **info, e2b_error *error);
E2B_API e2b_status e2b_volume_handle_get_info_async(e2b_volume_handle *volume, const char *path,
                                                    const e2b_volume_file_options *options,
                                                    e2b_volume_file_info_done *done, void *context,
                                                    e2b_call **call, e2b_error *error);
E2B_API e2b_status e2b_volume_handle_read(e2b_volume_handle *volume, const char *path,
                                          const e2b_volume_file_options *options,
                                          e2b_bytes **content, e2b_error *error);
E2B_API e2b_status e2b_volume_handle_read_async(e2b_volume_handle *volume, const char *path,
                                                const e2b_volume_file_options *options,
                                                e2b_volume_file_read_done *done, void *context,
                                                e2b_call **call, e2b_error *error);
E2B_API e2b_status e2b_volume_handle_write(e2b_volume_handle *volume, const char *path,
                                           const e2b_source *content,
                                           const e2b_volume_file_options *options,
                                           e2b_error *error);
E2B_API e2b_status e2b_volume_handle_write_async(e2b_volume_handle *volume, const char *path,
                                                 const e2b_source *content,
                                                 const e2b_volume_file_options *options,
                                                 e2b_done *done, void *context, e2b_call **call,
                                                 e2b_error *error);
E2B_API e2b_status e2b_volume_handle_make_dir(e2b_volume_handle *volume, const char *path,
                                              const e2b_volume_file_options *options,
                                              e2b_error *error);
E2B_API e2b_status e2b_volume_handle_make_dir_async(e2b_volume_handle *volume, const char *path,
                                                    const e2b_volume_file_options *options,
                                                    e2b_done *done, void *context, e2b_call **call,
                                                    e2b_error *error);
E2B_API e2b_status e2b_volume_handle_update(e2b_volume_handle *volume, const char *path,
                                            const e2b_volume_file_options *options,
                                            e2b_error *error);
E2B_API e2b_status e2b_volume_handle_update_async(e2b_volume_handle *volume, const char *path,
                                                  const e2b_volume_file_options *options,
                                                  e2b_done *done, void *context, e2b_call **call,
                                                  e2b_error *error);
E2B_API e2b_status e2b_volume_handle_remove(e2b_volume_handle *volume, const char *path,
                                            const e2b_volume_file_options *options,
                                            e2b_error *error);
E2B_API e2b_status e2b_volume_handle_remove_async(e2b_volume_handle *volume, const char *path,
                                                  const e2b_volume_file_options *options,
                                                  e2b_done *done, void *context, e2b_call **call,
                                                  e2b_error *error);

E2B_END_DECLS

#endif
