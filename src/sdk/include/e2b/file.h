/* Files in a sandbox. <e2b/sandbox.h> has the rules of ownership.
 *
 * A relative path starts at the user's home. A missing one is E2B_ERROR_NOT_FOUND unless a function
 * says otherwise. NULL or "" is the home for a listing or a watch, and otherwise
 * E2B_ERROR_INVALID_ARGUMENT. */
#ifndef E2B_FILE_H
#define E2B_FILE_H

#include <e2b/sandbox.h>
#include <e2b/types/envd.h>
#include <e2b/types/filesystem.h>

E2B_BEGIN_DECLS

typedef struct e2b_file_options {
    /* Whose home and ownership apply. By default, the template's user. */
    const char *user;
    /* For a listing: how many levels to go down, 1 by default. */
    uint32_t depth;
    /* Timeouts, progress and the like. */
    e2b_call_options call;
} e2b_file_options;

typedef struct e2b_file_read_options {
    const char *user;
    /* The part to read. A length of 0 is all that follows. Past the end there are no bytes. */
    uint64_t offset;
    uint64_t length;
    /* With a sink, memory stays flat and the content's `data` is empty. */
    e2b_sink sink;
    e2b_call_options call;
} e2b_file_read_options;

typedef struct e2b_file_content {
    const char *data; /* Never NULL, and a NUL follows it. */
    size_t size;
    /* The whole file's size, or -1 if it is not known: with a sink and no range, or past the end.
     */
    int64_t file_size;
} e2b_file_content;

typedef struct e2b_file_write_options {
    const char *user;
    /* Labels to store with each file, in place of any that it had. They need envd 0.6.2. */
    e2b_string_map metadata;
    e2b_call_options call;
} e2b_file_write_options;

typedef struct e2b_file_watch_options {
    const char *user;
    bool recursive;
    /* Add the entry's details to events that have one. It needs envd 0.6.3. */
    bool include_entry;
    /* It needs envd 0.6.4. */
    bool allow_network_mounts;
    /* After this long the call fails with E2B_ERROR_TIMEOUT. There is no limit by default. */
    int64_t timeout_ms;
    /* Seconds between envd's signs of life: 20. Missing two is E2B_ERROR_STALLED. */
    int32_t keepalive_seconds;

    /* Changes are seen from now on. */
    void (*on_start)(void *context);
    /* The event is borrowed. E2B_STOP ends the watch with success. */
    e2b_flow (*on_event)(void *context, const e2b_filesystem_event *event);
    /* The stream dropped and has been joined again. Events may be missing here. */
    void (*on_gap)(void *context);
    void *context;
} e2b_file_watch_options;

typedef void e2b_file_info_done(void *context, e2b_filesystem_entry_info *info,
                                const e2b_error *error);
typedef void e2b_file_list_done(void *context, e2b_filesystem_entry_info_list *entries,
                                const e2b_error *error);
typedef void e2b_file_read_done(void *context, e2b_file_content *content, const e2b_error *error);
typedef void e2b_file_write_done(void *context, e2b_envd_entry_info_list *written,
                                 const e2b_error *error);

/* A directory's entries, by name. E2B_ERROR_INVALID_ARGUMENT if it is a file. */
E2B_API e2b_status e2b_file_list(const e2b_sandbox *sandbox, const char *path,
                                 const e2b_file_options *options,
                                 e2b_filesystem_entry_info_list **entries, e2b_error *error);
E2B_API e2b_status e2b_file_list_async(const e2b_sandbox *sandbox, const char *path,
                                       const e2b_file_options *options, e2b_file_list_done *done,
                                       void *context, e2b_call **call, e2b_error *error);

/* A missing path is false, and no error. */
E2B_API e2b_status e2b_file_exists(const e2b_sandbox *sandbox, const char *path,
                                   const e2b_file_options *options, bool *exists, e2b_error *error);
E2B_API e2b_status e2b_file_exists_async(const e2b_sandbox *sandbox, const char *path,
                                         const e2b_file_options *options, e2b_answer_done *done,
                                         void *context, e2b_call **call, e2b_error *error);

/* A link has its target's type, and `has_symlink_target`. */
E2B_API e2b_status e2b_file_get_info(const e2b_sandbox *sandbox, const char *path,
                                     const e2b_file_options *options,
                                     e2b_filesystem_entry_info **info, e2b_error *error);
E2B_API e2b_status e2b_file_get_info_async(const e2b_sandbox *sandbox, const char *path,
                                           const e2b_file_options *options,
                                           e2b_file_info_done *done, void *context, e2b_call **call,
                                           e2b_error *error);

/* Into memory, up to max_reply_size (E2B_ERROR_LIMIT), or into a sink. A download that is cut off
 * is E2B_ERROR_INCOMPLETE, and the sink has then had only part of it. */
E2B_API e2b_status e2b_file_read(const e2b_sandbox *sandbox, const char *path,
                                 const e2b_file_read_options *options, e2b_file_content **content,
                                 e2b_error *error);
E2B_API e2b_status e2b_file_read_async(const e2b_sandbox *sandbox, const char *path,
                                       const e2b_file_read_options *options,
                                       e2b_file_read_done *done, void *context, e2b_call **call,
                                       e2b_error *error);

/* Creates or replaces a file, and its missing parents. E2B_ERROR_NO_SPACE if the disk is full. */
E2B_API e2b_status e2b_file_write(const e2b_sandbox *sandbox, const char *path, const void *data,
                                  size_t size, const e2b_file_write_options *options,
                                  e2b_error *error);
E2B_API e2b_status e2b_file_write_async(const e2b_sandbox *sandbox, const char *path,
                                        const void *data, size_t size,
                                        const e2b_file_write_options *options, e2b_done *done,
                                        void *context, e2b_call **call, e2b_error *error);

/* The same for one file or many, in one request, each from memory, a descriptor or a callback. A
 * part's `filename` is its path. After a failure, some may have been written. */
E2B_API e2b_status e2b_file_write_parts(const e2b_sandbox *sandbox, const e2b_part *files,
                                        size_t count, const e2b_file_write_options *options,
                                        e2b_envd_entry_info_list **written, e2b_error *error);
E2B_API e2b_status e2b_file_write_parts_async(const e2b_sandbox *sandbox, const e2b_part *files,
                                              size_t count, const e2b_file_write_options *options,
                                              e2b_file_write_done *done, void *context,
                                              e2b_call **call, e2b_error *error);

/* As `mkdir -p`: parents are made, and a directory that exists is no error. */
E2B_API e2b_status e2b_file_make_dir(const e2b_sandbox *sandbox, const char *path,
                                     const e2b_file_options *options, e2b_error *error);
E2B_API e2b_status e2b_file_make_dir_async(const e2b_sandbox *sandbox, const char *path,
                                           const e2b_file_options *options, e2b_done *done,
                                           void *context, e2b_call **call, e2b_error *error);

/* As `rm -rf`: a directory goes with its contents, and a missing path is no error. */
E2B_API e2b_status e2b_file_remove(const e2b_sandbox *sandbox, const char *path,
                                   const e2b_file_options *options, e2b_error *error);
E2B_API e2b_status e2b_file_remove_async(const e2b_sandbox *sandbox, const char *path,
                                         const e2b_file_options *options, e2b_done *done,
                                         void *context, e2b_call **call, e2b_error *error);

/* Makes the parents of `to`, and replaces a file that is there. */
E2B_API e2b_status e2b_file_rename(const e2b_sandbox *sandbox, const char *from, const char *to,
                                   const e2b_file_options *options, e2b_error *error);
E2B_API e2b_status e2b_file_rename_async(const e2b_sandbox *sandbox, const char *from,
                                         const char *to, const e2b_file_options *options,
                                         e2b_done *done, void *context, e2b_call **call,
                                         e2b_error *error);

/* Reports changes in a directory until `on_event` stops it or the call is cancelled. */
E2B_API e2b_status e2b_file_watch(const e2b_sandbox *sandbox, const char *path,
                                  const e2b_file_watch_options *options, e2b_error *error);
E2B_API e2b_status e2b_file_watch_async(const e2b_sandbox *sandbox, const char *path,
                                        const e2b_file_watch_options *options, e2b_done *done,
                                        void *context, e2b_call **call, e2b_error *error);

E2B_END_DECLS

#endif
