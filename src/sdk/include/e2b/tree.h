/* Copying a file or a whole tree into or out of a sandbox, as one stream. <e2b/sandbox.h> has the
 * rules of ownership. Modes, symbolic links and empty directories are kept. */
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
     * replaced; or where a hidden one would be created. */
    bool keep_existing;
    bool refuse_hidden;
    /* Told how many bytes of the files have passed, and of how many, or -1. */
    void (*on_progress)(void *context, int64_t done, int64_t total);
    void *context;
} e2b_tree_options;

typedef struct e2b_tree_totals {
    /* Regular files and links. */
    uint64_t files;
    uint64_t bytes;
} e2b_tree_totals;

typedef void e2b_tree_done(void *context, e2b_tree_totals *totals, const e2b_error *error);

/* Makes `remote` a copy of `local`, which is a file or a directory. Missing parents are made, and a
 * directory that exists is added to. Links inside the tree are copied as links, never followed. */
E2B_API e2b_status e2b_tree_upload(const e2b_sandbox *sandbox, const char *local,
                                   const char *remote, const e2b_tree_options *options,
                                   e2b_tree_totals **totals, e2b_error *error);
E2B_API e2b_status e2b_tree_upload_async(const e2b_sandbox *sandbox, const char *local,
                                         const char *remote, const e2b_tree_options *options,
                                         e2b_tree_done *done, void *context, e2b_call **call,
                                         e2b_error *error);

/* The reverse. Whatever the sandbox sends, nothing is written outside `local`, and no file is ever
 * replaced by a partial one. */
E2B_API e2b_status e2b_tree_download(const e2b_sandbox *sandbox, const char *remote,
                                     const char *local, const e2b_tree_options *options,
                                     e2b_tree_totals **totals, e2b_error *error);
E2B_API e2b_status e2b_tree_download_async(const e2b_sandbox *sandbox, const char *remote,
                                           const char *local, const e2b_tree_options *options,
                                           e2b_tree_done *done, void *context, e2b_call **call,
                                           e2b_error *error);

E2B_END_DECLS

#endif
