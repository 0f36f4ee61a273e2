/* Opening, making, renaming and removing files. */
#include "base/windows/modes.h"

#include "base/local_file.h"

#include <errno.h>

/* Classes of NtSetInformationFile. The later ones work on a file that is open, as in POSIX, but
 * only NTFS has them. */
enum {
    RENAME = 10,
    REMOVE = 13,
    REMOVE_AS_POSIX = 64,
    RENAME_AS_POSIX = 65
};

enum {
    DO_IT = 1 << 0,
    AS_POSIX = 1 << 1,
    REMOVE_READ_ONLY = 1 << 4,
    REPLACE_READ_ONLY = 1 << 6
};

typedef struct renaming {
    ULONG flags;
    HANDLE root;
    ULONG name_size;
    wchar_t name[];
} renaming;

static ACCESS_MASK rights_for(int flags) {
    if (flags & O_APPEND) {
        return FILE_APPEND_DATA | (flags & O_RDWR ? GENERIC_READ : 0);
    }
    return flags & O_RDWR     ? GENERIC_READ | GENERIC_WRITE
           : flags & O_WRONLY ? GENERIC_WRITE
                              : GENERIC_READ;
}

static ULONG disposition_for(int flags) {
    if (!(flags & O_CREAT)) {
        return flags & O_TRUNC ? FILE_OVERWRITE : FILE_OPEN;
    }
    return flags & O_EXCL ? FILE_CREATE : flags & O_TRUNC ? FILE_OVERWRITE_IF : FILE_OPEN_IF;
}

/* It takes the handle of a file that may be a reparse point. */
static HANDLE refuse_link(HANDLE file, ACCESS_MASK rights) {
    e2b__reparse_kind kind = e2b__handle_reparse_kind(file);
    if (kind == E2B__REPARSE_NONE) {
        return file;
    }
    errno = ELOOP;
    HANDLE contents = kind == E2B__REPARSE_OTHER ? e2b__handle_reopen(file, rights, 0) : NULL;
    e2b__handle_close(file);
    return contents;
}

int e2b__openat(int directory, const char *path, int flags, ...) {
    ULONG options = (flags & O_DIRECTORY ? FILE_DIRECTORY_FILE : 0) |
                    (flags & (O_WRONLY | O_RDWR) ? FILE_NON_DIRECTORY_FILE : 0) |
                    (flags & (O_NOFOLLOW | O_EXCL) ? FILE_OPEN_REPARSE_POINT : 0);
    HANDLE file =
        e2b__handle_open(directory, path, rights_for(flags), disposition_for(flags), options);
    file = file && (flags & O_NOFOLLOW) ? refuse_link(file, rights_for(flags)) : file;
    int fd = file ? _open_osfhandle((intptr_t)file, _O_BINARY | _O_NOINHERIT) : -1;
    if (fd < 0) {
        e2b__handle_close(file);
    }
    return fd;
}

/* Without the last option, a link that leads nowhere would have its target made. */
int e2b__mkdirat(int directory, const char *path, mode_t mode) {
    (void)mode;
    HANDLE made = e2b__handle_open(directory, path, FILE_LIST_DIRECTORY, FILE_CREATE,
                                   FILE_DIRECTORY_FILE | FILE_OPEN_REPARSE_POINT);
    e2b__handle_close(made);
    return made ? 0 : -1;
}

int e2b__symlinkat(const char *target, int directory, const char *path) {
    size_t size = strlen(target);
    if (size == 0 || size >= PATH_MAX) {
        errno = size == 0 ? ENOENT : ENAMETOOLONG;
        return -1;
    }
    int fd = openat(directory, path, O_WRONLY | O_CREAT | O_EXCL);
    char *real =
        fd >= 0 && e2b__local_write(fd, target, size) ? e2b__handle_path(e2b__handle_of(fd)) : NULL;
    bool is_made =
        real && e2b__mode_note_write(real, (e2b__mode_note){S_IFLNK, .size = (unsigned)size});
    free(real);
    e2b__local_close(&fd);
    return is_made ? 0 : -1;
}

static bool set(HANDLE file, int class, void *data, size_t size) {
    IO_STATUS_BLOCK outcome;
    return e2b__kernel_check(
        NtSetInformationFile(file, &outcome, data, (ULONG)size, (FILE_INFORMATION_CLASS) class));
}

/* A link to a directory is a directory to Windows. */
static bool is_real_directory(HANDLE file) {
    FILE_BASIC_INFO found;
    return GetFileInformationByHandleEx(file, FileBasicInfo, &found, sizeof found) &&
           (found.FileAttributes & FILE_ATTRIBUTE_DIRECTORY) &&
           e2b__handle_reparse_kind(file) != E2B__REPARSE_LINK;
}

static bool remove_file(HANDLE file, bool is_directory) {
    if (is_real_directory(file) != is_directory) {
        errno = is_directory ? ENOTDIR : EISDIR;
        return false;
    }
    char *path = e2b__handle_path(file);
    bool is_removed =
        set(file, REMOVE_AS_POSIX, &(ULONG){DO_IT | AS_POSIX | REMOVE_READ_ONLY}, sizeof(ULONG)) ||
        set(file, REMOVE, &(BOOLEAN){TRUE}, sizeof(BOOLEAN));
    if (is_removed) {
        e2b__mode_note_write(path, (e2b__mode_note){0});
    }
    free(path);
    return is_removed;
}

int e2b__unlinkat(int directory, const char *path, int flags) {
    HANDLE file = e2b__handle_open(directory, path, DELETE, FILE_OPEN, FILE_OPEN_REPARSE_POINT);
    bool is_removed = file && remove_file(file, flags & AT_REMOVEDIR);
    e2b__handle_close(file);
    return is_removed ? 0 : -1;
}

static bool give_name(HANDLE file, e2b__kernel_path path) {
    size_t name_size = wcslen(path.name) * sizeof *path.name;
    renaming *request = calloc(1, sizeof *request + name_size);
    if (!request) {
        return false;
    }
    *request = (renaming){DO_IT | AS_POSIX | REPLACE_READ_ONLY, path.root, (ULONG)name_size};
    memcpy(request->name, path.name, name_size);
    bool is_named = set(file, RENAME_AS_POSIX, request, sizeof *request + name_size);
    request->flags = DO_IT;
    is_named = is_named || set(file, RENAME, request, sizeof *request + name_size);
    free(request);
    return is_named;
}

/* What git's index said belongs to the name, and the rest to the file. */
static void move_note(const char *old_path, HANDLE file) {
    char *path = e2b__handle_path(file);
    e2b__mode_note note = e2b__mode_note_read(old_path);
    if (note.mode) {
        e2b__mode_note_write(old_path, (e2b__mode_note){0});
    }
    note.suggested = e2b__mode_note_read(path).suggested;
    e2b__mode_note_write(path, note);
    free(path);
}

int e2b__renameat(int old_directory, const char *old_path, int directory, const char *path) {
    e2b__kernel_path target = {0};
    HANDLE file =
        e2b__handle_open(old_directory, old_path, DELETE, FILE_OPEN, FILE_OPEN_REPARSE_POINT);
    char *before = file ? e2b__handle_path(file) : NULL;
    bool is_moved =
        file && e2b__kernel_path_make(directory, path, &target) && give_name(file, target);
    if (is_moved) {
        move_note(before, file);
    }
    free(target.name);
    free(before);
    e2b__handle_close(file);
    return is_moved ? 0 : -1;
}
