/* Listing a directory. */
#include "base/windows/handle.h"

#include "base/local_file.h"

#include <errno.h>

enum {
    BATCH_SIZE = 16 * 1024,
    LONGEST_NAME = 255
};

NTSTATUS NTAPI NtQueryDirectoryFile(HANDLE directory, HANDLE event, PIO_APC_ROUTINE routine,
                                    void *context, IO_STATUS_BLOCK *outcome, void *entries,
                                    ULONG size, FILE_INFORMATION_CLASS class, BOOLEAN only_one,
                                    UNICODE_STRING *pattern, BOOLEAN restarts);

struct e2b__directory {
    int fd;
    struct dirent entry;
    const FILE_FULL_DIR_INFO *next; /* NULL once the batch is used up. */
    _Alignas(FILE_FULL_DIR_INFO) char batch[BATCH_SIZE];
};

DIR *e2b__fdopendir(int fd) {
    DIR *directory = calloc(1, sizeof *directory);
    if (directory) {
        directory->fd = fd;
    }
    return directory;
}

DIR *e2b__opendir(const char *path) {
    int fd = open(path, O_RDONLY | O_DIRECTORY);
    DIR *directory = fd < 0 ? NULL : fdopendir(fd);
    if (!directory) {
        e2b__local_close(&fd);
    }
    return directory;
}

static char *name_of(const FILE_FULL_DIR_INFO *entry) {
    return e2b__narrow_part(entry->FileName, entry->FileNameLength / sizeof(wchar_t));
}

struct dirent *e2b__readdir(DIR *directory) {
    if (!directory->next &&
        !GetFileInformationByHandleEx(e2b__handle_of(directory->fd), FileFullDirectoryInfo,
                                      directory->batch, sizeof directory->batch)) {
        DWORD code = GetLastError();
        if (code != ERROR_NO_MORE_FILES && code != ERROR_FILE_NOT_FOUND) {
            e2b__set_errno(code);
        }
        return NULL;
    }
    const FILE_FULL_DIR_INFO *found = directory->next ? directory->next : (void *)directory->batch;
    directory->next = found->NextEntryOffset
                          ? (const void *)((const char *)found + found->NextEntryOffset)
                          : NULL;
    free(directory->entry.d_name);
    directory->entry.d_name = name_of(found);
    directory->entry.d_type = found->FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT ? DT_UNKNOWN
                              : found->FileAttributes & FILE_ATTRIBUTE_DIRECTORY   ? DT_DIR
                                                                                   : DT_REG;
    return directory->entry.d_name ? &directory->entry : NULL;
}

int e2b__dirfd(DIR *directory) {
    return directory->fd;
}

int e2b__closedir(DIR *directory) {
    int outcome = close(directory->fd);
    free(directory->entry.d_name);
    free(directory);
    return outcome;
}

/* A handle keeps its first pattern for good, so each search needs a new one. */
static char *find_name(int directory, wchar_t *name) {
    union {
        FILE_FULL_DIR_INFO entry;
        char room[sizeof(FILE_FULL_DIR_INFO) + LONGEST_NAME * sizeof(wchar_t)];
    } found;
    USHORT size = (USHORT)(wcslen(name) * sizeof *name);
    HANDLE search =
        e2b__handle_open(directory, ".", FILE_LIST_DIRECTORY, FILE_OPEN, FILE_DIRECTORY_FILE);
    bool is_found =
        search &&
        e2b__kernel_check(NtQueryDirectoryFile(search, NULL, NULL, NULL, &(IO_STATUS_BLOCK){0},
                                               &found, sizeof found, FileFullDirectoryInformation,
                                               TRUE, &(UNICODE_STRING){size, size, name}, TRUE));
    e2b__handle_close(search);
    return is_found ? name_of(&found.entry) : NULL;
}

/* What is there but is not found under this name has another. */
bool e2b__is_alias(int directory, const char *name) {
    HANDLE file = e2b__handle_open(directory, name, 0, FILE_OPEN, FILE_OPEN_REPARSE_POINT);
    if (!file) {
        return false;
    }
    e2b__handle_close(file);
    wchar_t *wide = e2b__widen(name);
    char *real = wide ? find_name(directory, wide) : NULL;
    bool is_alias = !real || strcmp(real, name) != 0;
    free(real);
    free(wide);
    return is_alias;
}
