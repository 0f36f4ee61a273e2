/* The part of POSIX that we use and Windows lacks, or has only for the local code page. Include
 * base/posix.h, and not this.
 *
 * Paths are UTF-8, of any length. Descriptors are the C runtime's, binary, and never inherited, and
 * an open file can still be renamed or removed. A junction counts as a link. Modes, and the links
 * that we make, are as base/windows/modes.h says. Every file belongs to user 0, and so do we. */
#ifndef E2B_BASE_WINDOWS_POSIX_H
#define E2B_BASE_WINDOWS_POSIX_H

#include <direct.h>
#include <io.h>
#include <stdint.h>

#define AT_FDCWD (-100)
#define AT_SYMLINK_NOFOLLOW 0x100
#define AT_REMOVEDIR 0x200

#define O_CLOEXEC 0
#define O_NOCTTY 0
#define O_NONBLOCK 0
#define O_DIRECTORY 0x1000000
#define O_NOFOLLOW 0x2000000

#ifndef S_IFLNK
#define S_IFLNK 0xA000
#endif
#define S_ISLNK(mode) (((mode)&S_IFMT) == S_IFLNK)
#define S_ISUID 04000
#define S_ISGID 02000
#define S_ISVTX 01000

#define LOCK_SH 1
#define LOCK_EX 2
#define LOCK_NB 4
#define LOCK_UN 8

#define DT_UNKNOWN 0
#define DT_DIR 4
#define DT_REG 8

#define UTIME_OMIT (-2)
#ifndef CLOCK_REALTIME
#define CLOCK_REALTIME 0
#define CLOCK_MONOTONIC 1
#endif

/* As in a sandbox, since it bounds the targets of links. */
#undef PATH_MAX
#define PATH_MAX 4096

typedef unsigned uid_t;

struct e2b__stat {
    uint64_t st_dev, st_ino;
    mode_t st_mode;
    unsigned st_nlink;
    uid_t st_uid, st_gid;
    int64_t st_size;
    time_t st_mtime;
    struct timespec st_mtim, st_ctim;
};

struct e2b__dirent {
    unsigned char d_type;
    char *d_name;
};

typedef struct e2b__directory e2b__directory;

int e2b__openat(int directory, const char *path, int flags, ...);
int e2b__fstat(int fd, struct e2b__stat *status);
int e2b__fstatat(int directory, const char *path, struct e2b__stat *status, int flags);
int e2b__stat(const char *path, struct e2b__stat *status);
ssize_t e2b__readlinkat(int directory, const char *path, char *target, size_t capacity);
/* `unused` has to be NULL. */
char *e2b__realpath(const char *path, char *unused);

int e2b__mkdirat(int directory, const char *path, mode_t mode);
int e2b__symlinkat(const char *target, int directory, const char *path);
int e2b__unlinkat(int directory, const char *path, int flags);
int e2b__renameat(int old_directory, const char *old_path, int directory, const char *path);
int e2b__fchmod(int fd, mode_t mode);

e2b__directory *e2b__fdopendir(int fd);
e2b__directory *e2b__opendir(const char *path);
struct e2b__dirent *e2b__readdir(e2b__directory *directory);
int e2b__dirfd(e2b__directory *directory);
int e2b__closedir(e2b__directory *directory);

ssize_t e2b__pread(int fd, void *buffer, size_t size, int64_t offset);
ssize_t e2b__pwrite(int fd, const void *data, size_t size, int64_t offset);
int e2b__ftruncate(int fd, int64_t size);
int e2b__fsync(int fd);
/* Sets only the time of the last write. */
int e2b__futimens(int fd, const struct timespec times[2]);
int e2b__flock(int fd, int operation);

int e2b__clock_gettime(int clock, struct timespec *now);
int e2b__getentropy(void *buffer, size_t size);
void *e2b__memmem(const void *data, size_t size, const void *wanted, size_t wanted_size);
char *e2b__stpcpy(char *target, const char *text);
int e2b__strerror_r(int number, char *text, size_t capacity);

/* A new file takes its owner and rights from its folder. */
static inline int e2b__fchown(int fd, uid_t user, uid_t group) {
    (void)fd, (void)user, (void)group;
    return 0;
}

#undef stat
#undef fstat
#undef ftruncate
#define stat e2b__stat
#define dirent e2b__dirent
#define DIR e2b__directory

#define open(...) e2b__openat(AT_FDCWD, __VA_ARGS__)
#define openat e2b__openat
#define fstat(...) e2b__fstat(__VA_ARGS__)
#define fstatat e2b__fstatat
#define lstat(path, ...) e2b__fstatat(AT_FDCWD, path, __VA_ARGS__, AT_SYMLINK_NOFOLLOW)
/* These two tell only whether it exists. */
#define faccessat(directory, path, mode, flags) \
    e2b__fstatat(directory, path, &(struct e2b__stat){0}, flags)
#define access(path, mode) faccessat(AT_FDCWD, path, mode, 0)
#define readlink(...) e2b__readlinkat(AT_FDCWD, __VA_ARGS__)
#define readlinkat e2b__readlinkat
#define realpath(...) e2b__realpath(__VA_ARGS__)
#define mkdir(...) e2b__mkdirat(AT_FDCWD, __VA_ARGS__)
#define mkdirat e2b__mkdirat
#define symlinkat e2b__symlinkat
#define unlink(path) e2b__unlinkat(AT_FDCWD, path, 0)
#define rmdir(path) e2b__unlinkat(AT_FDCWD, path, AT_REMOVEDIR)
#define unlinkat e2b__unlinkat
#define rename(old_path, path) e2b__renameat(AT_FDCWD, old_path, AT_FDCWD, path)
#define renameat e2b__renameat
#define fchmod(...) e2b__fchmod(__VA_ARGS__)
#define fchown(...) e2b__fchown(__VA_ARGS__)
#define geteuid() 0U
#define fdopendir e2b__fdopendir
#define opendir(...) e2b__opendir(__VA_ARGS__)
#define readdir(...) e2b__readdir(__VA_ARGS__)
#define dirfd e2b__dirfd
#define closedir(...) e2b__closedir(__VA_ARGS__)
#define pread e2b__pread
#define pwrite e2b__pwrite
#define ftruncate(...) e2b__ftruncate(__VA_ARGS__)
#define fsync(...) e2b__fsync(__VA_ARGS__)
#define futimens e2b__futimens
#define flock(...) e2b__flock(__VA_ARGS__)
#define clock_gettime e2b__clock_gettime
#define getentropy e2b__getentropy
#define memmem e2b__memmem
#define stpcpy e2b__stpcpy
#define strerror_r e2b__strerror_r

#endif
