/* Looking at files and links. */
#include "base/windows/modes.h"

#include <winioctl.h>

#include <errno.h>

/* What FSCTL_GET_REPARSE_POINT gives for a link or a junction. A link has two units of flags before
 * its names. */
typedef struct reparse_point {
    ULONG tag;
    USHORT size, reserved;
    USHORT target_offset, target_size, shown_offset, shown_size;
    wchar_t names[MAXIMUM_REPARSE_DATA_BUFFER_SIZE / sizeof(wchar_t)];
} reparse_point;

/* The caller frees it. */
static char *read_real_link(HANDLE file) {
    reparse_point point;
    bool is_read = DeviceIoControl(file, FSCTL_GET_REPARSE_POINT, NULL, 0, &point, sizeof point,
                                   &(DWORD){0}, NULL);
    if (!is_read ||
        (point.tag != IO_REPARSE_TAG_SYMLINK && point.tag != IO_REPARSE_TAG_MOUNT_POINT) ||
        point.target_offset + point.target_size >= MAXIMUM_REPARSE_DATA_BUFFER_SIZE - 2) {
        errno = ENOTSUP;
        return NULL;
    }
    wchar_t *target = point.names + (point.tag == IO_REPARSE_TAG_SYMLINK ? 2 : 0) +
                      point.target_offset / sizeof(wchar_t);
    target[point.target_size / sizeof(wchar_t)] = L'\0';
    return e2b__narrow_path(target);
}

static mode_t mode_of(HANDLE file, mode_t usual, int64_t size, bool shows_links) {
    char *path = e2b__handle_path(file);
    e2b__mode_note note = e2b__mode_note_read(path);
    free(path);
    bool is_link =
        S_ISLNK(note.mode) && S_ISREG(usual) && size == note.size && size > 0 && size < PATH_MAX;
    if (is_link && shows_links) {
        return S_IFLNK | 0777;
    }
    return (note.mode & S_IFMT) == (usual & S_IFMT) ? (mode_t)note.mode : usual;
}

static int describe(HANDLE file, struct stat *status, bool shows_links) {
    BY_HANDLE_FILE_INFORMATION found;
    FILE_BASIC_INFO times;
    if (!GetFileInformationByHandle(file, &found) ||
        !GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times)) {
        return e2b__set_errno(GetLastError());
    }
    bool is_directory = found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
    *status = (struct stat){.st_dev = found.dwVolumeSerialNumber,
                            .st_ino = (uint64_t)found.nFileIndexHigh << 32 | found.nFileIndexLow,
                            .st_nlink = found.nNumberOfLinks,
                            .st_size = (int64_t)found.nFileSizeHigh << 32 | found.nFileSizeLow,
                            .st_mtime = e2b__time_from_ticks(times.LastWriteTime.QuadPart).tv_sec,
                            .st_mtim = e2b__time_from_ticks(times.LastWriteTime.QuadPart),
                            .st_ctim = e2b__time_from_ticks(times.ChangeTime.QuadPart)};
    if (shows_links && e2b__handle_reparse_kind(file) == E2B__REPARSE_LINK) {
        char *target = read_real_link(file);
        status->st_mode = S_IFLNK | 0777;
        status->st_size = target ? (int64_t)strlen(target) : 0;
        free(target);
    } else {
        status->st_mode =
            mode_of(file, is_directory ? E2B__USUAL_DIRECTORY_MODE : E2B__USUAL_FILE_MODE,
                    status->st_size, shows_links);
    }
    return 0;
}

static int describe_any(HANDLE file, struct stat *status, bool shows_links) {
    DWORD type = GetFileType(file);
    if (type == FILE_TYPE_CHAR || type == FILE_TYPE_PIPE) {
        *status = (struct stat){.st_mode = type == FILE_TYPE_CHAR ? S_IFCHR : S_IFIFO};
        return 0;
    }
    return describe(file, status, shows_links);
}

int e2b__fstat(int fd, struct stat *status) {
    HANDLE file = e2b__handle_of(fd);
    return file ? describe_any(file, status, false) : -1;
}

int e2b__fstatat(int directory, const char *path, struct stat *status, int flags) {
    bool shows_links = flags & AT_SYMLINK_NOFOLLOW;
    HANDLE file =
        e2b__handle_open(directory, path, 0, FILE_OPEN, shows_links ? FILE_OPEN_REPARSE_POINT : 0);
    int outcome = file ? describe_any(file, status, shows_links) : -1;
    e2b__handle_close(file);
    return outcome;
}

int e2b__stat(const char *path, struct stat *status) {
    return fstatat(AT_FDCWD, path, status, 0);
}

static ssize_t read_link(HANDLE file, char *target, size_t capacity) {
    if (e2b__handle_reparse_kind(file) == E2B__REPARSE_LINK) {
        char *whole = read_real_link(file);
        ssize_t size = whole ? (ssize_t)strnlen(whole, capacity) : -1;
        if (whole) {
            memcpy(target, whole, (size_t)size);
        }
        free(whole);
        return size;
    }
    struct stat status;
    if (describe_any(file, &status, true) != 0 || !S_ISLNK(status.st_mode)) {
        errno = EINVAL;
        return -1;
    }
    DWORD size;
    HANDLE contents = e2b__handle_reopen(file, GENERIC_READ, 0);
    bool is_read = contents && ReadFile(contents, target, (DWORD)capacity, &size, NULL);
    ssize_t outcome = is_read ? (ssize_t)size : e2b__set_errno(GetLastError());
    e2b__handle_close(contents);
    return outcome;
}

ssize_t e2b__readlinkat(int directory, const char *path, char *target, size_t capacity) {
    HANDLE file = e2b__handle_open(directory, path, 0, FILE_OPEN, FILE_OPEN_REPARSE_POINT);
    ssize_t size = file ? read_link(file, target, capacity) : -1;
    e2b__handle_close(file);
    return size;
}

char *e2b__realpath(const char *path, char *unused) {
    (void)unused;
    HANDLE file = e2b__handle_open(AT_FDCWD, path, 0, FILE_OPEN, 0);
    char *real = file ? e2b__handle_path(file) : NULL;
    e2b__handle_close(file);
    return real;
}
