#include "base/cache_file.h"

#include "base/environment.h"
#include "base/local_file.h"
#include "base/posix.h"

#include <errno.h>
#include <stdlib.h>

enum {
    UNUSED_SECONDS = 90 * 24 * 3600,
    PRUNED_AT_ONCE = 128,
    /* Whatever else is found in its place can neither hold us up nor lead us elsewhere. */
    OPEN_FLAGS = O_RDWR | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY
};

static bool is_absolute(const char *path) {
    return path && e2b__local_is_absolute(path);
}

static bool is_ours(int fd, mode_t type) {
    struct stat status;
    return fstat(fd, &status) == 0 && (status.st_mode & S_IFMT) == type &&
           status.st_uid == geteuid();
}

/* Closes `parent`. It has to be ours, so that under sudo we leave nothing of root's in a home. */
static int descend(int parent, const char *name) {
    int fd = -1;
    if (parent >= 0 && is_ours(parent, S_IFDIR)) {
        (void)mkdirat(parent, name, S_IRWXU);
        fd = openat(parent, name, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    }
    e2b__local_close(&parent);
    return fd;
}

/* Not the runtime folder: MCP clients start their servers without XDG_RUNTIME_DIR. */
static int open_cache_in(e2b__arena *arena) {
    const char *chosen = e2b__environment(arena, "XDG_CACHE_HOME");
    if (E2B__IS_WINDOWS && !is_absolute(chosen)) {
        chosen = e2b__environment(arena, "LOCALAPPDATA");
    }
    if (is_absolute(chosen)) {
        (void)mkdir(chosen, S_IRWXU);
        return open(chosen, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    }
    const char *home = e2b__home(arena);
    return is_absolute(home) ? descend(open(home, O_RDONLY | O_DIRECTORY | O_CLOEXEC), ".cache")
                             : -1;
}

static int open_cache(void) {
    e2b__arena arena = {0};
    int fd = open_cache_in(&arena);
    e2b__arena_release(&arena);
    return fd;
}

/* Each new file pays for a look at a few old ones. Closes `folder`. */
static void prune(int folder) {
    DIR *listing = fdopendir(folder);
    if (!listing) {
        e2b__local_close(&folder);
        return;
    }
    const struct dirent *entry;
    for (int i = 0; i < PRUNED_AT_ONCE && (entry = readdir(listing)); i++) {
        struct stat status;
        if (fstatat(folder, entry->d_name, &status, AT_SYMLINK_NOFOLLOW) == 0 &&
            S_ISREG(status.st_mode) && status.st_mtime < time(NULL) - UNUSED_SECONDS) {
            (void)unlinkat(folder, entry->d_name, 0);
        }
    }
    closedir(listing);
}

int e2b__cache_file_open(const char *kind, const char *name, bool may_create) {
    int folder = descend(descend(open_cache(), "e2b-c"), kind);
    if (folder < 0 || !is_ours(folder, S_IFDIR)) {
        e2b__local_close(&folder);
        return -1;
    }
    int fd = openat(folder, name, OPEN_FLAGS);
    if (fd < 0 && errno == ENOENT && may_create) {
        fd = openat(folder, name, OPEN_FLAGS | O_CREAT, S_IRUSR | S_IWUSR);
        prune(folder);
    } else {
        e2b__local_close(&folder);
    }
    if (fd >= 0 && !is_ours(fd, S_IFREG)) {
        e2b__local_close(&fd);
    }
    return fd;
}
