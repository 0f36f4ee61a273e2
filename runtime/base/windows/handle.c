#include "base/windows/handle.h"

#include "base/buffer.h"
#include "base/windows_rules.h"

#include <errno.h>
#include <wchar.h>

#define STATUS_IS_BEING_DELETED ((NTSTATUS)0xC0000056)
#define STATUS_IS_DIRECTORY ((NTSTATUS)0xC00000BA)

bool e2b__kernel_check(NTSTATUS status) {
    if (status == STATUS_IS_BEING_DELETED || status == STATUS_IS_DIRECTORY) {
        errno = status == STATUS_IS_DIRECTORY ? EISDIR : ENOENT;
    } else if (status < 0) {
        e2b__set_errno(RtlNtStatusToDosError(status));
    }
    return status >= 0;
}

HANDLE e2b__handle_of(int fd) {
    intptr_t file = fd < 0 ? -1 : _get_osfhandle(fd);
    if (file < 0) {
        errno = EBADF;
        return NULL;
    }
    return (HANDLE)file;
}

void e2b__handle_close(HANDLE file) {
    if (file) {
        CloseHandle(file);
    }
}

static void replace_all(wchar_t *text, wchar_t old, wchar_t new) {
    while (text && (text = wcschr(text, old))) {
        *text++ = new;
    }
}

char *e2b__narrow_path(wchar_t *path) {
    const size_t size = wcslen(L"\\??\\");
    bool is_marked = !wcsncmp(path, L"\\??\\", size) || !wcsncmp(path, L"\\\\?\\", size);
    wchar_t *start = path + (is_marked ? size : 0);
    if (is_marked && wcsncmp(start, L"UNC\\", wcslen(L"UNC\\")) == 0) {
        start += wcslen(L"UN");
        *start = L'\\';
    }
    replace_all(start, L'\\', L'/');
    return e2b__narrow(start);
}

char *e2b__handle_path(HANDLE file) {
    DWORD room = GetFinalPathNameByHandleW(file, NULL, 0, 0) + 1;
    wchar_t *final = calloc(room, sizeof *final);
    if (!final) {
        return NULL;
    }
    DWORD size = GetFinalPathNameByHandleW(file, final, room, 0);
    char *path = NULL;
    if (size > 0 && size < room) {
        path = e2b__narrow_path(final);
    } else {
        e2b__set_errno(GetLastError());
    }
    free(final);
    return path;
}

/* By Windows' usual rules, but of any length. */
static wchar_t *from_root(const char *path) {
    static const wchar_t network[] = L"\\??\\UNC", local[] = L"\\??\\";
    const size_t spare = wcslen(network);
    wchar_t *given = e2b__widen(path);
    DWORD room = given ? GetFullPathNameW(given, 0, NULL, NULL) : 0;
    wchar_t *name = room > 0 ? calloc(spare + room, sizeof *name) : NULL;
    if (name && GetFullPathNameW(given, room, name + spare, NULL) < room) {
        const wchar_t *full = name + spare;
        bool is_shared = wcsncmp(full, L"\\\\", 2) == 0;
        bool is_device = is_shared && (full[2] == L'?' || full[2] == L'.') && full[3] == L'\\';
        const wchar_t *prefix = is_shared && !is_device ? network : local;
        full += is_device ? wcslen(local) : is_shared;
        wmemmove(name + wcslen(prefix), full, wcslen(full) + 1);
        wmemcpy(name, prefix, wcslen(prefix));
    } else if (given) {
        errno = room > 0 && !name ? ENOMEM : ENOENT;
        free(name);
        name = NULL;
    }
    free(given);
    return name;
}

/* The kernel knows neither "." nor "..", nor an empty name. */
static bool only_goes_down(const char *path) {
    for (size_t size;; path += size + 1) {
        size = strcspn(path, "/");
        if (size <= 2 && strspn(path, ".") == size) {
            return false;
        }
        if (!path[size]) {
            return true;
        }
    }
}

static wchar_t *from_path_of(HANDLE directory, const char *path) {
    char *start = e2b__handle_path(directory);
    if (!start) {
        return NULL;
    }
    e2b__buffer whole = {0};
    e2b__buffer_format(&whole, "%s/%s", start, path);
    wchar_t *name = whole.failed ? NULL : from_root(whole.data);
    e2b__buffer_release(&whole);
    free(start);
    return name;
}

bool e2b__kernel_path_make(int directory, const char *path, e2b__kernel_path *made) {
    *made = (e2b__kernel_path){0};
    if (directory == AT_FDCWD || (e2b__windows_is_absolute(path) && !strchr(path, '\\'))) {
        made->name = from_root(path);
        return made->name;
    }
    HANDLE root = e2b__handle_of(directory);
    bool is_itself = strcmp(path, ".") == 0;
    if (!root || !*path || strpbrk(path, "\\:")) {
        errno = !root ? EBADF : *path ? EINVAL : ENOENT;
    } else if (is_itself || only_goes_down(path)) {
        *made = (e2b__kernel_path){root, e2b__widen(is_itself ? "" : path)};
        replace_all(made->name, L'/', L'\\');
    } else {
        made->name = from_path_of(root, path);
    }
    return made->name;
}

static HANDLE create(e2b__kernel_path path, ACCESS_MASK rights, ULONG disposition, ULONG options) {
    size_t size = wcslen(path.name) * sizeof *path.name;
    if (size > USHRT_MAX) {
        errno = ENAMETOOLONG;
        return NULL;
    }
    UNICODE_STRING name = {(USHORT)size, (USHORT)size, path.name};
    OBJECT_ATTRIBUTES object = {.Length = sizeof object,
                                .RootDirectory = path.root,
                                .ObjectName = &name,
                                .Attributes = OBJ_CASE_INSENSITIVE};
    IO_STATUS_BLOCK outcome;
    HANDLE file;
    NTSTATUS status =
        NtCreateFile(&file, rights | FILE_READ_ATTRIBUTES | SYNCHRONIZE, &object, &outcome, NULL,
                     FILE_ATTRIBUTE_NORMAL, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                     disposition, options | FILE_SYNCHRONOUS_IO_NONALERT, NULL, 0);
    return e2b__kernel_check(status) ? file : NULL;
}

HANDLE e2b__handle_open(int directory, const char *path, ACCESS_MASK rights, ULONG disposition,
                        ULONG options) {
    e2b__kernel_path made;
    HANDLE file = e2b__kernel_path_make(directory, path, &made)
                      ? create(made, rights, disposition, options)
                      : NULL;
    free(made.name);
    return file;
}

HANDLE e2b__handle_reopen(HANDLE file, ACCESS_MASK rights, ULONG options) {
    return create((e2b__kernel_path){file, (wchar_t[]){0}}, rights, FILE_OPEN, options);
}

/* Only what is known to be none may be entered. */
e2b__reparse_kind e2b__handle_reparse_kind(HANDLE file) {
    FILE_BASIC_INFO basic;
    FILE_ATTRIBUTE_TAG_INFO found;
    if (GetFileInformationByHandleEx(file, FileBasicInfo, &basic, sizeof basic) &&
        !(basic.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT)) {
        return E2B__REPARSE_NONE;
    }
    return GetFileInformationByHandleEx(file, FileAttributeTagInfo, &found, sizeof found) &&
                   found.ReparseTag && !IsReparseTagNameSurrogate(found.ReparseTag)
               ? E2B__REPARSE_OTHER
               : E2B__REPARSE_LINK;
}
