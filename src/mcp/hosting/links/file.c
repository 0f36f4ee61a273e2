#include "mcp/hosting/links/file.h"

#include "base/fail.h"
#include "base/local_file.h"
#include "common/system/private_file.h"

#include "base/posix.h"

#include <stdlib.h>

typedef e2b_status file_writer(const char *path, e2b_bytes content, e2b_error *error);

static e2b_status read_links(e2b__ring *links, const char *path, const mcp_master_key *key,
                             e2b_error *error) {
    e2b__buffer saved = {0};
    e2b_status status = e2b__local_read(AT_FDCWD, path, &saved, error);
    if (status == E2B_OK) {
        e2b_bytes text = {e2b__buffer_text(&saved), saved.size};
        status = e2b__error_in(path, mcp_links_parse(links, text, key, error), error);
    }
    e2b__buffer_release(&saved);
    return status;
}

e2b_status mcp_links_load(e2b__ring *links, const char *path, e2b_error *error) {
    mcp_master_key key;
    E2B__TRY(mcp_master_key_load(&key, error));
    e2b_status status = read_links(links, path, &key, error);
    mcp_master_key_forget(&key);
    return status;
}

static e2b_status write_links(const e2b__ring *links, const char *path, const mcp_master_key *key,
                              file_writer *write_file, e2b_error *error) {
    e2b__buffer text = {0};
    mcp_links_write(&text, links, key);
    e2b_status status = text.failed ? E2B__FAIL_MEMORY(error)
                        : text.size > E2B__LARGEST_SMALL_FILE
                            ? E2B__FAIL(error, E2B_ERROR_LIMIT, "%s would be larger than %d bytes",
                                        path, E2B__LARGEST_SMALL_FILE)
                            : write_file(path, (e2b_bytes){text.data, text.size}, error);
    e2b__buffer_release(&text);
    return status;
}

e2b_status mcp_links_create(const char *path, e2b_error *error) {
    if (access(path, F_OK) == 0) {
        return E2B_OK;
    }
    mcp_master_key key;
    e2b__ring none;
    e2b__ring_init(&none);
    E2B__TRY(mcp_master_key_load(&key, error));
    e2b_status status = write_links(&none, path, &key, private_file_create, error);
    mcp_master_key_forget(&key);
    return status;
}

static e2b_status rewrite(const char *path, mcp_links_edit_fn *edit, void *context,
                          e2b_error *error) {
    mcp_master_key key;
    e2b__ring links;
    e2b__ring_init(&links);
    E2B__TRY(mcp_master_key_load(&key, error));
    e2b_status status = read_links(&links, path, &key, error);
    if (status == E2B_OK) {
        status = edit(context, &links, &key, error);
    }
    if (status == E2B_OK) {
        status = write_links(&links, path, &key, private_file_replace, error);
    }
    mcp_links_release(&links);
    mcp_master_key_forget(&key);
    return status;
}

e2b_status mcp_links_change(const char *path, mcp_links_edit_fn *edit, void *context,
                            e2b_error *error) {
    /* It is the target of a symbolic link that must be replaced. */
    char *target = realpath(path, NULL);
    if (!target) {
        return e2b__local_failure(error, "open", path);
    }
    int lock;
    e2b_status status = private_file_lock(target, &lock, error);
    if (status == E2B_OK) {
        status = rewrite(target, edit, context, error);
    }
    e2b__local_close(&lock);
    free(target);
    return status;
}
