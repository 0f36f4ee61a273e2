/* Copying a file or a whole tree into or out of a sandbox, as one stream. <e2b/sandbox.h> has the
 * rules of ownership.
 *
 * Modes, modification times, symbolic links and empty directories are kept. Hard links become
 * copies, and sockets, pipes and devices are left out. A relative remote path starts at the user's
 * home. Both directions need bash, and GNU's or BusyBox's tar, in the sandbox
 * (E2B_ERROR_UNSUPPORTED). A missing source is E2B_ERROR_NOT_FOUND, a directory in a file's place
 * E2B_ERROR_CONFLICT, and any other local failure E2B_ERROR_SYSTEM.
 *
 * Local work is done in slices, between which the client's other calls go on. What a cancel or a
 * timeout leaves in the sandbox is cleared as the client is next driven, or as it is freed. */
#ifndef E2B_TREE_H
#define E2B_TREE_H

#include <e2b/sandbox.h>

E2B_BEGIN_DECLS

typedef struct e2b_tree_options {
    /* Whose home and ownership apply in the sandbox. By default, the template's user. */
    const char *user;
    /* Patterns to leave out, as in .dockerignore, relative to the tree's top. */
    e2b_string_list ignore;
    /* For an upload: the name of a file of more patterns at the top of the tree, such as
     * ".dockerignore". It need not exist. */
    const char *ignore_file;
    /* For a download: fail with E2B_ERROR_CONFLICT, and change nothing, where a local file would be
     * replaced; or where a hidden one would be created. A path is hidden if any of its names begins
     * with a dot, from the last name of `local` down. */
    bool keep_existing;
    bool refuse_hidden;
    /* Told how many bytes have passed: for an upload, of the files and of their total; for a
     * download, of the archive and -1. */
    void (*on_progress)(void *context, int64_t done, int64_t total);
    void *context;
    /* The rest is for a download. Write nothing in or over a .git that exists. */
    bool spare_git;
    /* A file that is replaced keeps its mode. In a tree, it does take the right to execute. */
    bool keep_modes;
    /* Do nothing, and answer with what is withheld, if a local file's contents or mode would
     * change, or a hidden one would be created. With `is_hidden`, all of `local` counts as hidden.
     */
    bool needs_approval;
    bool is_hidden;
} e2b_tree_options;

typedef struct e2b_tree_withheld {
    uint64_t count;
    /* The first ten, from the last name of `local` down. */
    e2b_string_list first;
} e2b_tree_withheld;

typedef struct e2b_tree_totals {
    /* Regular files and links. */
    uint64_t files;
    uint64_t bytes;
    /* The remote path, from the root. */
    const char *remote;
    /* The entries that `spare_git` left out. */
    uint64_t spared;
    /* What `needs_approval` found. Unless both counts are 0, nothing was done. */
    e2b_tree_withheld withheld_changes;
    e2b_tree_withheld withheld_hidden;
    /* Each entry that a download left in the sandbox, from the last name of `local` down, since
     * this machine cannot have its name: Windows reserves it, or it would be taken for another
     * file's, as where they differ only by case. On Linux there are none. */
    e2b_string_list skipped;
} e2b_tree_totals;

typedef void e2b_tree_done(void *context, e2b_tree_totals *totals, const e2b_error *error);

/* Makes `remote` a copy of `local`, which is a file or a directory. Missing parents are made, and a
 * directory that exists is added to. Links inside the tree are copied as links, never followed.
 *
 * The tree is unpacked in /var/tmp, or in `remote` if that is on another mount, and is moved into
 * place only when all of it is there. So a cut transfer or a full disk changes no file, though
 * `remote` may have been made. Once the archive has arrived, a cancel does not stop the rest.
 *
 * What is new belongs to the user. A file that is there keeps its owner. One of the user's own
 * takes the local file's mode, and any other keeps its own. In a tree, a link in a file's place is
 * replaced, and what it led to stays; a single file is written through its links. A pipe or a
 * device in a file's place is E2B_ERROR_CONFLICT. */
E2B_API e2b_status e2b_tree_upload(const e2b_sandbox *sandbox, const char *local,
                                   const char *remote, const e2b_tree_options *options,
                                   e2b_tree_totals **totals, e2b_error *error);
E2B_API e2b_status e2b_tree_upload_async(const e2b_sandbox *sandbox, const char *local,
                                         const char *remote, const e2b_tree_options *options,
                                         e2b_tree_done *done, void *context, e2b_call **call,
                                         e2b_error *error);

/* The reverse, with the user's rights. A file that is written to meanwhile comes as it was found,
 * up to the size that it had. Whatever the sandbox sends, nothing is written outside `local`, and
 * no file is ever replaced by a partial one. No local link is followed, from the last name of
 * `local` down: one in a file's place is replaced, and one in a directory's is E2B_ERROR_CONFLICT.
 * Links from the sandbox may point anywhere. Set-id bits are dropped, and directories that exist
 * keep their modes.
 *
 * The archive waits in TMPDIR, or /var/tmp, until it is whole and checked. So nothing has changed
 * after a failure or a cancel unless the error's `may_have_taken_effect` says so. An
 * archive with a name that leads outside is E2B_ERROR_MALFORMED. */
E2B_API e2b_status e2b_tree_download(const e2b_sandbox *sandbox, const char *remote,
                                     const char *local, const e2b_tree_options *options,
                                     e2b_tree_totals **totals, e2b_error *error);
E2B_API e2b_status e2b_tree_download_async(const e2b_sandbox *sandbox, const char *remote,
                                           const char *local, const e2b_tree_options *options,
                                           e2b_tree_done *done, void *context, e2b_call **call,
                                           e2b_error *error);

E2B_END_DECLS

#endif
