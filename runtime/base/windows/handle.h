/* Files by the kernel's own calls, since only those open a name from a directory that is held. So a
 * link that appears above it cannot lead us elsewhere. Each failure sets errno. */
#ifndef E2B_BASE_WINDOWS_HANDLE_H
#define E2B_BASE_WINDOWS_HANDLE_H

#include <windows.h>
#include <winternl.h>

#include "base/posix.h"
#include "base/windows/wide.h"

/* A path as the kernel takes it. The caller frees `name`. */
typedef struct e2b__kernel_path {
    HANDLE root;
    wchar_t *name;
} e2b__kernel_path;

/* A path that goes down from a directory may hold neither a backslash nor a colon. */
bool e2b__kernel_path_make(int directory, const char *path, e2b__kernel_path *made);
/* The reverse, such as "C:/a", which the caller frees. It spoils `path`. */
char *e2b__narrow_path(wchar_t *path);
/* Whether it succeeded. */
bool e2b__kernel_check(NTSTATUS status);

/* As NtCreateFile, or NULL. */
HANDLE e2b__handle_open(int directory, const char *path, ACCESS_MASK rights, ULONG disposition,
                        ULONG options);
/* The same file again, with a position of its own. */
HANDLE e2b__handle_reopen(HANDLE file, ACCESS_MASK rights, ULONG options);
/* NULL is ignored, and errno is kept. */
void e2b__handle_close(HANDLE file);
/* A descriptor's handle, which stays its own, or NULL. */
HANDLE e2b__handle_of(int fd);
/* Its real path, which the caller frees, or NULL. */
char *e2b__handle_path(HANDLE file);

typedef enum e2b__reparse_kind {
    E2B__REPARSE_NONE,
    E2B__REPARSE_LINK,
    /* Such as a file that is kept in the cloud. */
    E2B__REPARSE_OTHER
} e2b__reparse_kind;

e2b__reparse_kind e2b__handle_reparse_kind(HANDLE file);

/* Windows counts tenths of a microsecond from 1601. */
struct timespec e2b__time_from_ticks(int64_t ticks);
int64_t e2b__time_to_ticks(struct timespec time);

#endif
