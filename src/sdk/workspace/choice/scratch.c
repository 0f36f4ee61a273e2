/* For realpath. */
#define _XOPEN_SOURCE 700 /* NOLINT(*-reserved-identifier,cert-dcl*) */

#include "sdk/workspace/choice/scratch.h"

#include "base/local_file.h"
#include "base/posix.h"

#include <stdlib.h>

static const char *const directories[] = {"objects", "refs", "info", "nowhere", NULL};

static bool write_file(int directory, const char *name, const char *text) {
    int fd = openat(directory, name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    bool is_written = fd >= 0 && e2b__local_write(fd, text, strlen(text));
    e2b__local_close(&fd);
    return is_written;
}

static bool fill(e2b__scratch *scratch, const char *rules) {
    scratch->fd = open(scratch->path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    bool is_filled = scratch->fd >= 0 && fstat(scratch->fd, &scratch->status) == 0;
    for (const char *const *name = directories; is_filled && *name; name++) {
        is_filled = mkdirat(scratch->fd, *name, S_IRWXU) == 0;
    }
    return is_filled && write_file(scratch->fd, "HEAD", "ref: refs/heads/none\n") &&
           write_file(scratch->fd, "config", "[core]\nexcludesFile = /dev/null\n") &&
           write_file(scratch->fd, "info/exclude", rules);
}

e2b_status e2b__scratch_open(e2b__scratch *scratch, e2b__task *task, const char *rules) {
    static const char action[] = "make a temporary directory (see TMPDIR)";
    e2b__buffer chosen = {0};
    e2b_status status = e2b__local_temporary_path(&chosen, &task->error);
    const char *made = e2b__task_take(task, &chosen);
    E2B__TRY(status);
    E2B__TRY(task->out_of_memory ? E2B__FAIL_MEMORY(&task->error) : E2B_OK);
    if (mkdir(made, S_IRWXU) != 0) {
        return E2B__FAIL_ERRNO(&task->error, action);
    }
    scratch->path = made;
    char *real = fill(scratch, rules) ? realpath(made, NULL) : NULL;
    if (!real) {
        return E2B__FAIL_ERRNO(&task->error, action);
    }
    const char *path = e2b__task_text(task, real);
    free(real);
    E2B__TRY(path ? E2B_OK : E2B__FAIL_MEMORY(&task->error));
    scratch->path = path;
    scratch->nowhere = e2b__task_format(task, "%s/nowhere", path);
    scratch->variables[0] = e2b__task_format(task, "GIT_DIR=%s", path);
    scratch->variables[1] = "GIT_WORK_TREE=.";
    scratch->variables[2] = "GIT_CONFIG_GLOBAL=/dev/null";
    scratch->variables[3] = "GIT_CONFIG_NOSYSTEM=1";
    scratch->variables[4] = "GIT_CONFIG_COUNT=0";
    return task->out_of_memory ? E2B__FAIL_MEMORY(&task->error) : E2B_OK;
}

void e2b__scratch_close(e2b__scratch *scratch) {
    if (!scratch->path) {
        return;
    }
    unlinkat(scratch->fd, "HEAD", 0);
    unlinkat(scratch->fd, "config", 0);
    unlinkat(scratch->fd, "info/exclude", 0);
    for (const char *const *name = directories; *name; name++) {
        unlinkat(scratch->fd, *name, AT_REMOVEDIR);
    }
    e2b__local_close(&scratch->fd);
    rmdir(scratch->path);
    scratch->path = NULL;
}
