#include "mcp/hosting/links/store.h"

#include "base/fail.h"
#include "base/local_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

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

/* When root edits the file, the server's user must still be able to read it. */
static bool fill(int fd, const e2b__buffer *text, const struct stat *old) {
    return fchmod(fd, S_IRUSR | S_IWUSR) == 0 &&
           (!old || old->st_uid == geteuid() || fchown(fd, old->st_uid, old->st_gid) == 0) &&
           e2b__local_write(fd, text->data, text->size) && fsync(fd) == 0;
}

/* The change has been made by now, so a failure here is not worth undoing it for. */
static void sync_directory_of(const char *path) {
    e2b__arena arena = {0};
    e2b__split_path split;
    int fd = e2b__path_split(&arena, path, &split) ? open(split.parent, O_RDONLY | O_CLOEXEC) : -1;
    if (fd >= 0) {
        (void)fsync(fd);
    }
    e2b__local_close(&fd);
    e2b__arena_release(&arena);
}

/* With no `old` file to replace, it gives way to one that another writer has just made. */
static e2b_status install(const char *path, char *draft, const e2b__buffer *text,
                          const struct stat *old, e2b_error *error) {
    int fd = mkostemp(draft, O_CLOEXEC);
    if (fd < 0) {
        return e2b__local_failure(error, "make a file beside", path);
    }
    bool is_in_place = fill(fd, text, old) &&
                       (old ? rename(draft, path) == 0 : link(draft, path) == 0 || errno == EEXIST);
    e2b_status status = is_in_place ? E2B_OK : e2b__local_failure(error, "write", path);
    if (!is_in_place || !old) {
        (void)unlink(draft);
    }
    e2b__local_close(&fd);
    sync_directory_of(path);
    return status;
}

static e2b_status write_links(const e2b__ring *links, const char *path, const mcp_master_key *key,
                              const struct stat *old, e2b_error *error) {
    e2b__buffer text = {0};
    e2b__buffer draft = {0};
    mcp_links_write(&text, links, key);
    e2b__buffer_format(&draft, "%s.new-XXXXXX", path);
    e2b_status status = text.failed || draft.failed ? E2B__FAIL_MEMORY(error)
                        : text.size > E2B__LARGEST_SMALL_FILE
                            ? E2B__FAIL(error, E2B_ERROR_LIMIT, "%s would be larger than %d bytes",
                                        path, E2B__LARGEST_SMALL_FILE)
                            : install(path, draft.data, &text, old, error);
    e2b__buffer_release(&draft);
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
    e2b_status status = write_links(&none, path, &key, NULL, error);
    mcp_master_key_forget(&key);
    return status;
}

/* The lock is on the file itself, which the writer before us may have replaced as we waited. */
static e2b_status lock(const char *path, int *fd, struct stat *locked, e2b_error *error) {
    for (;;) {
        struct stat named;
        *fd = open(path, O_RDWR | O_CLOEXEC);
        if (*fd < 0 || flock(*fd, LOCK_EX) != 0 || fstat(*fd, locked) != 0 ||
            stat(path, &named) != 0) {
            return e2b__local_failure(error, "lock", path);
        }
        if (named.st_dev == locked->st_dev && named.st_ino == locked->st_ino) {
            return E2B_OK;
        }
        e2b__local_close(fd);
    }
}

static e2b_status rewrite(const char *path, const struct stat *old, mcp_links_edit_fn *edit,
                          void *context, e2b_error *error) {
    mcp_master_key key;
    e2b__ring links;
    e2b__ring_init(&links);
    E2B__TRY(mcp_master_key_load(&key, error));
    e2b_status status = read_links(&links, path, &key, error);
    if (status == E2B_OK) {
        status = edit(context, &links, &key, error);
    }
    if (status == E2B_OK) {
        status = write_links(&links, path, &key, old, error);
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
    int fd;
    struct stat old = {0};
    e2b_status status = lock(target, &fd, &old, error);
    if (status == E2B_OK) {
        status = rewrite(target, &old, edit, context, error);
    }
    e2b__local_close(&fd);
    free(target);
    return status;
}
