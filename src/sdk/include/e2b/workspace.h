/* Workspaces: a local folder and its copy in a sandbox, between which only differences travel.
 * <e2b/sandbox.h> has the rules of ownership.
 *
 * The sandbox holds the base, which is the state that both sides last agreed on, so any process can
 * carry on. Nothing of ours is stored in either folder. A relative remote path starts at the user's
 * home, and paths in results are relative to the folder. */
#ifndef E2B_WORKSPACE_H
#define E2B_WORKSPACE_H

#include <e2b/sandbox.h>

E2B_BEGIN_DECLS

typedef struct e2b_workspace_push_options {
    /* Whose home and ownership apply in the sandbox. By default, the template's user. */
    const char *user;
    /* More to leave out, as lines of a .gitignore at the folder's top. They cover tracked files
     * too, ".git" leaves out the history, and "./name" means "/name". */
    e2b_string_list exclude;
    /* If its `items` is not NULL: patterns as in .dockerignore, in place of git's rules. */
    e2b_string_list ignore;
    /* Leave alone what has changed in the sandbox since the base. By default the sandbox's files
     * become the local ones. */
    bool keep_remote_changes;
    /* Told how many bytes of the files have been sent, and their total. */
    void (*on_progress)(void *context, int64_t done, int64_t total);
    void *context;
} e2b_workspace_push_options;

typedef struct e2b_workspace_push_result {
    /* The remote path, from the root. */
    const char *remote;
    /* The files and links that were sent, and their size before compression. */
    uint64_t files;
    uint64_t bytes;
    /* Those that an earlier push sent, and that have now been removed. */
    uint64_t deleted;
    /* What the rules left out. A directory that is left out whole counts once. */
    uint64_t ignored;
    /* What had changed in the sandbox and has been replaced or removed; or has been left as it is,
     * with `keep_remote_changes`, although it has changed here too. */
    e2b_string_list overwritten;
    e2b_string_list kept;
    /* Sentences for the user, or NULL. */
    const char *note;
} e2b_workspace_push_result;

typedef enum e2b_workspace_status {
    E2B_WORKSPACE_ADDED = 0,
    E2B_WORKSPACE_CHANGED,
    E2B_WORKSPACE_DELETED
} e2b_workspace_status;

typedef struct e2b_workspace_change {
    const char *path;
    e2b_workspace_status status;
} e2b_workspace_change;

typedef struct e2b_workspace_change_list {
    const e2b_workspace_change *items;
    size_t count;
} e2b_workspace_change_list;

typedef struct e2b_workspace_diff_options {
    const char *user;
    /* Most bytes of `text`: 16 MiB by default. */
    size_t max_size;
    /* Only say that a binary file differs. `git apply` then cannot take that part. */
    bool omit_binary;
} e2b_workspace_diff_options;

typedef struct e2b_workspace_diff_result {
    e2b_workspace_change_list files;
    /* A unified diff, in the files' own bytes. A NUL follows it. */
    e2b_bytes text;
    /* It passed `max_size`, and ends on the last whole line before that. */
    bool is_cut;
    /* What the user may not read, and is therefore in neither. */
    e2b_string_list unreadable;
} e2b_workspace_diff_result;

typedef struct e2b_workspace_pull_options {
    const char *user;
    /* Do nothing, and answer with `withheld`, if the pull would change or delete a local file, or
     * create a hidden one, that is not in `approved`. */
    bool needs_approval;
    e2b_string_list approved;
    /* Count all of `local` as hidden. Otherwise a path is so if a name in it begins with a dot. */
    bool is_hidden;
    /* Most bytes that the changed files may hold together: 4 GiB by default. */
    int64_t max_size;
    /* Told how many bytes have arrived, and -1. */
    void (*on_progress)(void *context, int64_t done, int64_t total);
    void *context;
} e2b_workspace_pull_options;

typedef struct e2b_workspace_pull_result {
    /* What was done to the local folder, merges included. */
    e2b_workspace_change_list applied;
    /* What both sides changed in ways that do not merge. These stay as they are. */
    e2b_string_list conflicts;
    /* All that needs approval, if any of it had none. Then nothing was done. */
    e2b_workspace_change_list withheld;
    /* Sentences for the user, or NULL. */
    const char *note;
} e2b_workspace_pull_result;

/* A local file, link or directory. A link is described itself, and not followed. */
typedef struct e2b_workspace_entry {
    const char *path;
    bool is_directory;
    uint32_t mode; /* Its permissions. */
    int64_t size;
    /* Since 1970: when its contents last changed, and when anything about it did. */
    int64_t modified_ns;
    int64_t changed_ns;
} e2b_workspace_entry;

typedef struct e2b_workspace_entry_list {
    const e2b_workspace_entry *items;
    size_t count;
} e2b_workspace_entry_list;

typedef void e2b_workspace_list_done(void *context, e2b_workspace_entry_list *entries,
                                     const e2b_error *error);
typedef void e2b_workspace_push_done(void *context, e2b_workspace_push_result *result,
                                     const e2b_error *error);
typedef void e2b_workspace_diff_done(void *context, e2b_workspace_diff_result *result,
                                     const e2b_error *error);
typedef void e2b_workspace_pull_done(void *context, e2b_workspace_pull_result *result,
                                     const e2b_error *error);

/* Sends the files of `local` that git would take and that differ from those in `remote`, and
 * removes those that it sent earlier and that have gone. The history follows, if there is news of
 * it.
 *
 * The files change all or not at all, and keep their owners, as with e2b_tree_upload. Once the
 * archive has arrived, a cancel does not stop that. It is safe to repeat. */
E2B_API e2b_status e2b_workspace_push(const e2b_sandbox *sandbox, const char *local,
                                      const char *remote, const e2b_workspace_push_options *options,
                                      e2b_workspace_push_result **result, e2b_error *error);
E2B_API e2b_status e2b_workspace_push_async(const e2b_sandbox *sandbox, const char *local,
                                            const char *remote,
                                            const e2b_workspace_push_options *options,
                                            e2b_workspace_push_done *done, void *context,
                                            e2b_call **call, e2b_error *error);

/* What has changed since the base, less ignored files, in the order of the paths. `remote` is a
 * workspace, or a directory or a file in one; paths are from the workspace's top either way.
 * Anywhere else is E2B_ERROR_NOT_FOUND, and a sandbox with no git E2B_ERROR_UNSUPPORTED. */
E2B_API e2b_status e2b_workspace_diff(const e2b_sandbox *sandbox, const char *remote,
                                      const e2b_workspace_diff_options *options,
                                      e2b_workspace_diff_result **result, e2b_error *error);
E2B_API e2b_status e2b_workspace_diff_async(const e2b_sandbox *sandbox, const char *remote,
                                            const e2b_workspace_diff_options *options,
                                            e2b_workspace_diff_done *done, void *context,
                                            e2b_call **call, e2b_error *error);

/* Brings those changes into `local`, and loses none of the work there. Edits on both sides are
 * merged by git, and what does not merge is left as it is and listed. Then the base advances to
 * what was taken, if `local` is the folder that was pushed. `remote` and `local` may also be
 * matching subfolders. The note says where the sandbox keeps the base's version of each file that
 * was replaced or deleted.
 *
 * Whatever the sandbox sends, nothing is written outside `local`, through a link, or to git's own
 * files and hooks. Nothing is written at all until everything has arrived and been checked
 * (E2B_ERROR_MALFORMED, E2B_ERROR_LIMIT). After a failure or a cancel each file is old or new,
 * `may_have_taken_effect` tells whether any is new, and another pull finishes the work. With no
 * workspace at `remote`, it is E2B_ERROR_NOT_FOUND. */
E2B_API e2b_status e2b_workspace_pull(const e2b_sandbox *sandbox, const char *remote,
                                      const char *local, const e2b_workspace_pull_options *options,
                                      e2b_workspace_pull_result **result, e2b_error *error);
E2B_API e2b_status e2b_workspace_pull_async(const e2b_sandbox *sandbox, const char *remote,
                                            const char *local,
                                            const e2b_workspace_pull_options *options,
                                            e2b_workspace_pull_done *done, void *context,
                                            e2b_call **call, e2b_error *error);

/* What a push with these options would choose from `local`, in strcmp's order: for a look before
 * sending, or to know which directories to watch. The sandbox is asked only if git is missing here.
 */
E2B_API e2b_status e2b_workspace_list(const e2b_sandbox *sandbox, const char *local,
                                      const e2b_workspace_push_options *options,
                                      e2b_workspace_entry_list **entries, e2b_error *error);
E2B_API e2b_status e2b_workspace_list_async(const e2b_sandbox *sandbox, const char *local,
                                            const e2b_workspace_push_options *options,
                                            e2b_workspace_list_done *done, void *context,
                                            e2b_call **call, e2b_error *error);

E2B_END_DECLS

#endif
