#include "cli/commands/copy_stream.h"

#include "base/local_file.h"
#include "common/loop/ending.h"
#include "common/loop/streams.h"
#include "common/system/descriptors.h"

#include <string.h>

enum {
    READ_SIZE = 64 * 1024
};

bool cli_is_stream(const char *path) {
    return strcmp(path, "-") == 0 || descriptor_path_is_stream(path);
}

static e2b_status open_stream(cli *self, const char *path, int standard, int *fd) {
    *fd =
        strcmp(path, "-") == 0 ? standard : descriptor_open_stream(path, standard == STREAM_OUTPUT);
    return *fd >= 0 ? E2B_OK : e2b__local_failure(&self->error, "open", path);
}

e2b_status cli_copy_to_stream(cli *self, const e2b_sandbox *sandbox, const char *remote,
                              const char *local) {
    int fd;
    E2B__TRY(open_stream(self, local, STREAM_OUTPUT, &fd));
    e2b_file_read_options options = {.user = cli_value(self, "--user"), .sink.fd = E2B_SOME(fd)};
    e2b_status status = e2b_file_read(sandbox, remote, &options, NULL, &self->error);
    if (fd != STREAM_OUTPUT) {
        e2b__local_close(&fd);
    }
    return status;
}

static e2b_status gather(cli *self, int source, const char *name, int spool, size_t *size) {
    char *block = cli_array(self, READ_SIZE, 1);
    for (ssize_t count;
         !ending_signal() && (count = descriptor_read(source, block, READ_SIZE)) != 0;) {
        if (count < 0 && count != UV_EINTR) {
            return loop_check((int)count, cli_format(self, "read %s", name), &self->error);
        }
        if (count > 0 && !e2b__local_write(spool, block, (size_t)count)) {
            return E2B__FAIL_ERRNO(&self->error, "write a temporary file (see TMPDIR)");
        }
        *size += count > 0 ? (size_t)count : 0;
    }
    /* A signal also ends the input, which is then not whole. */
    return ending_signal() ? E2B__FAIL(&self->error, E2B_ERROR_CANCELLED, "it was interrupted")
                           : E2B_OK;
}

static e2b_status send_spool(cli *self, const e2b_sandbox *sandbox, int spool, size_t size,
                             const char *remote) {
    void *data = NULL;
    E2B__TRY(loop_check(size > 0 ? descriptor_map(spool, size, &data) : 0, "read a temporary file",
                        &self->error));
    e2b_file_change_options options = {.user = cli_value(self, "--user")};
    e2b_status status =
        e2b_file_replace(sandbox, remote, data ? data : "", size, &options, NULL, &self->error);
    if (data) {
        descriptor_unmap(data, size);
    }
    return status;
}

e2b_status cli_copy_from_stream(cli *self, const e2b_sandbox *sandbox, const char *local,
                                const char *remote) {
    int source;
    int spool = -1;
    size_t size = 0;
    E2B__TRY(open_stream(self, local, STREAM_INPUT, &source));
    e2b_status status = e2b__local_spool(&spool, &self->error);
    status = status == E2B_OK ? gather(self, source, local, spool, &size) : status;
    status = status == E2B_OK ? send_spool(self, sandbox, spool, size, remote) : status;
    e2b__local_close(&spool);
    if (source != STREAM_INPUT) {
        e2b__local_close(&source);
    }
    return status;
}
