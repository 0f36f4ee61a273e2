#include "sdk/workspace/base.h"

#include "base/cache_file.h"
#include "base/local_file.h"
#include "sdk/sandbox/handle.h"

/* A file that is not empty marks the doubt. */
static int open_doubt(const e2b_sandbox *sandbox, const char *top, bool may_create) {
    char name[E2B__ID_SIZE];
    e2b_error error;
    if (e2b__base_hash(e2b_sandbox_id(sandbox), (e2b_bytes){top, strlen(top)}, name, &error) !=
        E2B_OK) {
        return -1;
    }
    return e2b__cache_file_open("workspaces-v1", name, may_create);
}

void e2b__cache_doubt(const e2b_sandbox *sandbox, const char *top) {
    int fd = open_doubt(sandbox, top, true);
    if (fd >= 0) {
        (void)e2b__local_write(fd, "?", 1);
    }
    e2b__local_close(&fd);
}
