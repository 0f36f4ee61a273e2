#include "base/windows/modes.h"

#include "base/environment.h"

#include <openssl/evp.h>

#include <errno.h>

enum {
    LONGEST_NOTE = sizeof "177777 177777 37777777777\n"
};

static bool locate(const char *path, bool may_create, e2b__buffer *place) {
    static const char *const folders[] = {"/e2b-c", "/modes-v1", NULL};
    unsigned char sum[EVP_MAX_MD_SIZE];
    unsigned size;
    e2b__arena arena = {0};
    const char *top = e2b__environment(&arena, "LOCALAPPDATA");
    bool is_known = path && top && EVP_Digest(path, strlen(path), sum, &size, EVP_sha256(), NULL);
    e2b__buffer_add_text(place, is_known ? top : "");
    e2b__arena_release(&arena);
    if (!is_known) {
        errno = ENOTSUP;
        return false;
    }
    for (const char *const *folder = folders; *folder; folder++) {
        e2b__buffer_add_text(place, *folder);
        if (may_create && !place->failed) {
            (void)mkdir(place->data, S_IRWXU);
        }
    }
    for (unsigned i = 0; i < size; i++) {
        e2b__buffer_format(place, "%s%02x", i == 0 ? "/" : "", sum[i]);
    }
    return !place->failed;
}

static HANDLE open_note(const char *path, ACCESS_MASK rights, ULONG disposition, ULONG options) {
    e2b__buffer place = {0};
    HANDLE file = locate(path, disposition != FILE_OPEN, &place)
                      ? e2b__handle_open(AT_FDCWD, place.data, rights, disposition, options)
                      : NULL;
    e2b__buffer_release(&place);
    return file;
}

e2b__mode_note e2b__mode_note_read(const char *path) {
    char text[LONGEST_NOTE] = "";
    HANDLE file = open_note(path, GENERIC_READ, FILE_OPEN, 0);
    if (file) {
        ReadFile(file, text, sizeof text - 1, &(DWORD){0}, NULL);
    }
    e2b__handle_close(file);
    char *rest;
    e2b__mode_note note = {.mode = strtoul(text, &rest, 8)};
    note.suggested = strtoul(rest, &rest, 8);
    note.size = strtoul(rest, &rest, 8);
    return *rest == '\n' ? note : (e2b__mode_note){0};
}

static bool is_usual(unsigned mode) {
    return !mode || mode == E2B__USUAL_FILE_MODE || mode == E2B__USUAL_DIRECTORY_MODE;
}

bool e2b__mode_note_write(const char *path, e2b__mode_note note) {
    if (is_usual(note.mode) && is_usual(note.suggested)) {
        e2b__handle_close(open_note(path, DELETE, FILE_OPEN, FILE_DELETE_ON_CLOSE));
        return true;
    }
    char text[LONGEST_NOTE];
    int size = snprintf(text, sizeof text, "%o %o %o\n", note.mode & 0177777,
                        note.suggested & 0177777, note.size);
    HANDLE file = open_note(path, GENERIC_WRITE, FILE_OVERWRITE_IF, 0);
    bool is_written = file && WriteFile(file, text, (DWORD)size, &(DWORD){0}, NULL);
    if (file && !is_written) {
        e2b__set_errno(GetLastError());
    }
    e2b__handle_close(file);
    return is_written;
}

int e2b__fchmod(int fd, mode_t mode) {
    struct stat status;
    char *path = fstat(fd, &status) == 0 ? e2b__handle_path(e2b__handle_of(fd)) : NULL;
    if (!path) {
        return -1;
    }
    e2b__mode_note note = e2b__mode_note_read(path);
    note.mode = (status.st_mode & S_IFMT) | (mode & ~S_IFMT);
    bool is_set = e2b__mode_note_write(path, note);
    free(path);
    return is_set ? 0 : -1;
}

/* The later word counts. But git for Windows adds every file as a plain one, which says nothing. */
static e2b__mode_note weigh(e2b__mode_note note, unsigned suggested, DWORD size) {
    bool is_news = note.suggested ? note.suggested != suggested : !is_usual(suggested);
    bool differs = (note.mode ^ suggested) & (S_IFMT | S_IXUSR);
    note.mode = is_news && differs ? suggested : note.mode;
    note.size = S_ISLNK(note.mode) && S_ISLNK(suggested) ? size : note.size;
    note.suggested = suggested;
    return note;
}

void e2b__suggest_mode(int directory, const char *name, mode_t mode) {
    HANDLE file = e2b__handle_open(directory, name, 0, FILE_OPEN,
                                   FILE_NON_DIRECTORY_FILE | FILE_OPEN_REPARSE_POINT);
    char *path = file ? e2b__handle_path(file) : NULL;
    e2b__mode_note old = e2b__mode_note_read(path);
    if (path && (old.mode || old.suggested || !is_usual(mode))) {
        e2b__mode_note new = weigh(old, mode, GetFileSize(file, NULL));
        if (memcmp(&old, &new, sizeof old) != 0) {
            e2b__mode_note_write(path, new);
        }
    }
    free(path);
    e2b__handle_close(file);
}
