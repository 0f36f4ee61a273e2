#include "common/system/descriptors.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

/* Whoever shares it may have made it non-blocking. */
static bool is_ready_again(int fd, short events) {
    return errno == EAGAIN && poll(&(struct pollfd){fd, events, 0}, 1, -1) >= 0;
}

ssize_t descriptor_read(int fd, char *data, size_t size) {
    ssize_t count;
    while ((count = read(fd, data, size)) < 0 && is_ready_again(fd, POLLIN)) {
    }
    return count >= 0 ? count : uv_translate_sys_error(errno);
}

ssize_t descriptor_write(int fd, const char *data, size_t size) {
    ssize_t count;
    while ((count = write(fd, data, size)) < 0 && is_ready_again(fd, POLLOUT)) {
    }
    return count >= 0 ? count : uv_translate_sys_error(errno);
}

bool descriptor_blocks(int fd) {
    return !(fcntl(fd, F_GETFL) & O_NONBLOCK);
}

bool descriptor_set_blocking(int fd, bool blocks) {
    bool did_block = descriptor_blocks(fd);
    if (did_block != blocks) {
        (void)fcntl(fd, F_SETFL, fcntl(fd, F_GETFL) ^ O_NONBLOCK);
    }
    return did_block;
}

int descriptor_copy(int fd) {
    int copy = fcntl(fd, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    return copy >= 0 ? copy : uv_translate_sys_error(errno);
}

/* libuv opens a terminal anew where it can. */
void descriptor_close_if_spare(int copy, const uv_handle_t *handle) {
    uv_os_fd_t taken;
    if (uv_fileno(handle, &taken) == 0 && taken != copy) {
        close(copy);
    }
}

int descriptor_map(int fd, size_t size, void **data) {
    *data = mmap(NULL, size, PROT_READ, MAP_PRIVATE, fd, 0);
    return *data != MAP_FAILED ? 0 : uv_translate_sys_error(errno);
}

void descriptor_unmap(void *data, size_t size) {
    munmap(data, size);
}

static bool names_descriptor(const char *path) {
    static const char *const starts[] = {"/dev/std", "/dev/fd/", "/proc/self/fd/"};
    for (size_t i = 0; i < sizeof starts / sizeof *starts; i++) {
        if (strncmp(path, starts[i], strlen(starts[i])) == 0) {
            return true;
        }
    }
    return false;
}

bool descriptor_path_is_stream(const char *path) {
    struct stat found;
    return stat(path, &found) == 0 && !S_ISDIR(found.st_mode) &&
           (!S_ISREG(found.st_mode) || names_descriptor(path));
}

int descriptor_open_stream(const char *path, bool writes) {
    int flags = writes ? O_WRONLY | (names_descriptor(path) ? O_APPEND : 0) : O_RDONLY;
    return open(path, flags | O_NOCTTY | O_CLOEXEC);
}
