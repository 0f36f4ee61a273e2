#include "cli/commands/copy_stream.h"

#include "base/local_file.h"
#include "common/loop/ending.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    READ_SIZE = 64 * 1024
};

static bool names_descriptor(const char *path) {
    static const char *const starts[] = {"/dev/std", "/dev/fd/", "/proc/self/fd/"};
    for (size_t i = 0; i < E2B__COUNT(starts); i++) {
        if (strncmp(path, starts[i], strlen(starts[i])) == 0) {
            return true;
        }
    }
    return false;
}

bool cli_is_stream(const char *path) {
    struct stat found;
    return strcmp(path, "-") == 0 || (stat(path, &found) == 0 && !S_ISDIR(found.st_mode) &&
                                      (!S_ISREG(found.st_mode) || names_descriptor(path)));
}

/* A pipe opens only when its other end does, or a signal comes. */
static e2b_status open_stream(cli *self, const char *path, int standard, int flags, int *fd) {
    *fd = strcmp(path, "-") == 0 ? standard : open(path, flags | O_NOCTTY | O_CLOEXEC);
    return *fd >= 0 ? E2B_OK : e2b__local_failure(&self->error, "open", path);
}

e2b_status cli_copy_to_stream(cli *self, const e2b_sandbox *sandbox, const char *remote,
                              const char *local) {
    int fd;
    E2B__TRY(open_stream(self, local, STDOUT_FILENO,
                         O_WRONLY | (names_descriptor(local) ? O_APPEND : 0), &fd));
    e2b_file_read_options options = {.user = cli_value(self, "--user"), .sink.fd = E2B_SOME(fd)};
    e2b_status status = e2b_file_read(sandbox, remote, &options, NULL, &self->error);
    if (fd != STDOUT_FILENO) {
        close(fd);
    }
    return status;
}

static e2b_status gather(cli *self, int source, const char *name, int spool, size_t *size) {
    char *block = cli_array(self, READ_SIZE, 1);
    for (ssize_t count; !ending_signal() && (count = read(source, block, READ_SIZE)) != 0;) {
        if (count < 0 && errno == EAGAIN) {
            poll(&(struct pollfd){.fd = source, .events = POLLIN}, 1, -1);
        } else if (count < 0 && errno != EINTR) {
            return e2b__local_failure(&self->error, "read", name);
        } else if (count > 0 && !e2b__local_write(spool, block, (size_t)count)) {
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
    void *data = size > 0 ? mmap(NULL, size, PROT_READ, MAP_PRIVATE, spool, 0) : NULL;
    if (data == MAP_FAILED) {
        return E2B__FAIL_ERRNO(&self->error, "read a temporary file");
    }
    e2b_file_change_options options = {.user = cli_value(self, "--user")};
    e2b_status status =
        e2b_file_replace(sandbox, remote, data ? data : "", size, &options, NULL, &self->error);
    if (data) {
        munmap(data, size);
    }
    return status;
}

e2b_status cli_copy_from_stream(cli *self, const e2b_sandbox *sandbox, const char *local,
                                const char *remote) {
    int source;
    int spool = -1;
    size_t size = 0;
    E2B__TRY(open_stream(self, local, STDIN_FILENO, O_RDONLY, &source));
    e2b_status status = e2b__local_spool(&spool, &self->error);
    status = status == E2B_OK ? gather(self, source, local, spool, &size) : status;
    status = status == E2B_OK ? send_spool(self, sandbox, spool, size, remote) : status;
    e2b__local_close(&spool);
    if (source != STDIN_FILENO) {
        close(source);
    }
    return status;
}
