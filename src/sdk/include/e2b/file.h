/* Files in a sandbox. <e2b/sandbox.h> has the rules of ownership.
 *
 * A relative path starts at the user's home. A missing one is E2B_ERROR_NOT_FOUND unless a function
 * says otherwise. For a listing or a watch, NULL or "" is the template's WORKDIR, or else the home.
 * Otherwise it is E2B_ERROR_INVALID_ARGUMENT. */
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

typedef struct e2b_file_change_options {
    /* Whose home applies, and who owns a new file. By default, the template's user. */
    const char *user;
} e2b_file_change_options;

/* Exact bytes to find, and those to put in their place. */
typedef struct e2b_edit {
    e2b_bytes old_text; /* Never empty. */
    e2b_bytes new_text;
    /* Replace every match. Otherwise there has to be just one. */
    bool all;
} e2b_edit;

/* The `code` of the error for an edit that does not fit. Its `field` is such as "edits[2]". */
#define E2B_EDIT_NO_MATCH "no_match"
#define E2B_EDIT_MANY_MATCHES "many_matches"

typedef struct e2b_file_change {
    /* From the root; or from "~", if a dropped stream kept the home from being learnt. */
    const char *path;
    uint64_t size;
    /* How many matches the edits replaced. */
    uint64_t replaced;
} e2b_file_change;

typedef struct e2b_path_edit {
    const char *path;
    e2b_edit edit;
} e2b_path_edit;

/* One call takes this many edits, with this many different paths among them. */
#define E2B_EDIT_MAX_EDITS 1000
#define E2B_EDIT_MAX_PATHS 200

typedef struct e2b_file_edit_many_options {
    /* Whose home applies. By default, the template's user. */
    const char *user;
    /* Hand over a report for an edit that does not fit, too. Free it then as well. */
    bool explain_mismatch;
} e2b_file_edit_many_options;

typedef struct e2b_edit_report {
    /* Each file once, in the order of their first edits. */
    const e2b_file_change *files;
    size_t file_count;
    uint64_t replaced;
    /* For reading, in UTF-8: a unified diff that is cut at about 8,000 bytes, or after a miss the
     * numbered lines of the nearest match. Never NULL. */
    const char *text;
} e2b_edit_report;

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

typedef void e2b_edit_report_done(void *context, e2b_edit_report *report, const e2b_error *error);
typedef void e2b_file_change_done(void *context, e2b_file_change *change, const e2b_error *error);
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

/* Creates or replaces a file, and its missing parents, whole or not at all: a cut connection, a
 * cancel or a full disk (E2B_ERROR_NO_SPACE) leaves the old one. Like any write, it is not held to
 * the user's rights. It needs bash in the sandbox.
 *
 * A file that exists keeps its owner and mode, and a symbolic link is written through. The new
 * content takes the file's place in one step, without its metadata or other extended attributes.
 * But a file with hard links keeps them: it is overwritten once the content has arrived and has
 * room, and a reader at that moment may see a mixture.
 *
 * One client's replacements and edits of a path take effect in the order of their starts. */
E2B_API e2b_status e2b_file_replace(const e2b_sandbox *sandbox, const char *path, const void *data,
                                    size_t size, const e2b_file_change_options *options,
                                    e2b_file_change **change, e2b_error *error);
E2B_API e2b_status e2b_file_replace_async(const e2b_sandbox *sandbox, const char *path,
                                          const void *data, size_t size,
                                          const e2b_file_change_options *options,
                                          e2b_file_change_done *done, void *context,
                                          e2b_call **call, e2b_error *error);

/* Reads a file of up to max_reply_size, makes each edit on the outcome of the last, and replaces
 * the file as above, with its metadata. If an edit does not fit, none is made, and that is
 * E2B_ERROR_INVALID_ARGUMENT.
 *
 * If anyone has changed the file since it was read, the edits are made afresh on what it now holds.
 * A file that never rests for that long is E2B_ERROR_CONFLICT. */
E2B_API e2b_status e2b_file_edit(const e2b_sandbox *sandbox, const char *path,
                                 const e2b_edit *edits, size_t count,
                                 const e2b_file_change_options *options, e2b_file_change **change,
                                 e2b_error *error);
E2B_API e2b_status e2b_file_edit_async(const e2b_sandbox *sandbox, const char *path,
                                       const e2b_edit *edits, size_t count,
                                       const e2b_file_change_options *options,
                                       e2b_file_change_done *done, void *context, e2b_call **call,
                                       e2b_error *error);

/* The same across files: all of them change, or none. Paths that lead to one file count as one, and
 * the files together may hold up to max_reply_size.
 *
 * Each file keeps its line ends. LF and CRLF match each other, and new lines end as those around
 * them do. But an old text with a CR is first looked for exactly, and is then replaced exactly. */
E2B_API e2b_status e2b_file_edit_many(const e2b_sandbox *sandbox, const e2b_path_edit *edits,
                                      size_t count, const e2b_file_edit_many_options *options,
                                      e2b_edit_report **report, e2b_error *error);
E2B_API e2b_status e2b_file_edit_many_async(const e2b_sandbox *sandbox, const e2b_path_edit *edits,
                                            size_t count, const e2b_file_edit_many_options *options,
                                            e2b_edit_report_done *done, void *context,
                                            e2b_call **call, e2b_error *error);

/* envd's own write, which creates a file and its missing parents, or else empties it, fills it and
 * gives it to the user. A failure, such as E2B_ERROR_NO_SPACE, may leave it cut short. */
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
