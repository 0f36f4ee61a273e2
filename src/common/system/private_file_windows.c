#include "common/system/private_file.h"

#include "base/fail.h"
#include "base/local_file.h"
#include "base/random.h"

#include <uv.h>

#include <aclapi.h>
#include <fcntl.h>
#include <io.h>
#include <sddl.h>

enum {
    /* A file cannot be replaced while a server or a virus scanner is reading it. */
    RETRY_MS = 20,
    MOST_TRIES = 250
};

static e2b_status fail(e2b_error *error, const char *verb, const char *path) {
    const char *cause = uv_strerror(uv_translate_sys_error((int)GetLastError()));
    return E2B__FAIL(error, E2B_ERROR_SYSTEM, "cannot %s %s: %s", verb, path, cause);
}

/* Both of these give NULL, or something for LocalFree. */

static PSECURITY_DESCRIPTOR access_for_us_alone(void) {
    union {
        TOKEN_USER token;
        char room[sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE];
    } user;
    char *name = NULL;
    PSECURITY_DESCRIPTOR access = NULL;
    if (GetTokenInformation(GetCurrentProcessToken(), TokenUser, &user, sizeof user, &(DWORD){0}) &&
        ConvertSidToStringSidA(user.token.User.Sid, &name)) {
        e2b__buffer text = {0};
        e2b__buffer_format(&text, "D:P(A;;FA;;;%s)", name);
        if (!text.failed) {
            ConvertStringSecurityDescriptorToSecurityDescriptorA(text.data, SDDL_REVISION_1,
                                                                 &access, NULL);
        }
        e2b__buffer_release(&text);
        LocalFree(name);
    }
    return access;
}

/* A list that inherits nothing from its folder is ours, or an administrator's choice. */
static PSECURITY_DESCRIPTOR access_chosen_for(const char *path) {
    PSECURITY_DESCRIPTOR access = NULL;
    SECURITY_DESCRIPTOR_CONTROL control = 0;
    if (GetNamedSecurityInfoA(path, SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, NULL, NULL, NULL,
                              NULL, &access) == ERROR_SUCCESS) {
        GetSecurityDescriptorControl(access, &control, &(DWORD){0});
    }
    return control & SE_DACL_PROTECTED ? access : LocalFree(access);
}

/* Opens a file that, if it is new, has the access that `path` should have. */
static HANDLE open_beside(const char *path, const char *name, DWORD disposition) {
    PSECURITY_DESCRIPTOR access = access_chosen_for(path);
    access = access ? access : access_for_us_alone();
    SECURITY_ATTRIBUTES attributes = {sizeof attributes, access, FALSE};
    HANDLE file = access ? CreateFileA(name, GENERIC_WRITE, FILE_SHARE_WRITE, &attributes,
                                       disposition, FILE_ATTRIBUTE_NORMAL, NULL)
                         : INVALID_HANDLE_VALUE;
    DWORD cause = GetLastError();
    LocalFree(access);
    SetLastError(cause);
    return file;
}

static bool move(const char *draft, const char *path, bool replaces) {
    DWORD flags = MOVEFILE_WRITE_THROUGH | (replaces ? MOVEFILE_REPLACE_EXISTING : 0);
    for (int tries = 1; !MoveFileExA(draft, path, flags); tries++) {
        DWORD cause = GetLastError();
        if ((cause != ERROR_ACCESS_DENIED && cause != ERROR_SHARING_VIOLATION) ||
            tries == MOST_TRIES) {
            return !replaces && cause == ERROR_ALREADY_EXISTS;
        }
        Sleep(RETRY_MS);
    }
    return true;
}

static e2b_status install(const char *path, const char *draft, e2b_bytes content, bool replaces,
                          e2b_error *error) {
    HANDLE file = open_beside(path, draft, CREATE_NEW);
    if (file == INVALID_HANDLE_VALUE) {
        return fail(error, "make a file beside", path);
    }
    DWORD count = 0;
    bool is_filled = WriteFile(file, content.data, (DWORD)content.size, &count, NULL) &&
                     count == content.size && FlushFileBuffers(file);
    e2b_status status = is_filled ? E2B_OK : fail(error, "write", path);
    CloseHandle(file);
    if (is_filled && !move(draft, path, replaces)) {
        status = fail(error, "write", path);
    }
    DeleteFileA(draft);
    return status;
}

static e2b_status write_whole(const char *path, e2b_bytes content, bool replaces,
                              e2b_error *error) {
    e2b__buffer draft = {0};
    e2b__buffer_format(&draft, "%s.new-", path);
    e2b_status status = e2b__random_token(&draft, error);
    if (status == E2B_OK) {
        status = draft.failed ? E2B__FAIL_MEMORY(error)
                              : install(path, draft.data, content, replaces, error);
    }
    e2b__buffer_release(&draft);
    return status;
}

e2b_status private_file_create(const char *path, e2b_bytes content, e2b_error *error) {
    return write_whole(path, content, false, error);
}

static e2b_status lock_named(const char *path, const char *name, int *lock, e2b_error *error) {
    HANDLE file = open_beside(path, name, OPEN_ALWAYS);
    if (file == INVALID_HANDLE_VALUE) {
        return fail(error, "open", name);
    }
    *lock = _open_osfhandle((intptr_t)file, _O_NOINHERIT);
    if (*lock < 0) {
        CloseHandle(file);
        return e2b__local_failure(error, "open", name);
    }
    return LockFileEx(file, LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &(OVERLAPPED){0})
               ? E2B_OK
               : fail(error, "lock", name);
}

/* The lock is on an empty file beside it, since one that is open cannot be replaced. */
e2b_status private_file_lock(const char *path, int *lock, e2b_error *error) {
    e2b__buffer name = {0};
    e2b__buffer_format(&name, "%s.lock", path);
    *lock = -1;
    e2b_status status =
        name.failed ? E2B__FAIL_MEMORY(error) : lock_named(path, name.data, lock, error);
    e2b__buffer_release(&name);
    return status;
}

e2b_status private_file_replace(const char *path, e2b_bytes content, e2b_error *error) {
    return write_whole(path, content, true, error);
}
